#include "ranking/Booster.h"

#include "support/Error.h"
#include "support/Tr.h"

#include <xgboost/c_api.h>

#include <numeric>

namespace faultline {
namespace {

void check(int status)
{
    if (status != 0)
        throw Error(ErrorCode::Internal,
                    Tr::tr("XGBoost failed: %1").arg(QString::fromUtf8(XGBGetLastError()).section('\n', 0, 0)));
}

/// Zeros count as missing, which keeps the data sparse and means the same to a linear model.
std::shared_ptr<void> dataOf(const Matrix& rows)
{
    DMatrixHandle handle = nullptr;
    check(XGDMatrixCreateFromMat_omp(rows.values.data(), rows.rows(), rows.columns, 0, &handle, 1));
    return {handle, XGDMatrixFree};
}

std::shared_ptr<void> newBooster(DMatrixHandle data)
{
    check(XGBSetGlobalConfig(R"({"verbosity": 0})"));
    BoosterHandle handle = nullptr;
    check(XGBoosterCreate(&data, data ? 1 : 0, &handle));
    std::shared_ptr<void> booster(handle, XGBoosterFree);
    // Callers spread work over the cores themselves, and one thread gives the same model on every machine.
    check(XGBoosterSetParam(handle, "nthread", "1"));
    return booster;
}

/// Valid until this thread's next prediction. Type 1 gives raw scores, and 2 contributions.
std::span<const float> predictionOf(BoosterHandle booster, DMatrixHandle data, int type)
{
    const QByteArray options =
        R"({"training": false, "iteration_begin": 0, "iteration_end": 0, "strict_shape": false, "type": )" +
        QByteArray::number(type) + '}';
    const bst_ulong* shape = nullptr;
    bst_ulong dimensions = 0;
    const float* values = nullptr;
    check(XGBoosterPredictFromDMatrix(booster, data, options.constData(), &shape, &dimensions, &values));
    return {values, std::accumulate(shape, shape + dimensions, bst_ulong(1), std::multiplies())};
}

} // namespace

Booster::Booster(const QByteArray& saved) : m_handle(newBooster(nullptr))
{
    check(XGBoosterLoadModelFromBuffer(m_handle.get(), saved.constData(), saved.size()));
}

Booster::Booster(const Matrix& rows, const Loss& loss, const QMap<QString, QString>& parameters, int rounds,
                 const Task& task)
{
    const std::shared_ptr<void> data = dataOf(rows);
    m_handle = newBooster(data.get());
    for (const auto& [name, value] : parameters.asKeyValueRange())
        check(XGBoosterSetParam(m_handle.get(), qPrintable(name), qPrintable(value)));
    std::vector<float> gradient(rows.rows());
    std::vector<float> hessian(rows.rows());
    for (int round = 0; round < rounds; ++round) {
        task.throwIfCancelled();
        loss(predictionOf(m_handle.get(), data.get(), 1), gradient, hessian);
        check(XGBoosterBoostOneIter(m_handle.get(), data.get(), gradient.data(), hessian.data(), gradient.size()));
    }
    // Loading the model afresh lets go of the training data.
    m_handle = Booster(save()).m_handle;
}

QByteArray Booster::save() const
{
    const std::lock_guard lock(m_mutex);
    bst_ulong size = 0;
    const char* bytes = nullptr;
    check(XGBoosterSaveModelToBuffer(m_handle.get(), R"({"format": "ubj"})", &size, &bytes));
    return {bytes, qsizetype(size)};
}

std::vector<float> Booster::predict(const Matrix& rows, int type) const
{
    if (rows.rows() == 0)
        return {};
    const std::shared_ptr<void> data = dataOf(rows);
    const std::lock_guard lock(m_mutex);
    const std::span<const float> values = predictionOf(m_handle.get(), data.get(), type);
    if (values.size() != rows.rows() * (type == 1 ? 1 : rows.columns + 1))
        throw Error(ErrorCode::BadInput, Tr::tr("The ranker's model does not fit its list of signals."));
    return {values.begin(), values.end()};
}

std::vector<float> Booster::score(const Matrix& rows) const
{
    return predict(rows, 1);
}

std::vector<float> Booster::gains(size_t columns) const
{
    const std::lock_guard lock(m_mutex);
    bst_ulong count = 0;
    bst_ulong dimensions = 0;
    const bst_ulong* shape = nullptr;
    const char** names = nullptr;
    const float* values = nullptr;
    check(XGBoosterFeatureScore(m_handle.get(), R"({"importance_type": "total_gain", "feature_map": ""})", &count,
                                &names, &dimensions, &shape, &values));
    // Columns without names are called f0, f1 and so on.
    std::vector<float> gains(columns);
    for (bst_ulong index = 0; index < count; ++index)
        gains.at(QByteArray(names[index] + 1).toULong()) = values[index];
    return gains;
}

Matrix Booster::contributions(const Matrix& rows) const
{
    return {rows.columns + 1, predict(rows, 2)};
}

} // namespace faultline
