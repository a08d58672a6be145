#include "profiles/ModelsPage.h"

#include "common/ItemList.h"
#include "common/RowsModel.h"
#include "common/Widgets.h"
#include "profiles/ProfileForm.h"
#include "profiles/ServerPanel.h"
#include "session/InvestigationDocument.h"
#include "session/ModelAccess.h"
#include "session/StageController.h"
#include "support/Tr.h"
#include "workflows/Consent.h"

#include <QDateTime>
#include <QMenu>
#include <QScrollArea>

namespace faultline {
namespace {

QList<Profile> presets()
{
    constexpr double cost = 0.5;
    constexpr int tokens = 300000;
    const auto ofCommand = [](const QString& name, const QString& command) {
        return Profile{.name = name,
                       .provider = "command",
                       .endpoint = command,
                       .concurrency = 2,
                       .maxTokens = tokens,
                       .writesSummaries = false};
    };
    return {{.name = Tr::tr("Local model"),
             .endpoint = "http://127.0.0.1:8089",
             .timeoutSeconds = 900,
             .weight = Profile::smallWeight,
             .writesSummaries = false,
             .isManaged = true},
            {.name = "Ollama",
             .provider = "ollama",
             .concurrency = 1,
             .timeoutSeconds = 900,
             .weight = Profile::smallWeight},
            {.name = "OpenAI", .maxCost = cost, .maxTokens = tokens},
            {.name = "Anthropic", .provider = "anthropic", .maxCost = cost, .maxTokens = tokens},
            {.name = Tr::tr("OpenAI-compatible server"),
             .endpoint = "http://127.0.0.1:8080",
             .maxCost = cost,
             .maxTokens = tokens,
             .weight = Profile::localWeight},
            {.name = Tr::tr("Chat assistant"), .provider = "exchange", .writesSummaries = false},
            ofCommand("Claude Code", R"(claude -p --tools "" --strict-mcp-config --no-session-persistence)"),
            ofCommand("Codex", "codex exec --ephemeral --skip-git-repo-check --sandbox read-only -"),
            ofCommand("llm", "llm -n --no-stream")};
}

} // namespace

ModelsPage::ModelsPage(InvestigationDocument& document, ModelAccess& modelAccess, StageController& stages)
    : m_modelAccess(modelAccess), m_stages(stages), m_rows(new RowsModel(this)),
      m_list(new ItemList("profileList", tr("Models"))), m_form(new ProfileForm)
{
    m_list->setModel(m_rows);
    m_list->setEmptyText(tr("None yet."));
    QPushButton* forget = button(tr("Forget Consents"), "forgetConsents");
    forget->setToolTip(tr("Ask again before any project's code goes to a remote host"));
    QWidget* side =
        widgetWith(column({row({plainLabel(tr("Models"), "heading"), nullptr, makeAddButton()}, headerMargins),
                           {m_list, 1},
                           row({forget, nullptr}, headerMargins)},
                          {}, 0));
    side->setFixedWidth(280);

    QPushButton* use = primaryButton(tr("Use This Model"), "useModel");
    QPushButton* remove = button(tr("Remove"), "removeProfile");
    m_editor = widgetWith(column({m_form, row({use, nullptr, remove})}, {}, 16));
    m_introduction = widgetWith(
        column({plainLabel(tr("A language model is optional"), "heading"),
                wrappedLabel(tr(
                    "The built-in engine needs none. A model reviews the failure, reads the suspects and gives each a "
                    "hypothesis, and its opinion is joined with the built-in one. Add a model on this machine, a "
                    "hosted one, or a chat assistant that you copy prompts into."))}));
    QWidget* content = widgetWith(column({m_introduction, m_editor, nullptr}, {24, 14, 24, 14}));
    content->setMaximumWidth(780);
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidget(content);
    setLayout(row({side, divider(), {scroll, 1}}, {}, 0));
    passFocus(this, m_list);

    ModelAccess* access = &modelAccess;
    connect(access, &ModelAccess::profilesChanged, this, &ModelsPage::refill);
    connect(m_form, &Form::edited, this, [this, access] { access->save(m_form->profile()); });
    connect(m_list, &ItemList::rowChosen, this, [this, access](int row) { showProfile(access->profiles()[row].id); });
    connect(forget, &QPushButton::clicked, this, forgetConsents);
    connect(remove, &QPushButton::clicked, this, [this, access] {
        m_form->server().release(m_form->profile().id);
        access->remove(m_form->profile().id);
    });
    use->setToolTip(tr("Put the open investigation to this model"));
    needingInvestigation(use, document);
    connect(use, &QPushButton::clicked, this, [this] {
        m_stages.useModel(m_form->profile().id);
        Q_EMIT modelUsed();
    });
    refill();
}

QWidget* ModelsPage::makeAddButton()
{
    QPushButton* add = button(tr("Add"), "addProfile");
    auto* menu = new QMenu(add);
    const QStringList texts = {tr("A Local Model, Run by Faultline"),
                               "Ollama",
                               "OpenAI",
                               "Anthropic",
                               tr("An OpenAI-Compatible Server"),
                               tr("A Chat Assistant, by Copy and Paste"),
                               tr("The Command Line of %1").arg("Claude Code"),
                               tr("The Command Line of %1").arg("Codex"),
                               tr("The Command Line of %1").arg("llm")};
    for (const Profile& preset : presets()) {
        const qsizetype index = menu->actions().size();
        menu->addAction(texts[index], this,
                        [this, preset] {
                            Profile profile = preset;
                            // Profiles are listed by id, so this keeps them in the order of their making.
                            for (qint64 time = QDateTime::currentMSecsSinceEpoch();
                                 m_modelAccess.profile(profile.id = QString::number(time));)
                                ++time;
                            m_modelAccess.save(profile);
                            showProfile(profile.id);
                        })
            ->setObjectName(QString("preset%1").arg(index));
    }
    add->setMenu(menu);
    return add;
}

void ModelsPage::refill()
{
    const QList<Profile>& profiles = m_modelAccess.profiles();
    QList<RowsModel::Row> rows;
    for (const Profile& profile : profiles)
        rows << RowsModel::Row{profile.name, profile.isExchange()  ? tr("copy and paste")
                                             : profile.isCommand() ? profile.destination()
                                                                   : profile.origin()};
    m_rows->setRows(rows);
    m_editor->setVisible(!profiles.isEmpty());
    m_introduction->setVisible(profiles.isEmpty());
    if (!profiles.isEmpty())
        showProfile(m_modelAccess.profile(m_form->profile().id) ? m_form->profile().id : profiles.first().id);
}

void ModelsPage::showProfile(const QString& id)
{
    const Profile* profile = m_modelAccess.profile(id);
    m_list->showRow(int(profile - m_modelAccess.profiles().data()));
    if (*profile != m_form->profile())
        m_form->setProfile(*profile);
}

} // namespace faultline
