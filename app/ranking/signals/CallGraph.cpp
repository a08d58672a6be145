#include "ranking/signals/CallGraph.h"

#include "support/Spans.h"

#include <cmath>
#include <set>

namespace faultline {
namespace {

constexpr int maxHops = 8;
/// A name with more definitions than this says little, and would make the graph quadratic.
constexpr size_t maxNamesakes = 60;
constexpr float unfittingFactor = 0.6F;
constexpr float sureFit = 0.9F;

/// Such a call on an object of unknown type more likely goes to the standard library.
bool isLibraryName(std::string_view name)
{
    static const std::set<std::string_view> names = {
        "add",    "append",   "at",     "begin",  "clear",   "clone",  "close",  "contains", "copy",   "count",
        "empty",  "end",      "equals", "extend", "filter",  "find",   "format", "get",      "has",    "index",
        "insert", "isEmpty",  "items",  "join",   "keys",    "length", "map",    "match",    "next",   "pop",
        "push",   "put",      "read",   "remove", "replace", "set",    "size",   "slice",    "sort",   "split",
        "test",   "toString", "trim",   "update", "values",  "write",  "Error",  "Len",      "String", "Write"};
    return names.contains(name);
}

} // namespace

CallGraph::CallGraph(const SearchSpace& space)
    : m_space(space), m_callees(space.methods.size()), m_callers(space.methods.size())
{
    const SourceFile* lastFile = nullptr;
    for (int index = 0; index < space.methodCount(); ++index) {
        const MethodRef method = space.methods[index].method;
        m_classNames.push_back(method.owner().simpleName().toStdString());
        if (!method->isLooseCode)
            m_byName[m_names.emplace_back(method.calledName().toStdString())].push_back(index);
        if (method.file == lastFile)
            continue;
        lastFile = method.file;
        for (const Class& declared : method.file->classes) {
            std::vector<std::string>& bases = m_bases[declared.simpleName().toStdString()];
            bases.insert(bases.end(), declared.bases.begin(), declared.bases.end());
        }
    }
    for (int line = 0; line < int(space.lines.size()); ++line) {
        const int caller = space.lines[line].method;
        for (Edge edge :
             callsOn(space.methods[caller].method, space.lines[line].number, space.lines[line].lastNumber)) {
            edge.line = line;
            if (edge.method == caller)
                continue;
            if (!fitsCoverage(edge, line)) {
                edge.weight *= unfittingFactor;
                edge.isCertain = false;
            }
            m_callees[caller].push_back(edge);
            m_callers[std::exchange(edge.method, caller)].push_back(edge);
        }
    }
}

/// A method that only few of a line's tests run is at best one of several that the line calls.
bool CallGraph::fitsCoverage(const Edge& edge, int line) const
{
    const std::optional<LineId> from = m_space.lines[line].id;
    const std::optional<LineId> to = m_space.lines[m_space.methods[edge.method].begin].id;
    return !m_space.hasSpectrum || !from || !to ||
           2 * (m_space.bug.counts(*to).passingRuns + 1) > m_space.bug.counts(*from).passingRuns;
}

std::vector<CallGraph::Edge> CallGraph::callsOn(MethodRef caller, int first, int last) const
{
    const SourceFile& file = *caller.file;
    std::vector<Edge> edges;
    for (const Call& call : onLines(file.calls, first, last)) {
        // Calling a variable calls whatever it holds.
        const bool isVariable = file.language->hasFunctionValues && call.receiver.empty() &&
                                m_byName.contains("__call__") && file.isLocal(caller.index, call.name);
        std::ranges::copy(resolve(isVariable ? Call{call.line, "__call__", call.name, -1} : call, caller),
                          std::back_inserter(edges));
    }
    for (const Token& token :
         file.language->hasFunctionValues ? onLines(file.tokens, first, last) : std::span<const Token>()) {
        if (namesFunction(token, caller))
            std::ranges::copy(resolve({token.line, token.text, "?", -1}, caller), std::back_inserter(edges));
    }
    return edges;
}

std::vector<CallGraph::Edge> CallGraph::implicitCallsOn(MethodRef caller, int first, int last) const
{
    std::vector<Edge> edges;
    for (const auto& [name, pattern] : caller.file->language->implicitCalls) {
        if (m_byName.contains(name) && caller.file->lines(first, last).left(2000).contains(pattern))
            std::ranges::copy(resolve({first, name, "?", -1}, caller), std::back_inserter(edges));
    }
    return edges;
}

bool CallGraph::namesFunction(const Token& token, MethodRef caller) const
{
    const auto namesakes = token.kind == TokenKind::Name ? m_byName.find(token.text) : m_byName.end();
    const auto isToken = [&](const auto& item) { return item.name.data() == token.text.data(); };
    const char before = token.text.data() == caller.file->text.constData() ? ' ' : token.text.data()[-1];
    return namesakes != m_byName.end() && !m_space.methods[namesakes->second.front()].method->isConstructor &&
           std::ranges::none_of(onLines(caller.file->calls, token.line, token.line), isToken) &&
           (before == '.' || !caller.file->isLocal(caller.index, token.text));
}

std::string_view CallGraph::typeOf(std::string_view variable, MethodRef caller, int line) const
{
    const std::span<const Write> local = onLines(caller.file->writes, std::max(caller->line, line - 300), line);
    for (auto write = local.rbegin(); write != local.rend(); ++write) {
        if (write->name == variable && !write->type.empty())
            return write->type;
    }
    const auto [fields, isNew] = m_fieldTypes.try_emplace(caller.file);
    for (const Write& write : isNew ? std::span(caller.file->writes) : std::span<const Write>()) {
        if (!write.type.empty() &&
            (write.isMember || caller.file->methods[caller.file->methodAt(write.line)].isLooseCode))
            fields->second.emplace(write.name, write.type);
    }
    const auto field = fields->second.find(variable);
    // What is no known variable may be a class or a module.
    return field == fields->second.end() ? variable : field->second;
}

bool CallGraph::derivesFrom(const std::string& derived, const std::string& base, int depth) const
{
    if (derived == base)
        return true;
    const auto bases = m_bases.find(derived);
    return depth < 5 && bases != m_bases.end() &&
           std::ranges::any_of(atMost(6, bases->second),
                               [&](const std::string& next) { return derivesFrom(next, base, depth + 1); });
}

float CallGraph::fitOf(int index, const Call& call, MethodRef caller, const std::string& type) const
{
    const MethodRef method = m_space.methods[index].method;
    const float arity = method->parameters == call.arguments || call.arguments < 0 ? 1
                        : method->isFlexible                                       ? 0.9F
                                                                                   : 0.05F;
    if (method->isConstructor || m_classNames[index] == type)
        return arity;
    if (derivesFrom(type, m_classNames[index]) || derivesFrom(m_classNames[index], type))
        return 0.95F * arity;
    if (call.receiver.empty())
        return (method.file == caller.file ? 0.9F : method->isStatic ? 0.7F : 0.3F) * arity;
    if (method->isPrivate && method.file != caller.file)
        return 0;
    const bool isTypeKnown = !type.empty() && type[0] >= 'A' && type[0] <= 'Z';
    return (isTypeKnown ? 0.3F : 0.7F) * arity;
}

std::vector<CallGraph::Edge> CallGraph::resolve(const Call& call, MethodRef caller) const
{
    const std::string ownClass = caller.owner().simpleName().toStdString();
    std::string name(call.name);
    if (name == "this")
        name = ownClass;
    else if ((name == "super" || name == "__init__") && !caller.owner().bases.empty())
        name = caller.owner().bases.front();
    const auto namesakes = m_byName.find(name);
    if (namesakes == m_byName.end() || namesakes->second.size() > maxNamesakes)
        return {};

    const std::string type = call.receiver.empty() ? ownClass : std::string(typeOf(call.receiver, caller, call.line));
    std::vector<Edge> edges;
    for (const int method : namesakes->second)
        edges.push_back({method, fitOf(method, call, caller, type)});
    const float best = std::ranges::max(edges, {}, &Edge::weight).weight;
    std::erase_if(edges, [&](const Edge& edge) { return edge.weight < 0.8F * best || edge.weight < 0.1F; });
    for (Edge& edge : edges) {
        edge.number = call.line;
        edge.isCertain = edges.size() == 1 && call.arguments >= 0 &&
                         (edge.weight >= sureFit || (edge.weight > 0.6F && !isLibraryName(name)));
        edge.weight /= std::sqrt(float(edges.size()));
    }
    return edges;
}

Values CallGraph::reach(const Values& seeds, float decay) const
{
    Values reached = seeds;
    for (int hop = 0; hop < maxHops; ++hop) {
        const Values before = reached;
        for (size_t caller = 0; caller < before.size(); ++caller) {
            for (const Edge& edge : m_callees[caller])
                reached[edge.method] = std::max(reached[edge.method], before[caller] * edge.weight * decay);
        }
    }
    return reached;
}

Values CallGraph::walk(const Values& seeds, const Values& pull) const
{
    Values visits(seeds.size());
    Values here = seeds;
    for (int hop = 0; hop < maxHops; ++hop) {
        Values next(seeds.size());
        for (size_t caller = 0; caller < here.size(); ++caller) {
            if (here[caller] == 0)
                continue;
            // The walk stops at a method in proportion to that method's own pull.
            float choices = pull[caller];
            for (const Edge& edge : m_callees[caller])
                choices += edge.weight * pull[edge.method];
            if (choices == 0)
                continue;
            visits[caller] += here[caller] * pull[caller] / choices;
            for (const Edge& edge : m_callees[caller])
                next[edge.method] += here[caller] * edge.weight * pull[edge.method] / choices;
        }
        here = std::move(next);
    }
    return visits;
}

} // namespace faultline
