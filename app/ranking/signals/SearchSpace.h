#pragma once

#include "ranking/Assessment.h"

#include <QMap>

namespace faultline {

/// One number for each method of a SearchSpace, or for each of its lines.
using Values = std::vector<float>;

/// The code that may hold a bug, numbered so that signals can measure it: what the failing tests ran or,
/// without their coverage, the methods of the files that they likely ran. Test code is left out.
class SearchSpace {
public:
    struct Place {
        MethodRef method;
        /// Its lines are `lines[begin]` to `lines[end - 1]`.
        int begin = 0;
        int end = 0;
    };

    struct Line {
        int method = 0;
        int number = 0;
        /// Missing where no report mentions it.
        std::optional<LineId> id;
    };

    /// Without a spectrum, `extraFiles` are taken in beside the likely ones.
    SearchSpace(const Bug& bug, const QStringList& extraFiles, const Task& task);

    const Bug& bug;
    const bool hasSpectrum;
    /// A few of the bug's, from different test methods where there are that many.
    std::vector<const Symptom*> symptoms;
    std::vector<Place> methods;
    std::vector<Line> lines;
    /// By line and by method; all 0 without a spectrum.
    Values lineOchiai;
    Values methodOchiai;
    /// From likelyFiles; empty with a spectrum.
    QMap<QString, double> fileWeights;

    int methodCount() const { return int(methods.size()); }
    /// Each is -1 for code that is not in the search space.
    int indexOf(MethodRef method) const { return m_indexes.value(method, -1); }
    int lineIndex(int method, int number) const;

    const SourceFile& fileOf(int line) const { return *methods[lines[line].method].method.file; }
    Location locationOf(int line) const { return {fileOf(line).path, lines[line].number}; }
    const Statement* statementOf(int line) const { return fileOf(line).statementAt(lines[line].number); }
    /// The items of `list` on a line, and on the rest of its statement up to the next line of the search space.
    template <typename Item>
    std::span<const Item> itemsOf(int line, std::vector<Item> SourceFile::*list) const
    {
        if constexpr (std::is_same_v<Item, Token>)
            return m_tokens[line];
        else
            return onLines(fileOf(line).*list, lines[line].number, m_lastNumbers[line]);
    }
    Link linkToTest(const Symptom& symptom) const
    {
        return {bug.evidence().tests[symptom.test].name, {}, symptom.test};
    }

    template <typename Measure>
    Values perMethod(Measure measure) const
    {
        return tabulate(methods.size(), measure);
    }
    template <typename Measure>
    Values perLine(Measure measure) const
    {
        return tabulate(lines.size(), measure);
    }
    /// From values by line to values by method.
    Values most(const Values& byLine) const;
    Values least(const Values& byLine) const;
    Values total(const Values& byLine) const;
    /// For each method, the highest or the sum of the values in its file.
    Values mostInFile(const Values& byMethod) const;
    Values totalInFile(const Values& byMethod) const;
    /// The line of a method with the highest value.
    int bestLine(int method, const Values& byLine) const;

private:
    template <typename Measure>
    static Values tabulate(size_t count, Measure& measure)
    {
        Values values(count);
        for (size_t index = 0; index < count; ++index)
            values[index] = float(measure(int(index)));
        return values;
    }

    std::vector<ScoredMethod> runByFailingTests() const;
    std::vector<ScoredMethod> inLikelyFiles(const QStringList& extraFiles, const Task& task);
    void add(const ScoredMethod& method);
    Values foldInFile(const Values& byMethod, float (*fold)(float, float)) const;

    QHash<MethodRef, int> m_indexes;
    std::vector<int> m_lastNumbers;
    /// Asked for so often that searching each time would show.
    std::vector<std::span<const Token>> m_tokens;
};

} // namespace faultline
