#pragma once

#include "ranking/Runs.h"
#include "ranking/signals/ReadData.h"

#include <QMap>

namespace faultline {

/// One number for each method of a SearchSpace, or for each of its lines.
using Values = std::vector<float>;

/// The best that the evidence has to lead to code. The ranker has a part for each, so that little evidence makes it
/// unsure.
enum class Lead { Spectrum, Stack, TestCode, Words };

/// The code that may hold a bug, numbered so that signals can measure it: what the failing tests ran and read or,
/// without their coverage, the methods of the files that they likely ran. Test code is left out.
class SearchSpace {
public:
    struct Place {
        MethodRef method;
        /// Its lines are `lines[begin]` to `lines[end - 1]`.
        int begin = 0;
        int end = 0;
    };

    /// A statement.
    struct Line {
        int method = 0;
        int number = 0;
        int lastNumber = 0;
        /// Of the line whose runs stand for it; missing where no report mentions that.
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
    /// Empty without a spectrum.
    QHash<MethodRef, ReadData> readData;
    /// From likelyFiles; empty with a spectrum.
    QMap<QString, double> fileWeights;

    Lead lead() const;
    int methodCount() const { return int(methods.size()); }
    /// Each is -1 for code that is not in the search space.
    int indexOf(MethodRef method) const { return m_indexes.value(method, -1); }
    /// `number` may be any line of the statement.
    int lineIndex(int method, int number) const;

    const SourceFile& fileOf(int line) const { return *methods[lines[line].method].method.file; }
    Location locationOf(int line) const { return {fileOf(line).path, lines[line].number}; }
    /// Only for a line with an id.
    Location countedAt(int line) const;
    const Statement* statementOf(int line) const { return fileOf(line).statementAt(lines[line].number); }
    /// The items of `list` in a statement.
    template <typename Item>
    std::span<const Item> itemsOf(int line, std::vector<Item> SourceFile::*list) const
    {
        if constexpr (std::is_same_v<Item, Token>)
            return m_tokens[line];
        else
            return onLines(fileOf(line).*list, lines[line].number, lines[line].lastNumber);
    }
    /// True for all code if there is no spectrum.
    bool isRunBy(int method, const Symptom& symptom) const;
    Link linkToTest(const Symptom& symptom) const { return faultline::linkToTest(bug, symptom.test); }
    /// The line of the branch or loop that this line is in; -1 if there is none.
    int guardOf(int line) const
    {
        const Statement* statement = statementOf(line);
        return statement && statement->parent >= 0
                   ? lineIndex(lines[line].method, fileOf(line).statements[statement->parent].line)
                   : -1;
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

    std::vector<ScoredMethod> runByFailingTests(const Task& task);
    std::vector<ScoredMethod> inLikelyFiles(const QStringList& extraFiles, const Task& task);
    void add(const ScoredMethod& method);
    Values foldInFile(const Values& byMethod, float (*fold)(float, float)) const;

    QHash<MethodRef, int> m_indexes;
    /// Asked for so often that searching each time would show.
    std::vector<std::span<const Token>> m_tokens;
};

} // namespace faultline
