#pragma once

#include "session/Job.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace faultline {

class FindBar;
class InvestigationDocument;
class Legend;
class SourceView;
struct SourceFile;

/// The source at the selected place, with its heat.
class SourcePane : public QWidget {
    Q_OBJECT

public:
    explicit SourcePane(InvestigationDocument& document);

    void openFind();

Q_SIGNALS:
    /// The user wants to say where the project's files are.
    void locateRequested();

private:
    void followSelection();
    void showMarks();
    void showTestLines();
    void showMessage(const QString& message, bool offersToLocate);

    InvestigationDocument& m_document;
    Job m_loading;
    const SourceFile* m_file = nullptr;
    QLabel* m_path;
    QStackedWidget* m_stack;
    SourceView* m_view;
    FindBar* m_find;
    Legend* m_legend;
    QLabel* m_message;
    QPushButton* m_locate;
};

} // namespace faultline
