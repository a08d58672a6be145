#include "ranking/Ranker.h"

#include "support/Cbor.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QCborArray>
#include <QCborMap>
#include <QCryptographicHash>

#include <cmath>

namespace faultline {
namespace {

constexpr int formatVersion = 1;
constexpr qint64 maxFileBytes = 64 << 20;
const QString formatName = QStringLiteral("faultline-ranker");
/// In the order of Lead.
constexpr std::array partKeys = {"withSpectrum", "withoutSpectrum", "withoutStack", "withoutTestCode"};

QCborValue at(const QCborValue& map, const char* key)
{
    return map[QLatin1String(key)];
}

QByteArray checksumOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

QCborMap encode(const ScoringModel& model)
{
    QCborArray scales;
    for (const float scale : model.scales)
        scales << scale;
    QCborArray boosters;
    for (const auto& booster : model.boosters)
        boosters << booster->save();
    return {{"columns", QCborArray::fromStringList(model.columns)}, {"scales", scales}, {"boosters", boosters}};
}

QCborMap encode(const Ranker::Part& part)
{
    QCborArray calibrations;
    for (const auto& level : part.calibrations) {
        for (const Calibration& calibration : level)
            calibrations << QCborArray{calibration.slope, calibration.intercept};
    }
    return {{"methods", encode(part.methods)}, {"lines", encode(part.lines)}, {"calibrations", calibrations}};
}

ScoringModel decodeModel(const QCborValue& map)
{
    ScoringModel model{at(map, "columns").toVariant().toStringList()};
    for (const QCborValue scale : at(map, "scales").toArray())
        model.scales.push_back(float(scale.toDouble()));
    if (model.columns.isEmpty() || model.columns.size() != qsizetype(model.scales.size()))
        throw cutOffOrDamaged();
    for (const QCborValue booster : at(map, "boosters").toArray())
        model.boosters.push_back(std::make_shared<const Booster>(booster.toByteArray()));
    return model;
}

Ranker::Part decodePart(const QCborValue& map)
{
    Ranker::Part part{decodeModel(at(map, "methods")), decodeModel(at(map, "lines"))};
    for (int index = 0; index < 4; ++index) {
        const QCborArray pair = at(map, "calibrations").toArray().at(index).toArray();
        part.calibrations[index / 2][index % 2] = {pair.at(0).toDouble(1), pair.at(1).toDouble(0)};
    }
    return part;
}

Ranker decode(const QByteArray& bytes)
{
    if (!bytes.left(64).contains(formatName.toLatin1()))
        throw Error(ErrorCode::BadInput, Tr::tr("it is not a ranker that `faultline-cli train` wrote."));
    const QCborValue file = parseCbor(bytes);
    if (at(file, "version").toDouble() > formatVersion)
        throw newerFormat();
    // XGBoost trusts what it loads, so damage must be caught before.
    const QByteArray packed = at(file, "content").toByteArray();
    if (checksumOf(packed) != at(file, "sha256").toByteArray())
        throw cutOffOrDamaged();
    const QCborValue content = parseCbor(qUncompress(packed));
    Ranker ranker{.projects = at(content, "projects").toVariant().toStringList()};
    for (size_t lead = 0; lead < partKeys.size(); ++lead) {
        if (const QCborValue part = at(content, partKeys[lead]); part.isMap() || Lead(lead) == Lead::Stack)
            ranker.parts[lead] = decodePart(part);
    }
    return ranker;
}

} // namespace

double Calibration::inputOf(double chance)
{
    const double bounded = std::clamp(chance, 0.001, 0.999);
    return std::log(bounded / (1 - bounded));
}

double Calibration::operator()(double chance) const
{
    return 1 / (1 + std::exp(-slope * inputOf(chance) - intercept));
}

void Ranker::save(const QString& path) const
{
    QCborMap content = {{"projects", QCborArray::fromStringList(projects)}};
    for (size_t lead = 0; lead < partKeys.size(); ++lead) {
        if (parts[lead])
            content[QLatin1String(partKeys[lead])] = encode(*parts[lead]);
    }
    const QByteArray packed = qCompress(content.toCborValue().toCbor());
    const QCborMap whole = {
        {"format", formatName}, {"version", formatVersion}, {"sha256", checksumOf(packed)}, {"content", packed}};
    writeAtomically(path, whole.toCborValue().toCbor());
}

std::shared_ptr<const Ranker> Ranker::load(const QString& path)
{
    return std::make_shared<const Ranker>(parseFile(path, maxFileBytes, decode));
}

std::shared_ptr<const Ranker> Ranker::shipped()
{
    // Never freed: at exit, XGBoost's own state is gone before a static's destructor would run.
    static const auto* ranker = new std::shared_ptr(load(":/builtin.ranker"));
    return *ranker;
}

} // namespace faultline
