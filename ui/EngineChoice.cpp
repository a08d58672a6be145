#include "EngineChoice.h"

#include "session/InvestigationDocument.h"
#include "session/ModelAccess.h"
#include "session/StageController.h"
#include "support/Text.h"

#include <QAction>

namespace faultline {
namespace {

constexpr int withoutMemoryRole = Qt::UserRole + 1;

} // namespace

EngineChoice::EngineChoice(InvestigationDocument& document, ModelAccess& modelAccess, StageController& stages,
                           QAction* showModels)
    : m_document(document), m_modelAccess(modelAccess), m_stages(stages), m_showModels(showModels)
{
    setObjectName("engineChoice");
    setSizeAdjustPolicy(AdjustToContents);
    setMaxVisibleItems(20);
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
    const auto addWithoutMemory = [this](const QString& engine, const QVariant& profile) {
        addItem(tr("%1, memory off").arg(engine), profile);
        setItemData(count() - 1, true, withoutMemoryRole);
    };
    addWithoutMemory(tr("Built-in"), {});
    for (const Profile& profile : m_modelAccess.profiles())
        addWithoutMemory(elided(profile.name, 30), profile.id);
    addItem(tr("Set up a model…"));
    showChosen();
}

void EngineChoice::showChosen()
{
    const EngineSettings settings =
        m_document.investigation() ? m_document.investigation()->settings() : EngineSettings();
    if (settings.engine == Engine::Spectrum)
        return setCurrentIndex(int(settings.formula - formulas().data()) + 1);
    const QVariant profile = usesModel(settings.engine) ? settings.profile : QVariant();
    for (int index = 0; index < count(); ++index) {
        if (itemData(index) == profile && itemData(index, withoutMemoryRole).toBool() != settings.usesMemory)
            return setCurrentIndex(index);
    }
    setPlaceholderText(settings.profile.isEmpty() ? tr("A recorded model") : tr("A removed model"));
    setCurrentIndex(-1);
}

void EngineChoice::choose(int index)
{
    if (index == count() - 1) {
        showChosen();
        return m_showModels->trigger();
    }
    EngineSettings settings = m_document.investigation()->settings();
    settings.usesMemory = !itemData(index, withoutMemoryRole).toBool();
    if (itemData(index).isValid()) {
        m_document.setSettings(settings);
        return m_stages.useModel(itemData(index).toString());
    }
    const bool isFormula = index > 0 && settings.usesMemory;
    settings.engine = isFormula ? Engine::Spectrum : Engine::Builtin;
    settings.formula = &formulas()[isFormula ? index - 1 : 0];
    m_document.setSettings(settings);
    m_stages.run(Stage::Condensation, Stage::Confirmation);
}

} // namespace faultline
