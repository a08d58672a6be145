// Whether the values that the code computes can reach the failure, by the variables and fields that it sets and reads.
#include "ranking/signals/SignalTable.h"
#include "support/Spans.h"
#include "support/Tr.h"

#include <map>
#include <set>

namespace faultline {
namespace {

struct FieldWrite {
    int line = 0;
    int number = 0;
    std::string_view name;
};

bool changesReceiver(std::string_view name)
{
    return std::ranges::any_of(std::array{"add", "append", "clear", "delete", "erase", "extend", "insert", "pop",
                                          "push", "put", "remove", "set", "update"},
                               [&](const char* start) { return name.starts_with(start); });
}

/// Assignments to what outlives the call, and calls such as "items.add(x)" on it.
std::vector<FieldWrite> fieldWritesIn(const SearchSpace& space)
{
    std::vector<FieldWrite> writes;
    std::map<const SourceFile*, std::set<std::string_view>> fields;
    for (int line = 0; line < int(space.lines.size()); ++line) {
        const MethodRef method = space.methods[space.lines[line].method].method;
        const bool isNew = !fields.contains(method.file);
        std::set<std::string_view>& known = fields[method.file];
        for (const Write& write : isNew ? std::span(method.file->writes) : std::span<const Write>()) {
            if (write.isMember || method.file->methods[method.file->methodAt(write.line)].isLooseCode)
                known.insert(write.name);
        }
        // C++ declares its fields in a header.
        const auto isField = [&](std::string_view name) {
            return (known.contains(name) || name.starts_with("m_") || name.ends_with('_')) &&
                   !method.file->isLocal(method.index, name);
        };
        for (const Write& write :
             method->isLooseCode ? std::span<const Write>() : space.itemsOf(line, &SourceFile::writes)) {
            if (write.isMember || (!write.isDeclaration && isField(write.name)))
                writes.push_back({line, write.line, write.name});
        }
        for (const Call& call :
             method->isLooseCode ? std::span<const Call>() : space.itemsOf(line, &SourceFile::calls)) {
            if (changesReceiver(call.name) && isField(call.receiver))
                writes.push_back({line, call.line, call.receiver});
        }
    }
    return writes;
}

/// For each written field, the statements that read it.
std::map<std::string_view, std::vector<int>> readersOf(const SearchSpace& space, const std::vector<FieldWrite>& writes)
{
    std::unordered_map<std::string_view, std::set<int>> writers;
    for (const FieldWrite& write : writes)
        writers[write.name].insert(write.line);
    std::map<std::string_view, std::vector<int>> readers;
    for (int line = 0; line < int(space.lines.size()); ++line) {
        const MethodRef method = space.methods[space.lines[line].method].method;
        for (const Token& token : space.itemsOf(line, &SourceFile::tokens)) {
            const auto field = token.kind == TokenKind::Name ? writers.find(token.text) : writers.end();
            if (field == writers.end() || field->second.contains(line) || token.text.data()[token.text.size()] == '(')
                continue;
            const char before = token.text.data() == method.file->text.constData() ? ' ' : token.text.data()[-1];
            if (before == '.' || before == '>' || !method.file->isLocal(method.index, token.text))
                readers[token.text].push_back(line);
        }
    }
    return readers;
}

void measureFields(SignalTable& table)
{
    const SearchSpace& space = table.space;
    const std::vector<FieldWrite> writes = fieldWritesIn(space);
    std::map<std::string_view, std::vector<int>> readers = readersOf(space, writes);
    const Values observed = table.graph.reach(table.testCalls.failing, 0.85F);
    std::map<std::string_view, int> writerCounts;
    for (const FieldWrite& write : writes)
        ++writerCounts[write.name];
    Values setsObserved(space.lines.size());
    std::vector<std::pair<FieldWrite, int>> shown(space.lines.size(), {{}, -1});
    for (const FieldWrite& write : writes) {
        const std::vector<int>& all = readers[write.name];
        for (const int reader : atMost(100, all)) {
            const int method = space.lines[reader].method;
            if (method == space.lines[write.line].method)
                continue;
            const bool isSameFile = &space.fileOf(reader) == &space.fileOf(write.line);
            const float fit = (isSameFile ? 1 : 0.5F) / std::sqrt(float(writerCounts[write.name]));
            if (fit * observed[method] > setsObserved[write.line]) {
                setsObserved[write.line] = fit * observed[method];
                if (space.methods[method].method.ownerRef() ==
                    space.methods[space.lines[write.line].method].method.ownerRef())
                    shown[write.line] = {write, reader};
            }
        }
    }
    table.signal([&space, shown, setsObserved, sites = table.testCalls.sites](int method, int line) {
        const auto [write, reader] = shown[line < 0 ? space.bestLine(method, setsObserved) : line];
        if (reader < 0 || sites[space.lines[reader].method].kind != TestCalls::Failing)
            return Reason();
        return Reason{Tr::tr("It changes %1, which %2 reads, and the test calls that in the statement that fails")
                          .arg(toString(write.name), space.methods[space.lines[reader].method].method->name),
                      {linkTo({space.fileOf(write.line).path, write.number}), linkTo(space.locationOf(reader)),
                       linkTo(sites[space.lines[reader].method].location)}};
    });
    Values writesAny(space.lines.size());
    for (const FieldWrite& write : writes)
        writesAny[write.line] = 1;
    table.addForLines("setsObserved", setsObserved);
    table.addForMethods("setsObserved", space.most(setsObserved), SignalTable::Compared);
    table.silentSignal();
    table.addForLines("setsField", writesAny);
    table.addForMethods("setsFields", space.total(writesAny));
}

/// For each statement of a method, how near its values come to one of the `ends`: 1 for those, less for each step back
/// through a variable or a condition.
void sliceBack(const SearchSpace& space, const SearchSpace::Place& place, Values& ends)
{
    constexpr float fade = 0.6F;
    std::unordered_map<std::string_view, float> needed;
    for (int line = place.end - 1; line >= place.begin; --line) {
        for (const Write& write : space.itemsOf(line, &SourceFile::writes))
            ends[line] = std::max(ends[line], fade * needed[write.name]);
        for (const Call& call : space.itemsOf(line, &SourceFile::calls)) {
            if (changesReceiver(call.name))
                ends[line] = std::max(ends[line], fade * needed[call.receiver]);
        }
        if (ends[line] == 0)
            continue;
        for (const Token& token : space.itemsOf(line, &SourceFile::tokens)) {
            if (token.kind == TokenKind::Name)
                needed[token.text] = std::max(needed[token.text], ends[line]);
        }
        if (const int guard = space.guardOf(line); guard >= 0)
            ends[guard] = std::max(ends[guard], fade * ends[line]);
    }
}

void measureVariables(SignalTable& table)
{
    const SearchSpace& space = table.space;
    Values toResult = space.perLine([&](int line) {
        const Statement* statement = space.statementOf(line);
        return statement && (statement->kind == StatementKind::Return || statement->kind == StatementKind::Throw);
    });
    Values toRarest = space.perLine([&](int line) {
        const int method = space.lines[line].method;
        return space.lineOchiai[line] == space.methodOchiai[method] &&
               space.lineOchiai[line] > space.lineOchiai[space.methods[method].begin];
    });
    for (const SearchSpace::Place& place : space.methods) {
        sliceBack(space, place, toResult);
        sliceBack(space, place, toRarest);
    }
    table.silentSignal();
    table.addForLines("toResult", toResult);
    table.addForLines("toRarest", toRarest);
    // From the failing statement down through the calls whose results it rests on.
    Values reached = table.testCalls.failing;
    for (int hop = 0; hop < 6; ++hop) {
        for (int method = 0; method < space.methodCount(); ++method) {
            for (const CallGraph::Edge& edge :
                 reached[method] > 0 ? std::span(table.graph.callees(method)) : std::span<const CallGraph::Edge>())
                reached[edge.method] = std::max(reached[edge.method],
                                                0.9F * reached[method] * edge.weight * std::sqrt(toResult[edge.line]));
        }
    }
    table.addForMethods("toAssertion", reached, SignalTable::Compared);
}

} // namespace

void measureFlow(SignalTable& table)
{
    measureFields(table);
    measureVariables(table);
}

} // namespace faultline
