#include "source/CompiledCode.h"

#include "reports/traces/Traces.h"
#include "source/CoveragePaths.h"
#include "source/SourceMap.h"
#include "support/Tr.h"

#include <QRegularExpression>

namespace faultline {
namespace {

/// Matches "bundle.js:12:34" and captures the column.
QRegularExpression positionInCompiledCode()
{
    QStringList extensions;
    for (const Language& language : allLanguages()) {
        if (language.mayBeCompiled)
            extensions << language.extensions;
    }
    return QRegularExpression(R"(\.(?:)" + extensions.join('|') + R"()(?:\?[^:\s]{0,200})?:\d{1,9}:(\d{1,9}))");
}

/// The methods that have a part of the line.
std::vector<int> methodsOn(const SourceFile& file, int line)
{
    std::vector<int> found;
    for (int index = file.methodAt(line); index > 0; --index) {
        const Method& method = file.methods[index];
        if (method.isLooseCode)
            continue;
        if (method.endLine < line || (!found.empty() && method.line < line && method.endLine > line))
            break;
        found.push_back(index);
    }
    return found;
}

bool looksMinified(const QString& path, const QByteArray& text)
{
    constexpr qsizetype longLine = 200;
    return path.contains(".min.") || text.size() > longLine * (text.count('\n') + 1);
}

bool looksCompiled(const QString& path, const QByteArray& text)
{
    return ('/' + path).contains("/dist/") || text.contains("\n//# sourceMappingURL=") ||
           text.contains("\nObject.defineProperty(exports, \"__esModule\"");
}

class Mapper {
public:
    Mapper(Evidence& evidence, const SourceIndex& sources) : m_evidence(evidence), m_sources(sources) {}

    void mapAll()
    {
        mapCoverage();
        for (TestCase& test : m_evidence.tests) {
            for (Failure& failure : test.failures)
                mapFrames(failure.text, test.package);
        }
        for (Warning* warning : {&m_stale, &m_unmapped, &m_mixed}) {
            warning->items.removeDuplicates();
            if (!warning->items.isEmpty())
                m_evidence.warnings << *warning;
        }
    }

private:
    struct Script {
        std::optional<SourceMap> map;
        bool isMinified = false;
    };

    const Script& script(const QString& path)
    {
        const auto [entry, isNew] = m_scripts.try_emplace(path);
        if (isNew && languageOf(path).mayBeCompiled && m_sources.contains(path)) {
            const QByteArray text = m_sources.textOf(path);
            Script& found = entry->second;
            found = {SourceMap::of(path, m_sources), looksMinified(path, text)};
            // Without its sources, a map leads nowhere.
            if (found.map && std::ranges::all_of(found.map->sources(), &QString::isEmpty, &SourceMap::Source::path))
                found.map.reset();
            if (!found.map && (found.isMinified || looksCompiled(path, text)))
                m_unmapped.items << path;
        }
        return entry->second;
    }

    /// Invalid for other people's code in a bundle, and where the map can no longer be trusted.
    Location sourceOf(const SourceMap& map, const SourceMap::Piece& piece)
    {
        const SourceMap::Source source = map.sources().value(piece.source);
        if (source.isStale)
            m_stale.items << source.path;
        return source.isStale || source.path.isEmpty() ? Location() : Location{source.path, piece.sourceLine};
    }

    /// A report has no columns, so a line that joins several functions cannot be credited to any of them.
    Location sourceOfLine(const QString& path, int line)
    {
        const Script& compiled = script(path);
        if (!compiled.map)
            return compiled.isMinified && methodsOn(m_sources.file(path), line).size() > 1 ? Location()
                                                                                           : Location{path, line};
        Location first;
        for (const SourceMap::Piece& piece : compiled.map->piecesOn(line)) {
            const Location place = sourceOf(*compiled.map, piece);
            if (!first.isValid()) {
                first = place;
            } else if (place.isValid() && place != first && !isInOneMethod(first, place)) {
                m_mixed.items << path;
                return {};
            }
        }
        return first;
    }

    bool isInOneMethod(const Location& one, const Location& other) const
    {
        const SourceFile& file = m_sources.file(one.file);
        return one.file == other.file && file.methodAt(one.line) == file.methodAt(other.line);
    }

    void mapCoverage()
    {
        Spectrum& spectrum = m_evidence.spectrum;
        const LineTable& old = spectrum.lines;
        if (std::ranges::none_of(old.files(),
                                 [&](const QString& path) { return script(path).map || script(path).isMinified; }))
            return;
        LineTable mapped;
        std::vector<std::optional<LineId>> ids(old.size());
        for (int id = 0; id < old.size(); ++id) {
            if (const Location place = sourceOfLine(old.files()[old[id].file], old[id].number); place.isValid())
                ids[id] = mapped.addLine(mapped.addFile(place.file), place.line, old[id].ran);
        }
        for (LineSet& row : spectrum.rows)
            row = row.translated(ids);
        spectrum.lines = std::move(mapped);
    }

    /// The text itself is changed, as Node does when it knows the map, so that a saved investigation needs no map.
    void mapFrames(QString& text, const QString& package)
    {
        static const QRegularExpression position = positionInCompiledCode();
        if (!text.contains(position))
            return;
        QStringList lines = text.split('\n');
        for (QString& line : lines) {
            const int column = position.match(line).captured(1).toInt();
            const Frame frame = column ? parseNodeTrace({line}).first().frames.value(0) : Frame();
            const std::pair key(package, frame.path);
            if (!m_files.contains(key))
                m_files.insert(key, projectFileOf(frame, m_sources, package));
            const std::optional<SourceMap>& map = script(m_files[key]).map;
            // A map that was built after the run does not fit its columns.
            if (!map || std::ranges::count(m_evidence.moved, m_files[key], &MovedLines::path))
                continue;
            const SourceMap::Piece* piece = map->pieceAt(frame.line, column);
            const Location place = piece ? sourceOf(*map, *piece) : Location();
            if (!place.isValid())
                continue;
            // The name in the trace may be a minified one.
            const SourceFile& file = m_sources.file(place.file);
            const Method& method = file.methods[file.methodAt(place.line)];
            static const QRegularExpression identifier(R"(\A[\w$#]+\z)");
            line = QString("    at %1 (%2:%3:%4)")
                       .arg(method.name.contains(identifier) ? method.name : "<anonymous>",
                            package.isEmpty() ? place.file : m_sources.folder() + '/' + place.file,
                            QString::number(place.line), QString::number(piece->sourceColumn));
        }
        text = lines.join('\n');
    }

    Evidence& m_evidence;
    const SourceIndex& m_sources;
    std::map<QString, Script> m_scripts;
    /// The project's file for each package and path in a trace.
    QHash<std::pair<QString, QString>, QString> m_files;
    Warning m_stale{staleBuildWarning()};
    Warning m_unmapped{Tr::tr("Some compiled JavaScript cannot be traced to its source, as its source map or its "
                              "sources are missing. Build it with source maps.")};
    Warning m_mixed{Tr::tr("The coverage of some minified JavaScript was left out, as a line holds several functions. "
                           "Let Faultline run the tests, or measure a build that is not minified.")};
};

} // namespace

void mapCompiledCode(Evidence& evidence, const SourceIndex& sources)
{
    Mapper(evidence, sources).mapAll();
}

int methodOfFrame(const SourceFile& file, const Frame& frame)
{
    std::vector<int> methods = file.language->mayBeCompiled ? methodsOn(file, frame.line) : std::vector<int>();
    if (methods.size() < 2)
        return file.methodAt(frame.line);
    std::erase_if(methods, [&](int index) { return file.methods[index].name != frame.function; });
    return methods.size() == 1 ? methods[0] : -1;
}

QString staleBuildWarning()
{
    return Tr::tr("The tests ran code that was compiled from an older version of some files, so it cannot be traced "
                  "to their lines. Build the project again.");
}

} // namespace faultline
