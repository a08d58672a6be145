#pragma once

#include <QWidget>

class QCheckBox;
class QLabel;

namespace faultline {

class InvestigationDocument;
class ItemList;
class RowsModel;

/// The recorded calls. The source shows the values of the one that is chosen.
class ValuesPane : public QWidget {
    Q_OBJECT

public:
    explicit ValuesPane(InvestigationDocument& document);

Q_SIGNALS:
    /// There are values where there were none.
    void filled();

private:
    void refresh();
    void showChosen();

    InvestigationDocument& m_document;
    QLabel* m_title;
    QCheckBox* m_shows;
    RowsModel* m_rows;
    ItemList* m_list;
};

} // namespace faultline
