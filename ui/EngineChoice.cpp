#include "EngineChoice.h"

#include "session/InvestigationDocument.h"
#include "session/ModelAccess.h"
#include "session/StageController.h"
#include "support/Text.h"

#include <QAction>

namespace faultline {

EngineChoice::EngineChoice(InvestigationDocument& document, ModelAccess& modelAccess, StageController& stages,
                           QAction* showModels)
    : m_document(document), m_modelAccess(modelAccess), m_stages(stages), m_showModels(showModels)
{
    setObjectName("engineChoice");
    setSizeAdjustPolicy(AdjustToContents);
    setMaxVisibleItems(20);
    setPlaceholderText(tr("A removed model"));
    refill();
    connect(this, &QComboBox::activated, this, &EngineChoice::choose);
    connect(&document, &InvestigationDocument::changed, this, &EngineChoice::showChosen);
    connect(&modelAccess, &ModelAccess::profilesChanged, this, &EngineChoice::refill);
}

void EngineChoice::refill()
{
    clear();
    addItem(tr("Built-in"));
    for (const Formula& formula : formulas())
        addItem(tr("%1 formula only").arg(formula.name));
    for (const Profile& profile : m_modelAccess.profiles())
        addItem(tr("With a model: %1").arg(elided(profile.name, 30)), profile.id);
    addItem(tr("Set up a model…"));
    showChosen();
}

void EngineChoice::showChosen()
{
    const EngineSettings settings =
        m_document.investigation() ? m_document.investigation()->settings() : EngineSettings();
    if (usesModel(settings.engine))
        setCurrentIndex(findData(settings.profile));
    else if (settings.engine == Engine::Spectrum)
        setCurrentIndex(int(settings.formula - formulas().data()) + 1);
    else
        setCurrentIndex(0);
}

void EngineChoice::choose(int index)
{
    if (index == count() - 1) {
        showChosen();
        return m_showModels->trigger();
    }
    if (itemData(index).isValid())
        return m_stages.useModel(itemData(index).toString());
    EngineSettings settings = m_document.investigation()->settings();
    settings.engine = index == 0 ? Engine::Builtin : Engine::Spectrum;
    settings.formula = &formulas()[std::max(index - 1, 0)];
    m_document.setSettings(settings);
    m_stages.run(Stage::Condensation, Stage::Confirmation);
}

} // namespace faultline
