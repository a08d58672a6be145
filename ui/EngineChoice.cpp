#include "EngineChoice.h"

#include "session/Session.h"
#include "support/Text.h"

#include <QAction>

namespace faultline {

EngineChoice::EngineChoice(Session& session, QAction* showModels) : m_session(session), m_showModels(showModels)
{
    setObjectName("engineChoice");
    setSizeAdjustPolicy(AdjustToContents);
    setMaxVisibleItems(20);
    setPlaceholderText(tr("A removed model"));
    refill();
    connect(this, &QComboBox::activated, this, &EngineChoice::choose);
    connect(&session, &Session::stagesChanged, this, &EngineChoice::showChosen);
    connect(&session.modelAccess(), &ModelAccess::profilesChanged, this, &EngineChoice::refill);
}

void EngineChoice::refill()
{
    clear();
    addItem(tr("Built-in"));
    for (const Formula& formula : formulas())
        addItem(tr("%1 formula only").arg(formula.name));
    for (const Profile& profile : m_session.modelAccess().profiles())
        addItem(tr("With a model: %1").arg(elided(profile.name, 30)), profile.id);
    addItem(tr("Set up a model…"));
    showChosen();
}

void EngineChoice::showChosen()
{
    const Choices choices = m_session.investigation() ? m_session.investigation()->choices() : Choices();
    setCurrentIndex(usesModel(choices.engine)            ? findData(choices.profile)
                    : choices.engine == Engine::Spectrum ? int(choices.formula - formulas().data()) + 1
                                                         : 0);
}

void EngineChoice::choose(int index)
{
    if (index == count() - 1) {
        showChosen();
        return m_showModels->trigger();
    }
    if (itemData(index).isValid())
        return m_session.useModel(itemData(index).toString());
    Choices choices = m_session.investigation()->choices();
    choices.engine = index == 0 ? Engine::Builtin : Engine::Spectrum;
    choices.formula = &formulas()[std::max(index - 1, 0)];
    m_session.choose(choices);
    m_session.run(Stage::Condensation, Stage::Confirmation);
}

} // namespace faultline
