#pragma once

#include <QWidget>

namespace faultline {

class InvestigationDocument;

/// The second stage: what was kept, for the user to keep more or drop some.
class CondensationPane : public QWidget {
    Q_OBJECT

public:
    explicit CondensationPane(InvestigationDocument& document);
};

} // namespace faultline
