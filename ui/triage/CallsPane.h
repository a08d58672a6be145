#pragma once

#include "session/Job.h"
#include "source/Calls.h"

#include <QWidget>

namespace faultline {

class InvestigationDocument;

/// The callers and callees of the method at the selection. Choosing one goes there.
class CallsPane : public QWidget {
    Q_OBJECT

public:
    explicit CallsPane(InvestigationDocument& document);

Q_SIGNALS:
    void found();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeList(const char* name, const QString& title, QList<CallSite> Calls::*sites);
    void refresh();

    InvestigationDocument& m_document;
    Job m_job;

    Calls m_calls;
};

} // namespace faultline
