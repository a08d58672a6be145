#pragma once

#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QLabel;

namespace faultline {

class InvestigationDocument;
class ItemList;
class Legend;
class SourcePreview;
class SuspectListModel;
class Treemap;

/// The treemap with its leaders, and beside it the source of the chosen tile.
class HeatmapPage : public QWidget {
    Q_OBJECT

public:
    explicit HeatmapPage(InvestigationDocument& document);

Q_SIGNALS:
    /// The user wants to go on at the selection, on the triage page.
    void sourceRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeMapSide();
    void load();
    void showTrail();
    void showView();
    void followSelection();

    InvestigationDocument& m_document;
    QBoxLayout* m_trail;
    QButtonGroup* m_views;
    Treemap* m_map;
    Legend* m_legend;
    SuspectListModel* m_leaders;
    ItemList* m_list;
    QLabel* m_path;
    SourcePreview* m_source;
};

} // namespace faultline
