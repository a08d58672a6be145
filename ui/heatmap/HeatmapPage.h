#pragma once

#include <QWidget>

class QBoxLayout;
class QComboBox;

namespace faultline {

class InvestigationDocument;
class Legend;
class Treemap;

/// The treemap with its trail, colouring and legend.
class HeatmapPage : public QWidget {
    Q_OBJECT

public:
    explicit HeatmapPage(InvestigationDocument& document);

Q_SIGNALS:
    /// The selection has moved to a place that the user wants to read.
    void sourceRequested();

private:
    void showTrail();
    void showColouring();

    InvestigationDocument& m_document;
    QBoxLayout* m_trail;
    QComboBox* m_colouring;
    Treemap* m_map;
    Legend* m_legend;
};

} // namespace faultline
