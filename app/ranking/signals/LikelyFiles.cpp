#include "ranking/signals/LikelyFiles.h"

#include "ranking/signals/Vocabulary.h"
#include "source/Indexer.h"
#include "support/Folders.h"

#include <cmath>
#include <map>

namespace faultline {
namespace {

/// After each round, the files taken so far lend weight to those that they mention.
constexpr std::array filesAfterRound = {6, 18, 40};

class Search {
public:
    explicit Search(const Bug& bug) : m_bug(bug)
    {
        for (const QString& path : bug.sources().productPaths()) {
            if (wasRun(path)) {
                m_byKey.insert(moduleKeyOf(path), path);
                m_weights.insert(path, 0.001);
            }
        }
    }

    void addSymptom(const Symptom& symptom)
    {
        for (const ProjectFrame& frame : symptom.frames + symptom.loggedFrames) {
            if (m_weights.contains(frame.method.file->path))
                m_weights[frame.method.file->path] = 1;
        }
        const TestCase& test = m_bug.evidence().tests[symptom.test];
        addByName(symptom.testMethod ? symptom.testMethod.file->classes[0].name : test.className.section('.', -1), 1);
        addByName(test.functionName(), 0.3);
        addByName(symptom.trace.first().message.left(300), 0.1);
        if (!symptom.testMethod)
            return;
        const SourceFile& file = *symptom.testMethod.file;
        addMentions(file, 1, file.lineCount, 0.3);
        addMentions(file, symptom.testMethod->line, symptom.testMethod->endLine, 0.8);
        for (const MethodRef helper : symptom.helpers)
            addMentions(*helper.file, helper->line, helper->endLine, 0.3);
    }

    QMap<QString, double> finish(const Task& task)
    {
        QMap<QString, double> taken;
        for (const int count : filesAfterRound) {
            QStringList paths = m_weights.keys();
            std::ranges::stable_sort(paths, std::greater(), [&](const QString& path) { return m_weights[path]; });
            paths.removeIf([&](const QString& path) { return taken.contains(path); });
            paths = paths.mid(0, count - taken.size());
            m_bug.sources().load(paths, task);
            for (const QString& path : paths)
                taken.insert(path, m_weights[path]);
            for (const QString& path : paths) {
                const SourceFile& file = m_bug.sources().file(path);
                addMentions(file, 1, file.lineCount, 0.3 * taken[path]);
                for (const Class& declared : file.classes) {
                    for (const std::string_view base : declared.bases)
                        addMention(base, path, 0.6 * taken[path]);
                }
            }
        }
        return taken;
    }

private:
    /// Whole-run coverage rules out the files that it shows as never run.
    bool wasRun(const QString& path) const
    {
        const QHash<int, LineId>& lines = m_bug.lines().linesOf(path);
        return lines.isEmpty() || std::ranges::any_of(lines, [&](LineId id) { return m_bug.lines()[id].ran; });
    }

    void raise(const QString& path, double weight) { m_weights[path] = std::max(m_weights[path], weight); }

    /// Of several files with the name, those in a folder called like that of `from` come first.
    void addMention(std::string_view name, const QString& from, double weight)
    {
        const QStringList paths = m_byKey.values(toString(name).toLower().remove('_'));
        for (const QString& path : paths)
            raise(path,
                  paths.size() == 1 || fileNameOf(folderOf(path)) == fileNameOf(folderOf(from)) ? weight : weight / 2);
    }

    void addMentions(const SourceFile& file, int first, int last, double weight)
    {
        std::map<std::string_view, int> counts;
        for (const Token& token : onLines(file.tokens, first, last)) {
            if (token.isIdentifier())
                ++counts[token.text];
        }
        for (const auto& [name, count] : counts)
            addMention(name, file.path, weight * (1 - 0.5 / std::sqrt(count)));
        // A C or C++ header and its source file go together.
        addMention(moduleKeyOf(file.path).toStdString(), file.path, weight);
    }

    void addByName(const QString& text, double weight)
    {
        const std::vector<int> asked = m_vocabulary.wordsOf(text);
        for (const QString& path : m_weights.keys()) {
            if (!m_nameWords.contains(path))
                m_nameWords.insert(path, m_vocabulary.wordsOf(fileNameOf(path).section('.', 0, 0)));
            const std::vector<int>& own = m_nameWords[path];
            const auto shared =
                double(std::ranges::count_if(own, [&](int word) { return std::ranges::count(asked, word) > 0; }));
            if (shared > 0)
                raise(path, weight * std::pow(shared / double(own.size()), 2) *
                                std::sqrt(std::min(1.0, shared / double(asked.size()))));
        }
    }

    const Bug& m_bug;
    Vocabulary m_vocabulary;
    QMultiHash<QString, QString> m_byKey;
    QHash<QString, std::vector<int>> m_nameWords;
    QMap<QString, double> m_weights;
};

} // namespace

QString moduleKeyOf(const QString& path)
{
    const QString stem = fileNameOf(path).section('.', 0, 0);
    const bool standsForFolder = !stem.isEmpty() && stem == languageOf(path).folderModule;
    return (standsForFolder ? fileNameOf(folderOf(path)) : stem).toLower().remove('_');
}

QMap<QString, double> likelyFiles(const Bug& bug, std::span<const Symptom* const> symptoms, const Task& task)
{
    Search search(bug);
    for (const Symptom* symptom : symptoms)
        search.addSymptom(*symptom);
    return search.finish(task);
}

} // namespace faultline
