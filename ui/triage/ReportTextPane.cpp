#include "triage/ReportTextPane.h"

#include "common/Widgets.h"
#include "session/InvestigationDocument.h"
#include "stages/FailurePage.h"
#include "support/Tr.h"

#include <QPlainTextEdit>

namespace faultline {

QWidget* makeReportTextPane(InvestigationDocument& document)
{
    QPlainTextEdit* viewer = textViewer("reportText", Tr::tr("The failure as it was reported"));
    viewer->setFrameShape(QFrame::NoFrame);
    viewer->setLineWrapMode(QPlainTextEdit::NoWrap);
    viewer->setPlaceholderText(Tr::tr("Choose a failure to read its report."));
    const auto refresh = [&document, viewer] {
        const Investigation& investigation = *document.investigation();
        const int test = document.shownTest();
        viewer->setPlainText(test < 0 ? QString() : reportedTextOf(investigation.wholeRun().evidence().tests[test]));
    };
    QObject::connect(&document, &InvestigationDocument::failuresChanged, viewer, refresh);
    QObject::connect(&document.selection(), &Selection::testChosen, viewer, refresh);
    return viewer;
}

} // namespace faultline
