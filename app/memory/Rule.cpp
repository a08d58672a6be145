#include "memory/Rule.h"

#include "memory/MarkdownFile.h"
#include "support/Error.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QDir>
#include <QRegularExpression>

namespace faultline {
namespace {

constexpr double maxFactor = 1e6;

/// Without backtracking, so that no pattern is slow.
bool fits(QStringView text, QStringView pattern, Qt::CaseSensitivity sensitivity = Qt::CaseSensitive)
{
    if (!pattern.contains(u'*'))
        return text.compare(pattern, sensitivity) == 0;
    const QList<QStringView> parts = pattern.split(u'*');
    if (!text.startsWith(parts.first(), sensitivity))
        return false;
    text = text.sliced(parts.first().size());
    for (const QStringView part : parts.sliced(1, parts.size() - 2)) {
        const qsizetype found = text.indexOf(part, 0, sensitivity);
        if (found < 0)
            return false;
        text = text.sliced(found + part.size());
    }
    return text.endsWith(parts.last(), sensitivity) || parts.last().isEmpty();
}

bool occursIn(const QString& pattern, const QStringList& texts)
{
    return pattern.isEmpty() || std::ranges::any_of(texts, [anywhere = '*' + pattern + '*'](const QString& text) {
               return fits(text, anywhere, Qt::CaseInsensitive);
           });
}

double numberIn(const QVariantMap& fields, const QString& key, double otherwise, double least, double most)
{
    bool isNumber = false;
    const double number = fields.value(key, otherwise).toDouble(&isNumber);
    if (!isNumber || !(number >= least && number <= most))
        throw FieldError(key, Tr::tr("%1 must be a number from %2 to %3.").arg(key).arg(least).arg(most, 0, 'f', 0));
    return number;
}

QMap<QString, double> numbersIn(const QVariantMap& fields)
{
    QMap<QString, double> numbers;
    for (const QString& key : fields.keys())
        numbers[key] = numberIn(fields, key, 0, -100, 100);
    return numbers;
}

/// A condition that was passed over would make the rule apply to every failure.
QVariantMap conditionsIn(const QVariantMap& rule)
{
    static const QStringList known = {"test", "exception", "message", "frame"};
    QVariantMap others = rule;
    others.remove("when");
    refuseStrayConditions(others);
    const QVariantMap when = mapIn(rule, "when");
    for (const auto& [key, value] : when.asKeyValueRange()) {
        if (!known.contains(key))
            throw FieldError(key, Tr::tr("%1 is no condition. Those are %2.").arg(key, known.join(", ")));
        if (value.toStringList().size() != 1 || value.toStringList().first().trimmed().isEmpty())
            throw FieldError(key, Tr::tr("%1 must be one text that is not empty. For several, write an entry for each, "
                                         "or use * where they differ.")
                                      .arg(key));
    }
    return when;
}

QString conditionIn(const QVariantMap& when, const QString& key)
{
    return listIn(when, key).value(0);
}

QVariantMap asFields(const QMap<QString, double>& numbers)
{
    QVariantMap fields;
    for (const auto& [key, number] : numbers.asKeyValueRange())
        fields[key] = number;
    return fields;
}

} // namespace

void refuseStrayConditions(const QVariantMap& fields)
{
    static const QRegularExpression stray(
        R"(\A(?:[when]{3,5}|when\W.*|if|unless|(?:test|exception|message|frame)s?)\z)",
        QRegularExpression::CaseInsensitiveOption);
    if (const QString key = fields.keys().filter(stray).value(0); !key.isEmpty())
        throw FieldError(
            key, Tr::tr("%1 has no effect here. A condition belongs under rule, and there under when.").arg(key));
}

QString recordNameOf(MethodRef method)
{
    return method.owner().name + '.' + method->name;
}

bool Rule::matches(const FailureFacts& facts) const
{
    return occursIn(test, facts.tests) && occursIn(exception, facts.exceptions) && occursIn(message, facts.messages) &&
           occursIn(frame, facts.frames);
}

QStringList Rule::describe() const
{
    QStringList sentences;
    for (const auto& [value, sentence] :
         {std::pair(raise.join(", "), Tr::tr("It multiplies the chance of %2 by %1.").arg(factor)),
          {lower.join(", "), Tr::tr("It divides the chance of %2 by %1.").arg(factor)},
          {plumbing.join(", "), Tr::tr("It ranks %1 as test code.")}}) {
        if (!value.isEmpty())
            sentences << sentence.arg(value);
    }
    if (keepClasses)
        sentences << Tr::tr("It keeps %n class(es).", nullptr, keepClasses);
    if (keepMethods)
        sentences << Tr::tr("It keeps %n method(s).", nullptr, keepMethods);
    if (isTraining())
        sentences << Tr::tr("It shifts all chances a little, by weights that were fitted to solved bugs.");
    QStringList conditions;
    for (const auto& [value, clause] : {std::pair(test, Tr::tr("a failing test's name holds “%1”")),
                                        {exception, Tr::tr("the exception's type holds “%1”")},
                                        {message, Tr::tr("the message holds “%1”")},
                                        {frame, Tr::tr("a frame's method or file holds “%1”")}}) {
        if (!value.isEmpty())
            conditions << clause.arg(value);
    }
    if (!conditions.isEmpty())
        sentences << Tr::tr("It applies when %1.").arg(conditions.join(Tr::tr(" and ")));
    return sentences;
}

QVariantMap Rule::toFields(QVariantMap fields) const
{
    QVariantMap when = fields.value("when").toMap();
    setFields(when, {{"test", test}, {"exception", exception}, {"message", message}, {"frame", frame}});

    setFields(fields, {{"when", when},
                       {"raise", raise},
                       {"lower", lower},
                       {"plumbing", plumbing},
                       {"factor", factor == defaultFactor ? QVariant() : factor},
                       {"keep-classes", keepClasses ? keepClasses : QVariant()},
                       {"keep-methods", keepMethods ? keepMethods : QVariant()},
                       {"weights", asFields(weights)},
                       {"track-record", asFields(trackRecord)}});
    return fields;
}

Rule Rule::fromFields(const QVariantMap& fields)
{
    const QVariantMap when = conditionsIn(fields);
    Rule rule{conditionIn(when, "test"),
              conditionIn(when, "exception"),
              conditionIn(when, "message"),
              conditionIn(when, "frame"),
              listIn(fields, "raise"),
              listIn(fields, "lower"),
              listIn(fields, "plumbing"),
              numberIn(fields, "factor", defaultFactor, 1, maxFactor),
              int(numberIn(fields, "keep-classes", 0, 0, 1000)),
              int(numberIn(fields, "keep-methods", 0, 0, 1000))};
    rule.weights = numbersIn(mapIn(fields, "weights"));
    rule.trackRecord = numbersIn(mapIn(fields, "track-record"));
    return rule;
}

TargetNames::TargetNames(MethodRef method) : m_path('/' + method.file->path)
{
    const QString& owner = method.owner().name;
    const QString simple = method.owner().simpleName();
    m_names = {
        method->name,      owner, simple, recordNameOf(method), simple + '.' + method->name, owner.section('.', 0, 0),
        fileNameOf(m_path)};
}

bool TargetNames::isMeantBy(const QString& target) const
{
    if (!target.contains('/') && !target.contains('\\')) {
        const QString dotted = target.contains(':') || target.contains('#')
                                   ? QString(target).replace("::", ".").replace('#', '.')
                                   : target;
        return std::ranges::any_of(m_names, [&](const QString& name) { return fits(name, dotted); });
    }
    const QString path = "*/" + QDir::cleanPath(QString(target).replace('\\', '/'));
    return fits(m_path, path) || fits(m_path, QString(path + "/*"));
}

} // namespace faultline
