#include "collect/runners/GoValues.h"

#include "collect/OwnProcess.h"
#include "collect/runners/GoOverlay.h"
#include "source/languages/Grammar.h"
#include "support/Error.h"
#include "support/Tr.h"

#include <QRegularExpression>

namespace faultline {
namespace {

/// Adds calls of resources/collectors/go/values to the watched functions of one file. No line moves.
class GoValueCalls {
public:
    GoValueCalls(const SourceFile& file, const QList<MethodRef>& watched) : m_file(file), m_watched(watched) {}

    QString instrumented()
    {
        const SyntaxTree tree(*m_file.language->grammar, m_file.text);
        for (const Node function : Node(tree.root(), m_file.text.constData()).children()) {
            m_method = m_watched.indexOf(MethodRef{&m_file, m_file.methodAt(function.line())});
            if (m_method >= 0 && function["body"])
                addToFunction(function, {});
        }
        QByteArray text = m_file.text;
        std::ranges::stable_sort(m_edits, {}, &Edit::begin);
        for (auto edit = m_edits.crbegin(); edit != m_edits.crend(); ++edit)
            text.replace(edit->begin, edit->length, edit->text.toUtf8());
        return QString::fromUtf8(text);
    }

private:
    struct Edit {
        qsizetype begin = 0;
        qsizetype length = 0;
        QString text;
    };

    qsizetype startOf(Node node) const { return node.text().data() - m_file.text.constData(); }
    qsizetype endOf(Node node) const { return startOf(node) + qsizetype(node.text().size()); }

    static QStringList identifiersIn(Node node)
    {
        QStringList names;
        for (const Node child : node.children()) {
            if (child.type() == "identifier" && child.text() != "_")
                names << toString(child.text());
        }
        return names;
    }

    static QString pointersTo(QStringList names)
    {
        names.removeDuplicates();
        return names.replaceInStrings(QRegularExpression("^(.+)$"), R"(, "\1", &\1)").join("");
    }

    /// Gives each result a name if it has none, so that a deferred call can read it.
    QStringList nameResults(Node results)
    {
        QStringList names;
        const auto newName = [&] {
            return *names.insert(names.end(), "faultlineResult" + QString::number(names.size()));
        };
        if (results && results.type() != "parameter_list") {
            m_edits << Edit{startOf(results), 0, '(' + newName() + ' '} << Edit{endOf(results), 0, ")"};
            return names;
        }
        for (const Node result : results.children()) {
            if (!result["name"])
                m_edits << Edit{startOf(result), 0, newName() + ' '};
            for (const Node name : result.children()) {
                if (name.type() == "identifier" && name.text() == "_")
                    m_edits << Edit{startOf(name), 1, newName()};
                else if (name.type() == "identifier")
                    names << toString(name.text());
            }
        }
        return names;
    }

    void addToFunction(Node function, QStringList visible)
    {
        QStringList parameters;
        for (const Node list : {function["receiver"], function["parameters"]}) {
            for (const Node parameter : list.children())
                parameters << identifiersIn(parameter);
        }
        QStringList results = nameResults(function["result"]);
        parameters << results.filter(QRegularExpression("^(?!faultlineResult)"));
        m_edits << Edit{
            startOf(function["body"]) + 1, 0,
            QString(R"(faultlineCall := faultlinevalues.Enter(%1, %2, " %3 "%4); defer faultlineCall.Leave(%5);)")
                .arg(QString::number(m_method), QString::number(function.line()),
                     namesIn(m_watched[m_method]).join(' '), pointersTo(parameters),
                     results.replaceInStrings(QRegularExpression("^"), "&").join(", "))};
        addWithin(function["body"], visible << parameters);
    }

    /// The variables that a node declares for what follows it.
    static QStringList declaredBy(Node node)
    {
        const std::string_view type = node.type();
        if (type == "short_var_declaration" || type == "range_clause" || type == "receive_statement")
            return node.text().find(":=") == std::string_view::npos ? QStringList() : identifiersIn(node["left"]);
        QStringList names;
        for (const Node child : node.children()) {
            if (type == "var_spec" && child.type() == "identifier" && child.text() != "_")
                names << toString(child.text());
            else if (type == "var_declaration" || type == "var_spec_list" || type == "for_clause")
                names << declaredBy(child);
        }
        return names;
    }

    void addWithin(Node node, QStringList visible)
    {
        if (node.type() == "func_literal")
            return addToFunction(node, visible);
        const bool holdsStatements =
            node.type() == "block" || node.type() == "statement_list" || node.type().ends_with("_case");
        for (const Node child : node.children()) {
            const bool isHead = node["communication"] && startOf(node["communication"]) == startOf(child);
            if (holdsStatements && !isHead &&
                (child.type().ends_with("_statement") || child.type().ends_with("_declaration")))
                m_edits << Edit{startOf(child), 0,
                                QString("faultlineCall.Step(%1%2); ").arg(child.line()).arg(pointersTo(visible))};
            addWithin(child, child.type().ends_with("_case") ? visible + identifiersIn(node["alias"]) : visible);
            visible << declaredBy(child);
            // A constant or type may hide a variable, and has no address.
            for (const Node spec : child.type() == "const_declaration" || child.type() == "type_declaration"
                                       ? child.children()
                                       : std::vector<Node>())
                visible.removeAll(toString(spec["name"].text()));
        }
    }

    const SourceFile& m_file;
    const QList<MethodRef>& m_watched;
    qsizetype m_method = -1;
    QList<Edit> m_edits;
};

} // namespace

void recordGoValues(Run& run)
{
    const GoCommand command(run);
    const WatchedMethods& watched = run.plan().watched;
    const QString name = run.plan().only.first();
    const QList<GoPackage> packages = command.listPackages(false);
    const auto package = std::ranges::find_if(packages, [&](const GoPackage& each) {
        return name.contains(
            QRegularExpression('^' + QRegularExpression::escape(each.importPath) + R"(\.(?:Test|Example|Fuzz))"));
    });
    GoOverlay overlay(run, packages, "faultlinevalues", "values/values.go");
    if (package == packages.end() || !overlay.isPossible())
        throw Error(ErrorCode::NotFound, Tr::tr("None of the tests was found."));
    QSet<const SourceFile*> files;
    for (const MethodRef method : watched.methods) {
        if (method.file->path.endsWith(".go"))
            files << method.file;
    }
    for (const SourceFile* file : std::as_const(files))
        overlay.replace(run.files().folder + '/' + file->path, GoValueCalls(*file, watched.methods).instrumented());

    const QString program = run.newFolder() + "/values.test";
    run.launchOrFail(Tr::tr("The tests do not build."), command.build(package->importPath, program, overlay.save()));
    const QString test = name.mid(package->importPath.size() + 1);
    Launch launch = command.start(program, *package, {test}, {"-test.count=1"});
    launch.environment["FAULTLINE_VALUES"] = watched.folder + "/go.values";
    runAndRecord(run, launch, {package->importPath, test});
}

} // namespace faultline
