#pragma once

#include "support/Tr.h"

#include <QStringList>

#include <array>

namespace faultline {

/// MemFL's five steps, each of which has guidance of its own.
enum class PromptStep { Review, Classes, Shortlist, Methods, Confirmation };
inline constexpr std::array allSteps = {PromptStep::Review, PromptStep::Classes, PromptStep::Shortlist,
                                        PromptStep::Methods, PromptStep::Confirmation};

/// In the order of PromptStep. They also name the prompts' files.
inline const QStringList stepIds = {"review", "classes", "shortlist", "methods", "confirmation"};

inline QString nameOf(PromptStep step)
{
    switch (step) {
    case PromptStep::Review:
        return Tr::tr("Bug review");
    case PromptStep::Classes:
        return Tr::tr("Classes");
    case PromptStep::Shortlist:
        return Tr::tr("Shortlist");
    case PromptStep::Methods:
        return Tr::tr("Methods");
    case PromptStep::Confirmation:
        return Tr::tr("Confirmation");
    }
    return {};
}

/// Dynamic memory as prompts get it: each step's pieces of advice.
using Guidance = std::array<QStringList, allSteps.size()>;
/// The most of a prompt that one step's guidance may take.
inline constexpr int guidanceTokens = 600;

} // namespace faultline
