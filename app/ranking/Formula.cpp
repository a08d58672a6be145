#include "ranking/Formula.h"

#include <cmath>

namespace faultline {

double Formula::operator()(const Counts& counts) const
{
    return counts.failingRuns ? compute(counts.failingRuns, counts.passingRuns, counts.failing, counts.passing) : 0;
}

std::span<const Formula> formulas()
{
    // Each ends in one division of whole numbers, so that equal ratios give equal scores and stay ties.
    static const Formula all[] = {
        {"ochiai", "Ochiai",
         [](double ef, double ep, double f, double) { return std::sqrt(ef * ef / (f * (ef + ep))); }},
        {"tarantula", "Tarantula",
         [](double ef, double ep, double f, double p) { return ep == 0 ? 1 : ef * p / (ef * p + ep * f); }},
        // The perfect suspect divides by zero. It gets just more than any other can have.
        {"dstar", "DStar",
         [](double ef, double ep, double f, double) { return ep + f == ef ? f * f + 1 : ef * ef / (ep + f - ef); }},
        {"barinel", "Barinel", [](double ef, double ep, double, double) { return ef / (ef + ep); }},
        {"naish2", "Naish2", [](double ef, double ep, double, double p) { return (ef * (p + 1) - ep) / (p + 1); }},
        {"gp13", "GP13", [](double ef, double ep, double, double) { return ef * (2 * ep + ef + 1) / (2 * ep + ef); }},
        {"jaccard", "Jaccard", [](double ef, double ep, double f, double) { return ef / (f + ep); }},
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
