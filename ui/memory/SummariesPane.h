#pragma once

#include "memory/Summary.h"
#include "session/Job.h"
#include "session/ModelConnection.h"
#include "session/WriteQueue.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace faultline {

class InvestigationDocument;
class ItemList;
class MemoryDocument;
class ModelAccess;
class RowsModel;

/// Static memory: the project's and each class's summary, to read, edit, or have a model write.
class SummariesPane : public QWidget {
    Q_OBJECT

public:
    SummariesPane(InvestigationDocument& document, MemoryDocument& memory, ModelAccess& modelAccess);
    ~SummariesPane() override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void load();
    void refill();
    void showSummary(int index);
    void showState();
    /// Saves the edit, if there is one.
    void save();
    void change(const std::optional<Summary>& edited);
    /// The open investigation's model; null if it has none.
    const Profile* profile() const;
    void estimate(std::vector<ClassRef> subjects, bool redoes);
    void write(const std::vector<ClassRef>& subjects, bool redoes, const QString& sample);

    InvestigationDocument& m_document;
    MemoryDocument& m_memory;
    ModelAccess& m_modelAccess;
    ModelConnection m_connection;
    Job m_job;
    WriteQueue m_writes;
    /// Keeps the subjects' files alive.
    std::shared_ptr<const SourceIndex> m_sources;
    std::vector<ClassRef> m_subjects;
    std::vector<Summary> m_summaries;
    /// Into those, for each row and for the editor.
    std::vector<int> m_listed;
    int m_shown = -1;
    /// Edits that could not be saved, by index.
    QMap<int, Summary> m_unsaved;
    std::function<void()> m_start;
    RowsModel* m_rows;
    ItemList* m_list;
    QLineEdit* m_filter;
    QLabel* m_title;
    QLabel* m_origin;
    QLineEdit* m_brief;
    QPlainTextEdit* m_detail;
    QLabel* m_status;
    QPushButton* m_save;
    QPushButton* m_revert;
    QPushButton* m_writeOne;
    QPushButton* m_writeAll;
    QPushButton* m_confirm;
    QPushButton* m_cancel;
};

} // namespace faultline
