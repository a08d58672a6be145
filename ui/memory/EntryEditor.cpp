#include "memory/EntryEditor.h"

#include "common/Form.h"
#include "common/Widgets.h"
#include "memory/EntryWarnings.h"
#include "memory/TargetsField.h"
#include "session/MemoryDocument.h"
#include "support/Text.h"

#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QSettings>
#include <QSpinBox>

namespace faultline {

EntryEditor::EntryEditor(MemoryDocument& memory)
    : m_memory(memory), m_form(new Form), m_title(plainLabel({}, "heading")), m_notice(wrappedLabel({}, "notice")),
      m_unknownNames(wrappedLabel({}, "notice")), m_conditions(wrappedLabel({}, "dim")),
      m_save(button(tr("Save as Proposal"), "saveEntry")),
      m_approve(primaryButton(tr("Save and Approve"), "saveAndApprove"))
{
    auto* step = new QComboBox;
    step->setObjectName("entryStep");
    for (const PromptStep each : allSteps)
        step->addItem(nameOf(each));
    auto* text = new QPlainTextEdit;
    text->setObjectName("entryText");
    text->setTabChangesFocus(true);
    text->setPlaceholderText(tr(
        "What should whoever hunts the next bug know? It is shown in the review, and a model reads it at its step."));
    text->setFixedHeight(5 * fontMetrics().lineSpacing() + 10);
    m_form->rows().addRow(tr("Step"), step);
    m_form->rows().addRow(tr("Text"), column({text, m_unknownNames}, {}, 3));
    m_unknownNames->setObjectName("entryTextUnmatched");
    m_unknownNames->hide();
    m_form->onReload([this, step, text] {
        const QSignalBlocker notAnEdit(text);
        step->setCurrentIndex(int(m_advice.step));
        text->setPlainText(m_advice.text);
    });
    addRuleFields();
    QPushButton* discard = button(tr("Discard"), "discardEntry");
    m_notice->setObjectName("editorNotice");
    m_notice->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_save->setShortcut(Qt::CTRL | Qt::Key_S);
    m_save->setToolTip(tr("Save it for review (Ctrl+S)"));
    m_approve->setShortcut(Qt::CTRL | Qt::Key_Return);
    m_approve->setToolTip(tr("Save it and put it in force (Ctrl+Enter)"));
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(widgetWith(column({m_title, m_notice, m_form, nullptr}, {14, 6, 14, 12}, 10)));
    setLayout(column({row({m_approve, m_save, nullptr, discard}, headerMargins), {scroller, 1}}, {}, 0));
    passFocus(this, text);

    connect(step, &QComboBox::activated, this, [this](int index) {
        m_advice.step = PromptStep(index);
        keepDraft();
    });
    connect(text, &QPlainTextEdit::textChanged, this, [this, text] {
        m_advice.text = text->toPlainText().trimmed();
        checkText();
        keepDraft();
    });
    connect(m_form, &Form::edited, this, &EntryEditor::keepDraft);
    connect(m_save, &QPushButton::clicked, this, [this] { save(false); });
    connect(m_approve, &QPushButton::clicked, this, [this] { save(true); });
    connect(discard, &QPushButton::clicked, this, &EntryEditor::end);
    connect(&memory, &MemoryDocument::opened, this, &EntryEditor::restoreDraft);
    connect(&memory, &MemoryDocument::entriesChanged, this, &EntryEditor::refresh);
    connect(&memory, &MemoryDocument::failed, this, [this] {
        m_isSaving = false;
        refresh();
    });
}

void EntryEditor::addRuleFields()
{
    Rule& rule = m_advice.rule;
    QFormLayout& rows = m_form->rows();
    const QString any = tr("any; * stands for any text");
    m_form->addHeading(tr("Only when the failure matches"));
    rows.addRow(tr("Test"), m_form->text("ruleTest", rule.test, any));
    rows.addRow(tr("Exception"), m_form->text("ruleException", rule.exception, any));
    rows.addRow(tr("Message"), m_form->text("ruleMessage", rule.message, any));
    rows.addRow(tr("Frame"), m_form->text("ruleFrame", rule.frame, any));
    rows.addRow({}, m_conditions);
    m_form->addHeading(tr("Rule for the built-in engine"));
    addTargetsRow(tr("Raise"), "ruleRaise", rule.raise);
    addTargetsRow(tr("Lower"), "ruleLower", rule.lower);
    QDoubleSpinBox* factor = m_form->real("ruleFactor", rule.factor, 1e6);
    factor->setMinimum(1);
    factor->setDecimals(1);
    factor->setSingleStep(5);
    rows.addRow(tr("By a factor of"), factor);
    addTargetsRow(tr("Test plumbing"), "rulePlumbing", rule.plumbing);
    rows.addRow(tr("Classes to keep"), m_form->whole("ruleClasses", rule.keepClasses, 0, 1000, tr("as usual")));
    rows.addRow(tr("Methods to keep"), m_form->whole("ruleMethods", rule.keepMethods, 0, 1000, tr("as usual")));
}

void EntryEditor::addTargetsRow(const QString& label, const char* name, QStringList& targets)
{
    auto* field = new TargetsField(name, label);
    m_targets << field;
    m_form->rows().addRow(label, field);
    m_form->onReload([field, &targets] { field->setTargets(targets); });
    connect(field, &TargetsField::edited, this, [this, &targets](const QStringList& typed) {
        targets = typed;
        keepDraft();
    });
}

void EntryEditor::edit(const Entry& entry)
{
    m_id = entry.id;
    m_fromBugs = entry.origin.bugs;
    m_fingerprint = fingerprintOf(entry.source.toUtf8());
    m_advice = entry.latest();
    begin();
    setFocus();
}

void EntryEditor::begin()
{
    m_isEditing = true;
    m_isSaving = false;
    const auto setNames = [this](const std::shared_ptr<const CodeNames>& names) {
        for (TargetsField* field : std::as_const(m_targets))
            field->setNames(names);
        m_names = names;
        checkText();
    };
    setNames(nullptr);
    m_reading.start(
        [folder = m_memory.folder()](const Task& task) {
            return std::make_shared<const CodeNames>(SourceIndex(folder, task), task);
        },
        setNames);
    m_form->reload();
    refresh();
}

void EntryEditor::checkText()
{
    m_checking.start(
        [names = m_names, text = m_advice.text](const Task&) {
            QStringList lines;
            for (const QString& name : names ? codeQuotedIn(text) : QStringList()) {
                if (names->reachOf(name).files == 0)
                    lines << names->describe(name);
            }
            return lines.join('\n');
        },
        [this](const QString& told) { showIfAny(m_unknownNames, told); });
}

void EntryEditor::end()
{
    QSettings().remove(settingsKey());
    m_isEditing = false;
    Q_EMIT stateChanged();
}

QString EntryEditor::settingsKey() const
{
    return "drafts/" + fingerprintOf(m_memory.folder().toUtf8());
}

void EntryEditor::keepDraft()
{
    if (!m_isEditing)
        return;
    QSettings().setValue(settingsKey(), QVariantMap{{"version", 1},
                                                    {"id", m_id},
                                                    {"bugs", m_fromBugs},
                                                    {"fingerprint", m_fingerprint},
                                                    {"step", stepIds[int(m_advice.step)]},
                                                    {"text", m_advice.text},
                                                    {"rule", m_advice.rule.toFields({})}});
    refresh();
}

void EntryEditor::restoreDraft()
{
    const QVariantMap kept = QSettings().value(settingsKey()).toMap();
    if (kept.isEmpty()) {
        m_isEditing = false;
        return Q_EMIT stateChanged();
    }
    m_id = kept["id"].toString();
    m_fromBugs = kept["bugs"].toStringList();
    m_fingerprint = kept["fingerprint"].toString();
    m_advice = {PromptStep(std::max<qsizetype>(0, stepIds.indexOf(kept["step"].toString()))), kept["text"].toString(),
                Rule::fromFields(kept["rule"].toMap())};
    begin();
}

Entry EntryEditor::draft() const
{
    Entry entry = m_memory.entry(m_id) ? *m_memory.entry(m_id) : Entry{.origin = {.bugs = m_fromBugs}};
    entry.edit(m_advice, {});
    return entry;
}

void EntryEditor::refresh()
{
    if (!m_isEditing)
        return;
    const Entry* onDisk = m_memory.entry(m_id);
    QString notice;
    if (!m_id.isEmpty() && m_memory.isLoaded() && !m_isSaving) {
        if (!onDisk)
            notice = tr("Its file has gone or cannot be read. Saving makes a new entry, and leaves that file alone.");
        else if (fingerprintOf(onDisk->source.toUtf8()) != m_fingerprint)
            notice = tr("It has changed on disk meanwhile. If you save, this version moves to its history:") + '\n' +
                     elided(onDisk->latest().inWords(), 600);
    }
    m_conditions->setText(describeConditions(m_advice.rule, m_memory.solved()));
    m_conditions->setVisible(!m_conditions->text().isEmpty());
    showIfAny(m_notice, notice);
    m_title->setText(m_id.isEmpty() ? tr("New entry") : tr("Editing %1").arg(m_id));
    const bool maySave = m_memory.isLoaded() && !m_isSaving && (!m_advice.text.isEmpty() || m_advice.rule.hasEffect());
    m_save->setEnabled(maySave);
    m_approve->setEnabled(maySave);
    Q_EMIT stateChanged();
}

void EntryEditor::save(bool approves)
{
    const Entry entry =
        m_memory.entry(m_id) ? *m_memory.entry(m_id) : Entry{.id = Entry::newId(), .origin = {.bugs = m_fromBugs}};
    m_isSaving = true;
    refresh();
    m_memory.revise(
        entry.source.isEmpty() ? tr("Add") : tr("Edit"), {entry},
        [advice = m_advice, approves](Entry& each, const QString& by) {
            if (each.source.isEmpty())
                each = Entry::propose(advice, {.by = by, .bugs = each.origin.bugs}, each.id);
            each.edit(advice, by);
            if (approves)
                each.approve(by);
        },
        [this, id = entry.id, advice = m_advice] {
            m_isSaving = false;
            // What was typed while the file was being written stays in the editor.
            if (advice != m_advice && m_memory.entry(id)) {
                m_id = id;
                m_fingerprint = fingerprintOf(m_memory.entry(id)->source.toUtf8());
                return keepDraft();
            }
            end();
            Q_EMIT saved(id);
        });
}

} // namespace faultline
