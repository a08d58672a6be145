#include "memory/TargetsField.h"

#include "common/Widgets.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>

namespace faultline {
namespace {

/// Completes what stands after the last comma.
class LastItemCompleter : public QCompleter {
public:
    LastItemCompleter(QAbstractItemModel* names, QLineEdit* field) : QCompleter(names, field), m_field(field)
    {
        setCaseSensitivity(Qt::CaseInsensitive);
        setFilterMode(Qt::MatchContains);
    }

    QStringList splitPath(const QString& text) const override { return {text.section(',', -1).trimmed()}; }

    QString pathFromIndex(const QModelIndex& index) const override
    {
        const QString earlier = m_field->text().left(m_field->text().lastIndexOf(',') + 1);
        return (earlier + ' ' + index.data().toString()).trimmed();
    }

private:
    const QLineEdit* m_field;
};

} // namespace

TargetsField::TargetsField(const char* objectName, const QString& accessibleName)
    : m_text(new QLineEdit), m_completions(new QStringListModel(this)), m_reach(wrappedLabel({}, "dim")),
      m_unmatched(wrappedLabel({}, "notice"))
{
    m_text->setObjectName(objectName);
    m_text->setAccessibleName(accessibleName);
    m_text->setPlaceholderText(tr("paths, classes or methods, with commas between"));
    m_text->setCompleter(new LastItemCompleter(m_completions, m_text));
    m_reach->setObjectName(QString(objectName) + "Reach");
    m_unmatched->setObjectName(QString(objectName) + "Unmatched");
    setLayout(column({m_text, m_reach, m_unmatched}, {}, 3));
    showReach();

    connect(m_text, &QLineEdit::textChanged, this, [this] {
        showReach();
        Q_EMIT edited(targets());
    });
}

QStringList TargetsField::targets() const
{
    QStringList targets;
    for (const QString& target : m_text->text().split(','))
        targets << target.trimmed();
    targets.removeAll(QString());
    return targets;
}

void TargetsField::setTargets(const QStringList& targets)
{
    const QSignalBlocker notAnEdit(m_text);
    m_text->setText(targets.join(", "));
    showReach();
}

void TargetsField::setNames(std::shared_ptr<const CodeNames> names)
{
    m_names = std::move(names);
    m_completions->setStringList(m_names ? m_names->all() : QStringList());
    showReach();
}

void TargetsField::showReach()
{
    const auto show = [this](const std::pair<QStringList, QStringList>& told) {
        for (const auto& [label, lines] : {std::pair(m_reach, told.first), {m_unmatched, told.second}}) {
            label->setText(lines.join('\n'));
            label->setVisible(!lines.isEmpty());
        }
    };
    if (!m_names || targets().isEmpty()) {
        m_matching.cancel();
        return show({});
    }
    m_matching.start(
        [names = m_names, targets = targets()](const Task& task) {
            std::pair<QStringList, QStringList> told;
            for (const QString& target : targets) {
                task.throwIfCancelled();
                (names->reachOf(target).files > 0 ? told.first : told.second) << names->describe(target);
            }
            return told;
        },
        show);
}

} // namespace faultline
