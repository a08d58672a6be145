#pragma once

#include "reports/Findings.h"
#include "support/Input.h"
#include "support/Task.h"

#include <QJsonDocument>

#include <memory>

namespace faultline {

/// Reads one format. An instance serves one import, so it can gather a report that comes in several files.
class Reader {
public:
    virtual ~Reader() = default;

    virtual QString format() const = 0;
    /// `head` is the start of the file, decoded, without leading white space.
    virtual bool recognises(const QString& head) const = 0;
    /// Throws an Error that gives the cause; the caller adds the file's name.
    virtual void read(Input& input, Findings& findings) = 0;
    /// Called after the last file.
    virtual void finish(Findings&) {}
};

/// What Reader::recognises is given.
QString headOf(Input& input);

/// Why a file that no reader knows is refused.
QString unknownFormatCause();

/// Whether a count is above 0. Counts may pass 64 bits, be written as 1e+06 or be no number at all.
bool isPositive(std::string_view count);

/// The whole input as JSON.
QJsonDocument readJson(Input& input);
QJsonDocument parseJson(const QByteArray& utf8);

std::unique_ptr<Reader> makeJUnitReader();
std::unique_ptr<Reader> makeTestNgReader();
std::unique_ptr<Reader> makeTrxReader();
std::unique_ptr<Reader> makeNUnitReader();
std::unique_ptr<Reader> makeXUnitReader();
std::unique_ptr<Reader> makeTapReader();
std::unique_ptr<Reader> makeGoTestReader();
std::unique_ptr<Reader> makeJaCoCoReader();
std::unique_ptr<Reader> makeCoberturaReader();
std::unique_ptr<Reader> makeCloverReader();
std::unique_ptr<Reader> makeIstanbulReader();
std::unique_ptr<Reader> makeGoProfileReader();
std::unique_ptr<Reader> makeGcovReader();
std::unique_ptr<Reader> makeLlvmCovReader();
std::unique_ptr<Reader> makeCoveragePyDatabaseReader();
std::unique_ptr<Reader> makeCoveragePyJsonReader();
std::unique_ptr<Reader> makeLcovReader();
std::unique_ptr<Reader> makeGZoltarReader();
/// It goes through a log several times after reading it, so it needs the task to be cancelled.
std::unique_ptr<Reader> makeConsoleLogReader(const Task& task);

} // namespace faultline
