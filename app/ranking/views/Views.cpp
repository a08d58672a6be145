#include "ranking/views/Views.h"

#include "ranking/views/ViewWeights.h"
#include "support/Error.h"
#include "support/Files.h"

#include <Eigen/Core>

#include <cmath>
#include <numeric>

namespace faultline {
namespace {

constexpr qint64 largestViewsFile = 15 << 20;

using LayerMatrix = Eigen::Map<const Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>>;

LayerMatrix matrixOf(const ViewWeights::Layer& layer)
{
    return {layer.weights.data(), std::ssize(layer.biases), std::ssize(layer.weights) / std::ssize(layer.biases)};
}

Eigen::Map<const Eigen::VectorXf> biasesOf(const ViewWeights::Layer& layer)
{
    return {layer.biases.data(), std::ssize(layer.biases)};
}

/// Terms that the model does not know are passed over.
void embedTerms(const ViewWeights& weights, const std::string& terms, Eigen::Ref<Eigen::VectorXf> vector)
{
    vector.setZero();
    int known = 0;
    forEachTerm(terms, [&](QByteArrayView term) {
        const qsizetype row = weights.rowOfTerm.value(term, -1);
        if (row < 0)
            return;
        const auto* steps = reinterpret_cast<const qint8*>(weights.termSteps.data()) + row * weights.termWidth;
        vector +=
            Eigen::Map<const Eigen::VectorX<qint8>>(steps, weights.termWidth).cast<float>() * weights.termScales[row];
        ++known;
    });
    vector /= std::sqrt(float(std::max(known, 1)));
}

/// The hidden layer's sums, with a column for each statement.
Eigen::MatrixXf readInContext(const ViewWeights& weights, const ViewInputs& inputs)
{
    const Eigen::Index width = weights.termWidth;
    const Eigen::Index count = std::ssize(inputs.statements);
    Eigen::MatrixXf around = Eigen::MatrixXf::Zero(4 * width, count);
    auto own = around.topRows(width);
    for (Eigen::Index index = 0; index < count; ++index) {
        const ViewInputs::Statement& statement = inputs.statements[index];
        embedTerms(weights, statement.terms, own.col(index));
        if (statement.parent >= 0)
            around.col(index).tail(width) = own.col(statement.parent);
    }
    around.block(width, 1, width, count - 1) = own.leftCols(count - 1);
    around.block(2 * width, 0, width, count - 1) = own.rightCols(count - 1);

    Eigen::VectorXf method(2 * width);
    method.head(width) = own.rowwise().mean();
    embedTerms(weights, inputs.methodTerms, method.tail(width));
    const LayerMatrix matrix = matrixOf(weights.hidden);
    const Eigen::VectorXf shared = matrix.rightCols(2 * width) * method + biasesOf(weights.hidden);
    return (matrix.leftCols(4 * width) * around).colwise() + shared;
}

Eigen::MatrixXf applyLayer(const ViewWeights::Layer& layer, const Eigen::MatrixXf& inputs)
{
    return (matrixOf(layer) * inputs).colwise() + biasesOf(layer);
}

} // namespace

float StatementViews::score() const
{
    return std::accumulate(logOdds.begin(), logOdds.end(), 0.0F) / float(logOdds.size());
}

Views Views::load(const QString& path)
{
    return Views(parseFile(path, largestViewsFile,
                           [](QByteArray bytes) { return std::make_shared<const ViewWeights>(std::move(bytes)); }));
}

const Views& Views::shipped()
{
    static const Views views = load(":/builtin.views");
    return views;
}

std::vector<StatementViews> Views::score(MethodRef method, std::span<const int> lines) const
{
    const ViewInputs inputs = viewInputsOf(method);
    if (inputs.statements.empty())
        return std::vector<StatementViews>(lines.size());
    const std::vector<StatementViews> all = score(inputs);
    std::vector<StatementViews> chosen;
    for (const int line : lines) {
        const auto below = std::ranges::upper_bound(inputs.statements, line, {}, &ViewInputs::Statement::line);
        chosen.push_back(all[std::max<qsizetype>(below - inputs.statements.begin() - 1, 0)]);
    }
    return chosen;
}

std::vector<StatementViews> Views::score(const ViewInputs& inputs) const
{
    if (inputs.statements.empty())
        return {};
    const Eigen::MatrixXf hidden = readInContext(*m_weights, inputs).cwiseMax(0.0F);
    const Eigen::MatrixXf views = applyLayer(m_weights->views, hidden).array().tanh();
    const Eigen::MatrixXf outputs = applyLayer(m_weights->heads, views);
    std::vector<StatementViews> scores;
    for (const auto& output : outputs.colwise()) {
        StatementViews& statement = scores.emplace_back();
        std::copy_n(output.data(), statement.logOdds.size(), statement.logOdds.begin());
        const auto kinds = output.tail<faultKindNames.size()>();
        int likeliest = 0;
        const float highest = kinds.maxCoeff(&likeliest);
        statement.kind = FaultKind(likeliest);
        statement.kindChance = 1 / (kinds.array() - highest).exp().sum();
    }
    return scores;
}

} // namespace faultline
