#pragma once

#include "ranking/Matrix.h"
#include "support/Task.h"

#include <QByteArray>
#include <QMap>

#include <mutex>

namespace faultline {

/// An XGBoost model, linear or of trees. Safe to share between threads. Every failure is an Error.
class Booster {
public:
    /// Fills in the gradient and the Hessian of the loss for each row, given the scores so far.
    using Loss =
        std::function<void(std::span<const float> scores, std::span<float> gradient, std::span<float> hessian)>;

    /// From what `save` gave, under any XGBoost from 1.7 on.
    explicit Booster(const QByteArray& saved);
    Booster(const Matrix& rows, const Loss& loss, const QMap<QString, QString>& parameters, int rounds,
            const Task& task);

    QByteArray save() const;
    std::vector<float> score(const Matrix& rows) const;
    /// How much each column adds to each row's score (SHAP values), with the bias in a last column.
    Matrix contributions(const Matrix& rows) const;

    /// How much the splits on each column have lowered the loss, in all.
    std::vector<float> gains(size_t columns) const;

private:
    std::vector<float> predict(const Matrix& rows, int type) const;

    std::shared_ptr<void> m_handle;
    mutable std::mutex m_mutex;
};

} // namespace faultline
