#include "ranking/Formula.h"

#include <cmath>

namespace faultline {

double Formula::operator()(const Counts& counts) const
{
    return counts.failingRuns ? compute(counts.failingRuns, counts.passingRuns, counts.failing, counts.passing) : 0;
}

QString Formula::withNumbers(const Counts& counts) const
{
    return QString(spelled)
        .replace("ef", QString::number(counts.failingRuns))
        .replace("ep", QString::number(counts.passingRuns))
        .replace("nf", QString::number(counts.failing - counts.failingRuns))
        .replace("np", QString::number(counts.passing - counts.passingRuns));
}

std::span<const Formula> formulas()
{
    // Each ends in one division of whole numbers, so that equal ratios give equal scores and stay ties.
    static const Formula all[] = {
        {"ochiai", "Ochiai", "ef / √((ef + nf) × (ef + ep))",
         [](double ef, double ep, double f, double) { return std::sqrt(ef * ef / (f * (ef + ep))); }},
        {"tarantula", "Tarantula", "(ef / (ef + nf)) / (ef / (ef + nf) + ep / (ep + np))",
         [](double ef, double ep, double f, double p) { return ep == 0 ? 1 : ef * p / (ef * p + ep * f); }},
        // The perfect suspect divides by zero. It gets just more than any other can have.
        {"dstar", "DStar", "ef² / (ep + nf)",
         [](double ef, double ep, double f, double) { return ep + f == ef ? f * f + 1 : ef * ef / (ep + f - ef); }},
        {"barinel", "Barinel", "1 − ep / (ep + ef)",
         [](double ef, double ep, double, double) { return ef / (ef + ep); }},
        {"naish2", "Naish2", "ef − ep / (ep + np + 1)",
         [](double ef, double ep, double, double p) { return (ef * (p + 1) - ep) / (p + 1); }},
        {"gp13", "GP13", "ef × (1 + 1 / (2 × ep + ef))",
         [](double ef, double ep, double, double) { return ef * (2 * ep + ef + 1) / (2 * ep + ef); }},
        {"jaccard", "Jaccard", "ef / (ef + nf + ep)",
         [](double ef, double ep, double f, double) { return ef / (f + ep); }},
    };
    return all;
}

const Formula* findFormula(const QString& id)
{
    for (const Formula& formula : formulas()) {
        if (id.compare(QLatin1String(formula.id), Qt::CaseInsensitive) == 0)
            return &formula;
    }
    return nullptr;
}

} // namespace faultline
