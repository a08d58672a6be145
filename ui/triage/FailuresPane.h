#pragma once

#include <QWidget>

namespace faultline {

class Session;

/// The failing tests.
class FailuresPane : public QWidget {
    Q_OBJECT

public:
    explicit FailuresPane(Session& session);
};

} // namespace faultline
