#include "memory/SameBug.h"

#include "source/Indexer.h"

#include <QRegularExpression>

namespace faultline {
namespace {

/// All methods of that name or, for a fault outside any, the whole file.
QString codeOf(const Fault& fault, const QByteArray& text)
{
    const std::unique_ptr<SourceFile> file = indexSource(fault.file, text);
    QString code;
    for (int index = 0; index < int(file->methods.size()); ++index) {
        if (const Method& method = file->methods[index];
            !method.isLooseCode && file->qualifiedName(index) == fault.method)
            code += file->lines(method.line, method.endLine);
    }
    return code.isEmpty() ? QString::fromUtf8(text) : code;
}

bool haveSameFailure(const FailureFacts& one, const FailureFacts& other)
{
    static const QRegularExpression address("0x[0-9a-f]+|@[0-9a-f]{5,}");
    // A stored record has only the first few of each.
    const qsizetype stored = SolvedRecord::factsKept;
    return one.tests.mid(0, stored) == other.tests.mid(0, stored) &&
           one.messages.value(0).remove(address) == other.messages.value(0).remove(address);
}

bool shareTestAndMethod(const SolvedRecord& one, const SolvedRecord& other)
{
    const auto isOthersTest = [&](const QString& test) { return other.facts.tests.contains(test); };
    const auto isOthersFault = [&](const Fault& fault) {
        return std::ranges::any_of(
            other.faults, [&](const Fault& its) { return its.file == fault.file && its.method == fault.method; });
    };
    return std::ranges::any_of(one.faults, isOthersFault) && std::ranges::any_of(one.facts.tests, isOthersTest);
}

bool haveSameCode(const QList<Fault>& faults, const SourceThen& one, const SourceThen& other)
{
    bool isAnyKnown = false;
    for (const Fault& fault : faults) {
        const QByteArray its = one(fault.file);
        const QByteArray others = other(fault.file);
        if (its.isEmpty() || others.isEmpty())
            continue;
        if (its != others && codeOf(fault, its) != codeOf(fault, others))
            return false;
        isAnyKnown = true;
    }
    return isAnyKnown;
}

} // namespace

SourceThen sourceOf(const Bug& bug)
{
    return [sources = bug.sharedSources()](const QString& path) { return sources->textOf(path); };
}

SourceThen sourceOf(const SolvedStore& store, const SolvedRecord& record)
{
    const auto texts = std::make_shared<std::optional<QHash<QString, QByteArray>>>();
    return [store, record, texts](const QString& path) {
        try {
            if (!*texts)
                texts->emplace() = store.sourceOf(record);
        } catch (const Error&) {
            // Whoever opens the record is told.
            texts->emplace();
        }
        return (*texts)->value(path);
    };
}

const SolvedRecord* findSameBug(const SolvedStore& store, const QList<SolvedRecord>& known, const SolvedRecord& record,
                                const SourceThen& source)
{
    const auto found = std::ranges::find_if(known, [&](const SolvedRecord& other) {
        if (!record.run.isEmpty() && record.run == other.run && haveSameFailure(record.facts, other.facts))
            return true;
        return (haveSameFailure(record.facts, other.facts) || shareTestAndMethod(record, other)) &&
               haveSameCode(record.faults + other.faults, source, sourceOf(store, other));
    });
    return found == known.end() ? nullptr : &*found;
}

QString unusedId(const QString& wanted, const QList<SolvedRecord>& known)
{
    QString id = wanted;
    for (int number = 2; std::ranges::count(known, id, &SolvedRecord::id) > 0; ++number)
        id = wanted + '-' + QString::number(number);
    return id;
}

} // namespace faultline
