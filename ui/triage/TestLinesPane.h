#pragma once

#include "evidence/Location.h"
#include "session/Job.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace faultline {

class InvestigationDocument;
class ItemList;
class RowsModel;

/// What the chosen test ran, alone or against its nearest passing test. While it shows, so does the source.
class TestLinesPane : public QWidget {
    Q_OBJECT

public:
    explicit TestLinesPane(InvestigationDocument& document);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();

    InvestigationDocument& m_document;
    Job m_job;
    QList<Location> m_places;
    QLabel* m_title;
    QCheckBox* m_compares;
    RowsModel* m_rows;
    ItemList* m_list;
};

} // namespace faultline
