#pragma once

#include "evidence/Location.h"
#include "session/Job.h"
#include "source/LineMark.h"
#include "triage/FileOnDisk.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace faultline {

class EditBar;
class EditController;
class FindBar;
class InvestigationDocument;
class Legend;
class SourceView;
struct SourceFile;

/// The source at the selected place, with its heat.
class SourcePane : public QWidget {
    Q_OBJECT

public:
    SourcePane(InvestigationDocument& document, EditController& edits);

    void openFind();
    void startEditing();
    /// As the file is on disk now; invalid if no source is shown.
    Location shownPlace() const;
    const QByteArray& shownText() const { return m_onDisk.text(); }

Q_SIGNALS:
    /// The user wants to say where the project's files are.
    void locateRequested();
    void placeShown();

private:
    void followSelection();
    void showText();
    void showMarks();
    /// They are numbered as the investigation has the file.
    void setMarks(std::vector<LineMark> marks);
    void showTestLines();
    void showMessage(const QString& message, bool offersToLocate);

    InvestigationDocument& m_document;
    Job m_loading;
    const SourceFile* m_file = nullptr;
    FileOnDisk m_onDisk;
    bool m_isCaretLeading = false;
    QLabel* m_path;
    QLabel* m_editedNote;
    QPushButton* m_edit;
    QStackedWidget* m_stack;
    SourceView* m_view;
    FindBar* m_find;
    EditBar* m_editBar;
    Legend* m_legend;
    QLabel* m_message;
    QPushButton* m_locate;
};

} // namespace faultline
