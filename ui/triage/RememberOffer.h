#pragma once

#include "common/Banner.h"

namespace faultline {

class InvestigationDocument;

/// Offers to turn what the user has just ruled out into a memory entry, until they do something else.
class RememberOffer : public Banner {
    Q_OBJECT

public:
    explicit RememberOffer(InvestigationDocument& document);
};

} // namespace faultline
