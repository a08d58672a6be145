#include "ranking/signals/ReadData.h"

#include "ranking/signals/LikelyFiles.h"
#include "source/Indexer.h"
#include "support/Folders.h"
#include "support/Spans.h"
#include "support/Tr.h"

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace faultline {
namespace {

constexpr size_t maxData = 60;
constexpr size_t maxTables = 12;
constexpr size_t filesFollowed = 12;
constexpr qsizetype maxFilesAdded = 12;
constexpr int leastStringsOfTable = 8;

bool startsWithCapital(std::string_view name)
{
    return !name.empty() && name[0] >= 'A' && name[0] <= 'Z';
}

/// "units" for the string "./impl/units.js".
QString moduleNamedBy(const Token& token)
{
    if (token.kind != TokenKind::String)
        return moduleKeyOf(toString(token.text));
    return token.text.size() > 2 && token.text.size() < 200
               ? moduleKeyOf(toString(token.text.substr(1, token.text.size() - 2)))
               : QString();
}

struct ReachedFile {
    const SourceFile* file = nullptr;
    double best = 0;
    /// The line that tells least, which stands for the file as a whole.
    std::pair<double, LineId> commonest{2, 0};
};

class DataSearch {
public:
    DataSearch(const Bug& bug, const std::vector<ScoredMethod>& ran, const Task& task) : m_bug(bug)
    {
        std::vector<const ScoredMethod*> readers;
        for (const ScoredMethod& scored : ran) {
            if (!scored.method->isData && !bug.isTestCode(scored.method))
                readers.push_back(&scored);
        }
        listFiles(readers);
        listData(task);
        for (const ScoredMethod* scored : readers) {
            const SourceFile& file = *scored->method.file;
            for (const ScoredLine& line : scored->lines) {
                if (const auto counted = bug.lines().find(file.path, countedLine(bug, file, line.line)))
                    read(scored->method, file.statementSpan(line.line), {.counted = *counted});
            }
        }
        // A pattern is often put together from others.
        for (int round = 0; round < 2; ++round) {
            for (const ReadData& known : best(false, maxData))
                read(known.data, {known.data->line, known.data->endLine}, known);
        }
        for (const ReachedFile& reached : atMost(filesFollowed, m_files)) {
            for (int index = 0; index < int(reached.file->methods.size()); ++index) {
                if (const MethodRef method{reached.file, index}; !method->isLooseCode)
                    read(method, {method->line, method->endLine},
                         {.counted = reached.commonest.second, .isIndirect = true});
            }
        }
    }

    std::vector<ReadData> best(bool areIndirect, size_t count) const
    {
        std::vector<ReadData> found = m_found;
        std::erase_if(found, [&](const ReadData& each) { return each.isIndirect != areIndirect; });
        std::ranges::stable_sort(found, std::greater(), [&](const ReadData& each) { return scoreOf(each); });
        found.resize(std::min(found.size(), count));
        return found;
    }

private:
    double scoreOf(const ReadData& read) const { return formulas().front()(m_bug.counts(read.counted)); }

    void listFiles(const std::vector<const ScoredMethod*>& readers)
    {
        QHash<const SourceFile*, size_t> places;
        for (const ScoredMethod* scored : readers) {
            const SourceFile* file = scored->method.file;
            if (!places.contains(file)) {
                places.insert(file, m_files.size());
                m_files.push_back({file});
            }
            ReachedFile& reached = m_files[places[file]];
            reached.best = std::max(reached.best, scored->score);
            const ScoredLine& first = scored->lines.front();
            if (const auto id = m_bug.lines().find(file->path, countedLine(m_bug, *file, first.line)))
                reached.commonest = std::min(reached.commonest, {first.score, *id});
        }
        std::ranges::stable_sort(m_files, std::greater(), &ReachedFile::best);
    }

    /// A file of nothing but data is never reached, so the most suspect files are searched for its name.
    QStringList filesOfData() const
    {
        QMultiHash<QString, QString> byKey;
        QMultiHash<QString, QString> byFolder;
        for (const QString& path : m_bug.sources().productPaths()) {
            if (!std::ranges::binary_search(m_bug.reachedFiles(), path)) {
                byKey.insert(moduleKeyOf(path), path);
                byFolder.insert(folderOf(path), path);
            }
        }
        QStringList paths;
        for (const ReachedFile& reached : atMost(filesFollowed, m_files)) {
            const std::vector<Token>& tokens = reached.file->tokens;
            for (size_t index = 0; index + 1 < tokens.size() && paths.size() < maxFilesAdded; ++index) {
                const std::string_view next = tokens[index + 1].text;
                const bool isImport = tokens[index].kind == TokenKind::String && tokens[index].text.find('.') < 200;
                if (!isImport &&
                    !(tokens[index].isIdentifier() && startsWithCapital(next) && startsWithCapital(next.substr(1))))
                    continue;
                for (const QString& path : byKey.values(moduleNamedBy(tokens[index]))) {
                    if (!paths.contains(path))
                        paths << path;
                }
            }
            if (!reached.file->language->moduleManifest.isEmpty())
                paths << byFolder.values(folderOf(reached.file->path));
            paths.removeDuplicates();
        }
        return paths.mid(0, maxFilesAdded);
    }

    void listData(const Task& task)
    {
        const QStringList added = filesOfData();
        m_bug.sources().load(added, task);
        for (const QString& path : m_bug.reachedFiles() + added) {
            const SourceFile& file = m_bug.sources().file(path);
            for (int index = 0; index < int(file.methods.size()); ++index) {
                if (const MethodRef method{&file, index}; method->isData && !m_bug.isTestCode(method))
                    m_dataByName[method->name.toStdString()].push_back(method);
            }
        }
    }

    /// Whether the name can mean this data there. Another file's must be public, and its module or class be named.
    bool canSee(MethodRef reader, MethodRef data, std::string_view name)
    {
        if (reader.file == data.file)
            return true;
        if (reader.file->language->grammar != data.file->language->grammar ||
            (data->owner != 0 && !startsWithCapital(name)) ||
            std::ranges::count(reader.file->methods, data->name, &Method::name) > 0)
            return false;
        if (!data.file->language->moduleManifest.isEmpty())
            return folderOf(reader.file->path) == folderOf(data.file->path);
        const auto [named, isNew] = m_modulesNamed.try_emplace(reader.file);
        if (std::unordered_set<std::string_view> seen; isNew) {
            for (const Token& token : reader.file->tokens) {
                if (seen.insert(token.text).second)
                    named->second << moduleNamedBy(token);
            }
        }
        return named->second.contains(moduleKeyOf(data.file->path));
    }

    static bool isTable(MethodRef data)
    {
        return std::ranges::count(onLines(data.file->tokens, data->line, data->endLine), TokenKind::String,
                                  &Token::kind) >= leastStringsOfTable;
    }

    void read(MethodRef reader, LineSpan lines, ReadData how)
    {
        for (const Token& token : onLines(reader.file->tokens, lines.line, lines.endLine)) {
            const auto namesakes =
                token.kind == TokenKind::Name ? m_dataByName.find(std::string(token.text)) : m_dataByName.end();
            if (namesakes == m_dataByName.end())
                continue;
            how.reader = {reader.file->path, token.line};
            for (const MethodRef data : namesakes->second) {
                how.data = data;
                const auto place = m_places.constFind(data);
                const bool isKnown = place != m_places.cend();
                if (data == reader || (isKnown && (how.isIndirect || scoreOf(m_found[*place]) >= scoreOf(how))) ||
                    (how.isIndirect && !isTable(data)) || !readsOuter(reader, token) ||
                    !canSee(reader, data, token.text))
                    continue;
                if (isKnown) {
                    m_found[*place] = how;
                } else {
                    m_places.insert(data, m_found.size());
                    m_found.push_back(how);
                }
            }
        }
    }

    /// It may only be a local variable or a method of that name, or be overwritten there.
    static bool readsOuter(MethodRef reader, const Token& token)
    {
        const auto isToken = [&](const auto& item) { return item.name.data() == token.text.data(); };
        return !reader.file->isLocal(reader.index, token.text) &&
               std::ranges::none_of(onLines(reader.file->writes, token.line, token.line), isToken) &&
               std::ranges::none_of(onLines(reader.file->calls, token.line, token.line), isToken);
    }

    const Bug& m_bug;
    /// The most suspect first.
    std::vector<ReachedFile> m_files;
    std::unordered_map<std::string, std::vector<MethodRef>> m_dataByName;
    std::map<const SourceFile*, QSet<QString>> m_modulesNamed;
    std::vector<ReadData> m_found;
    QHash<MethodRef, size_t> m_places;
};

} // namespace

std::vector<ReadData> dataReadBy(const Bug& bug, const std::vector<ScoredMethod>& ran, const Task& task)
{
    const DataSearch search(bug, ran, task);
    std::vector<ReadData> found = search.best(false, maxData);
    std::ranges::copy(search.best(true, maxTables), std::back_inserter(found));
    return found;
}

Reason describeRead(const Bug& bug, const ReadData& read)
{
    const SourceFile& file = bug.sources().file(read.reader.file);
    const MethodRef reader{&file, file.methodAt(read.reader.line)};
    const LineTable::Line& counted = bug.lines()[read.counted];
    const Location run{bug.lines().files()[counted.file], counted.number};
    if (read.isIndirect)
        return {Tr::tr("%1 reads it, in a file that failing tests run").arg(reader.qualifiedName()),
                {linkTo(read.reader)}};
    if (reader->isData)
        return {Tr::tr("It is a part of %1, which failing tests depend on").arg(reader->name),
                {linkTo(read.reader), linkTo(run)}};
    return {Tr::tr("%1 reads it, and line %2 there is run by %3")
                .arg(reader.qualifiedName(), QString::number(run.line), describeTests(bug.counts(read.counted))),
            {linkTo(run)}};
}

} // namespace faultline
