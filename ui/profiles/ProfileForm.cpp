#include "profiles/ProfileForm.h"

#include "common/Widgets.h"
#include "llm/Api.h"
#include "llm/Conversation.h"
#include "llm/Keys.h"
#include "llm/TrackRecord.h"
#include "profiles/ServerPanel.h"
#include "support/Text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QSpinBox>

namespace faultline {

ProfileForm::ProfileForm() : m_server(new ServerPanel), m_status(wrappedLabel()), m_about(wrappedLabel({}, "dim"))
{
    m_status->setObjectName("connectionStatus");
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    rows().addRow(m_about);
    rows().addRow(tr("Name"), text("profileName", m_profile.name));
    addConnection();
    addLimits();
    connect(this, &Form::edited, this, &ProfileForm::adapt);
    connect(&m_job, &Job::failed, m_status, &QLabel::setText);
    connect(&m_job, &Job::progressed, m_status, &QLabel::setText);
}

void ProfileForm::addConnection()
{
    const auto add = [this](QList<QWidget*>& group, const QString& label, QWidget* field) {
        field->setAccessibleName(label);
        rows().addRow(label, field);
        group << field;
    };
    rows().addRow(m_endpointLabel = plainLabel({}), m_endpoint = text("profileEndpoint", m_profile.endpoint));
    m_endpointLabel->setBuddy(m_endpoint);

    QLineEdit* file = text("serverModel", m_profile.serverModel, tr("A GGUF file, or a hub name as USER/REPOSITORY"));
    QPushButton* browse = button(tr("Browse…"), "browseModel");
    add(m_forManaged, tr("Model file"), widgetWith(row({file, browse})));
    add(m_forManaged, tr("Program"), text("serverProgram", m_profile.serverProgram, "llama-server"));
    add(m_forManaged, tr("Server"), m_server);
    connect(browse, &QPushButton::clicked, this, [this, file] {
        auto* dialog = new QFileDialog(this, tr("Choose a Model"), {}, tr("Models (*.gguf)"));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QFileDialog::fileSelected, file, &QLineEdit::setText);
        dialog->open();
    });

    m_key = new QLineEdit;
    m_key->setObjectName("profileKey");
    m_key->setEchoMode(QLineEdit::Password);
    QPushButton* forget = button(tr("Forget Key"), "forgetKey");
    add(m_forOthers, tr("Key"), widgetWith(row({m_key, forget})));
    connect(m_key, &QLineEdit::editingFinished, this, [this] {
        if (!m_key->text().trimmed().isEmpty())
            saveKey();
    });
    connect(forget, &QPushButton::clicked, this, [this] {
        m_key->clear();
        saveKey();
    });

    m_model = new QComboBox;
    m_model->setEditable(true);
    m_model->setInsertPolicy(QComboBox::NoInsert);
    m_model->setLineEdit(text("profileModel", m_profile.model, tr("Not needed if the server has only one")));
    m_model->setObjectName("modelList");
    m_model->setCompleter(nullptr);
    QPushButton* list = button(tr("List Models"), "listModels");
    add(m_forOthers, tr("Model"), widgetWith(row({{m_model, 1}, list})));
    connect(list, &QPushButton::clicked, this, &ProfileForm::listModels);

    add(m_forOthers, tr("Headers"),
        text("profileHeaders", m_profile.headers, tr("Seldom needed. Name: value; Name: value")));

    QPushButton* test = button(tr("Test Connection"), "testConnection");
    test->setToolTip(tr("Sends one short request, with nothing of any project in it"));
    add(m_forServers, QString(), widgetWith(row({test, {m_status, 1}}, {}, 10)));
    connect(test, &QPushButton::clicked, this, &ProfileForm::testConnection);
}

void ProfileForm::addLimits()
{
    const auto add = [this](const QString& label, QWidget* field, const QString& unit, bool isForServers = true) {
        field->setAccessibleName(label);
        QWidget* line = widgetWith(row({field, {wrappedLabel(unit, "dim"), 1}}, {}, 10));
        rows().addRow(label, line);
        if (isForServers)
            m_forServers << line;
    };
    addHeading(tr("Use"));
    QSpinBox* context = whole("profileContext", m_profile.contextTokens, 0, 10000000, tr("automatic"));
    context->setSingleStep(Profile::leastContext);
    add(tr("Context"), context, tr("tokens, from 4,096. Prompts are trimmed to fit"), false);
    add(tr("Weight"), real("profileWeight", m_profile.weight, 1),
        tr("how far it is believed. Above 0.5 its order leads, so keep it lower for a small model"), false);
    rows().addRow(QString(), m_record = wrappedLabel({}, "dim"));
    m_record->setObjectName("trackRecord");
    rows().addRow(QString(), check("profileSummaries", m_profile.writesSummaries,
                                   tr("Write the class summaries that a bug needs")));
    add(tr("Requests at once"), whole("profileConcurrency", m_profile.concurrency, 1, 16), {});
    add(tr("Time limit"), whole("profileTimeout", m_profile.timeoutSeconds, 1, 7200), tr("seconds for one request"));
    add(tr("Prompt price"), real("promptPrice", m_profile.promptPrice, 10000, tr("not set")),
        tr("dollars for a million tokens"));
    add(tr("Reply price"), real("replyPrice", m_profile.replyPrice, 10000, tr("not set")),
        tr("dollars for a million tokens"));
    add(tr("Spending cap"), real("maxCost", m_profile.maxCost, 10000, tr("no cap")),
        tr("dollars for one investigation. It needs the prices"));
    QSpinBox* tokens = whole("maxTokens", m_profile.maxTokens, 0, 1000000000, tr("no cap"));
    tokens->setSingleStep(50000);
    add(tr("Token cap"), tokens, tr("tokens for one investigation"));
}

void ProfileForm::setProfile(const Profile& profile)
{
    m_job.cancel();
    m_status->clear();
    m_key->clear();
    m_profile = profile;
    {
        const QSignalBlocker notAnEdit(m_model->lineEdit());
        m_model->clear();
    }
    reload();
    adapt();
}

void ProfileForm::adapt()
{
    const bool isServer = m_profile.isServer();
    for (const auto& [group, isShown] :
         {std::pair(m_forServers, !m_profile.isExchange()), std::pair(m_forManaged, m_profile.isManaged),
          std::pair(m_forOthers, isServer && !m_profile.isManaged)}) {
        for (QWidget* field : group)
            rows().setRowVisible(field, isShown);
    }
    m_server->setProfile(m_profile);
    const TrackRecord record = TrackRecord::of(m_profile);
    rows().setRowVisible(m_record, record.bugs > 0);
    m_record->setText(tr("In %n solved bug(s) it differed from the built-in engine, and it was right in %1. That makes "
                         "its weight %2.",
                         nullptr, record.bugs)
                          .arg(grouped(record.right), QLocale().toString(weightOf(m_profile), 'f', 2)));
    m_endpointLabel->setText(m_profile.isCommand() ? tr("Command") : tr("Endpoint"));
    m_endpoint->setPlaceholderText(m_profile.isCommand() ? QString()
                                   : isServer            ? Profile{.provider = m_profile.provider}.url().toString()
                                              : tr("A folder for the prompts and replies; by default Faultline's own"));
    m_about->setText(
        !m_profile.problem().isEmpty() ? m_profile.problem()
        : m_profile.isCommand() ? tr("This command gets each prompt, once you have agreed for each project. It runs as "
                                     "you, in an empty folder, so keep the assistant's tools switched off.")
        : !isServer ? tr("You carry each prompt to a chat assistant, and its reply back. Faultline sends nothing.")
        : m_profile.isRemote()
            ? tr("Code goes to %1, once you have agreed for each project.").arg(m_profile.destination())
            : tr("Requests go to a server on this machine."));
    const Api* api = apiFor(m_profile.provider);
    m_key->setPlaceholderText(m_profile.keyOrigin == m_profile.origin() ? tr("Saved. Type a new one to replace it")
                              : m_profile.isProvidersOwn() && api && api->keyVariable()
                                  ? tr("Kept in the keychain; otherwise %1 is used").arg(api->keyVariable())
                                  : tr("If the server needs one. It is kept in the keychain"));
}

void ProfileForm::saveKey()
{
    const QString key = m_key->text().trimmed();
    m_key->clear();
    m_profile.keyOrigin = key.isEmpty() ? QString() : m_profile.origin();
    Q_EMIT edited();
    storeKey(m_profile.origin(), key, this, [this](const QString& problem) {
        if (!problem.isEmpty() && !m_job.isRunning())
            m_status->setText(
                tr("The keychain cannot be used (%1), so the key lasts until Faultline closes.").arg(problem));
    });
}

void ProfileForm::withProvider(const std::function<void(std::shared_ptr<Provider>)>& use)
{
    m_status->setText(tr("Asking %1…").arg(m_profile.isServer() ? m_profile.origin() : m_profile.title()));
    Profile uncached = m_profile;
    uncached.usesCache = false;
    findKey(uncached, this, [this, uncached, use](const QString& key) {
        try {
            if (uncached.id == m_profile.id)
                use(makeProvider(uncached, key));
        } catch (const Error& error) {
            m_status->setText(error.message());
        }
    });
}

void ProfileForm::listModels()
{
    const auto show = [this](QStringList names) {
        const QString chosen = m_profile.model.isEmpty() && names.size() == 1 ? names.first() : m_profile.model;
        names.sort();
        m_model->clear();
        m_model->addItems(names);
        m_model->setCurrentIndex(int(names.indexOf(chosen)));
        m_model->setEditText(chosen);
        m_status->setText(tr("The server lists %n model(s).", nullptr, int(names.size())));
    };
    withProvider([this, show](const std::shared_ptr<Provider>& provider) {
        m_job.start([provider](const Task& task) { return provider->models(task); }, show);
    });
}

void ProfileForm::testConnection()
{
    withProvider([this](const std::shared_ptr<Provider>& provider) {
        m_job.start(
            [provider](const Task& task) {
                Conversation conversation(provider);
                conversation.ask({{"connection", {}, {}, "ready", 100, [](const QJsonObject&) { return true; }}}, task);
                const Transcript transcript = conversation.takeTranscript();
                if (!transcript.problems().isEmpty())
                    return transcript.problems().first();
                return tr("It works: a reply came in %1 s. Prompts are fitted to a context of %2 tokens.")
                    .arg(QString::number(transcript.seconds, 'f', 1), grouped(provider->capacity(task).contextTokens));
            },
            [this](const QString& verdict) { m_status->setText(verdict); });
    });
}

} // namespace faultline
