#pragma once

#include "collect/runners/Counters.h"
#include "reports/coverage/LlvmProfile.h"

#include <QRegularExpression>
#include <map>

namespace faultline {

/// For programs that were built with LLVM's source-based coverage, and with a build id.
class LlvmCounters : public Counters {
public:
    /// Files whose paths match `notMeasured` are left out, unless that is empty.
    explicit LlvmCounters(Run& run, const QString& notMeasured = {}) : Counters(run), m_notMeasured(notMeasured) {}

    /// Counters are understood only if the program or library that wrote them has been added.
    void addProgram(const QString& path);
    void addProgramsBelow(const QString& folder);

    std::optional<LineSet> lines(const QString& stack) override;

private:
    struct Function : LlvmFunction {
        /// The results' id for each of its lines, unless that has no code.
        std::vector<std::optional<LineId>> ids;
    };
    struct Program {
        QString path;
        bool isRead = false;
        QHash<LlvmFunctionId, Function> functions;
    };
    struct Ran {
        const Function* function = nullptr;
        std::vector<qint64> runs;
    };

    void read(Program& program);
    void cutShortAt(const Frame& frame, std::vector<Ran>& ran) const;

    const QRegularExpression m_notMeasured;
    /// By build id.
    std::map<QByteArray, Program> m_programs;
};

} // namespace faultline
