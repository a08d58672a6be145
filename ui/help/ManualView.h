#pragma once

#include <QTextBrowser>

namespace faultline {

/// Shows the manual that is built into the program. It opens nothing else.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    ManualView();

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
};

} // namespace faultline
