#pragma once

#include <QWidget>

namespace faultline {

class TestRunController;

/// The progress and the log of a run, under the pages.
class RunPanel : public QWidget {
    Q_OBJECT

public:
    explicit RunPanel(TestRunController& run);

    QSize sizeHint() const override { return {600, 170}; }
};

} // namespace faultline
