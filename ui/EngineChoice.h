#pragma once

#include <QComboBox>

namespace faultline {

class InvestigationDocument;
class ModelAccess;
class StageController;

/// The built-in engine, each bare formula, and each of the user's models; then the same with memory off.
class EngineChoice : public QComboBox {
    Q_OBJECT

public:
    EngineChoice(InvestigationDocument& document, ModelAccess& modelAccess, StageController& stages,
                 QAction* showModels);

private:
    void refill();
    void showChosen();
    void choose(int index);

    InvestigationDocument& m_document;
    ModelAccess& m_modelAccess;
    StageController& m_stages;
    QAction* m_showModels;
};

} // namespace faultline
