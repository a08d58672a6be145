#pragma once

#include <QCoreApplication>

namespace faultline {

/// The translation context of all text that users see.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(faultline::Tr)
};

} // namespace faultline
