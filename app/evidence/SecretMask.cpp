#include "evidence/SecretMask.h"

#include "support/Patterns.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcessEnvironment>
#include <QRegularExpression>

namespace faultline {
namespace {

/// A shorter one would be found in too much other text.
constexpr qsizetype shortestSought = 4;
/// A secret may be cut off with the text that holds it, so it is sought by its start.
constexpr qsizetype startSought = 8;
/// A whole value of this length that lies within a secret is taken for a piece of it.
constexpr qsizetype shortestPart = 6;
constexpr qsizetype mostRemembered = 1000;

const QString secretNames =
    "pass(?:word|wd|phrase)|(?:db|user)[_-]?(?:pass|pwd)|secret|credential|authorization|cookie|"
    "(?:api|private|access|secret|signing|encryption|master)[_-]?key|"
    "(?:access|auth|refresh|session|bearer|api|csrf)[_-]?token";

} // namespace

SecretMask::SecretMask()
{
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys())
        learn(name, QJsonObject{{"text", environment.value(name)}});
}

bool SecretMask::hides(const QString& name, const QJsonValue& value)
{
    static const QRegularExpression sure =
        inAnyCase("(?:" + secretNames + R"()s?(?:_?(?:hash|bytes|chars|str|\d))?_?$)");
    // Parsers have tokens too, and tables have keys.
    static const QRegularExpression likely = inAnyCase("(?:token|auth|pwd|pass)s?$");
    static const QRegularExpression doubtful = inAnyCase("(?:key|signature)s?$");
    static const QRegularExpression random(R"(^(?=.*\d)(?=.*[A-Za-z])(?!/)\S{8,}$)");
    static const QRegularExpression nothing = inAnyCase("^(?:none|null|nil|undefined|true|false)$");
    if (name.contains(sure))
        return !value.toString().contains(nothing) && value["text"] != "";
    // As in Some("…").
    if (value["wraps"].toBool() && value["items"].toArray().size() == 1)
        return hides(name, value["items"][0]);
    const QString text = value["text"].toString();
    // As in auth=("ann", "…").
    if (name.endsWith("auth", Qt::CaseInsensitive) && value["items"].toArray().size() == 2)
        return true;
    return text.contains(random) && (name.contains(likely) || (name.contains(doubtful) && text.size() >= 16));
}

bool SecretMask::spellsSecret(const QJsonValue& value) const
{
    if (value.isString())
        return m_secrets.contains(value.toString());
    QString text = value["text"].toString();
    for (const QJsonValue code : value["items"].toArray())
        text += QChar(char16_t(code.toString().toUShort()));
    const qsizetype least = value["items"].isArray() ? shortestSought : shortestPart;
    return text.size() >= least && std::ranges::any_of(m_secrets, [&](const QString& secret) {
               return secret.contains(text) && (secret != text || value["items"].isArray());
           });
}

void SecretMask::learn(const QString& name, const QJsonValue& value)
{
    if (hides(name, value))
        return learnAll(value);
    for (const QJsonValue field : value["fields"].toArray())
        learn(field[0].toString(), field[1]);
    for (const QJsonValue pair : value["pairs"].toArray())
        learn(pair[0]["text"].toString(), pair[1]);
    const QJsonArray items = value["items"].toArray();
    for (const QJsonValue item : items)
        learn(items.size() == 2 && item == items[1] ? items[0]["text"].toString() : QString(), item);
}

void SecretMask::learnAll(const QJsonValue& value)
{
    const QString text = value.toString(value["text"].toString());
    if (text.size() >= (value.isString() ? shortestPart : shortestSought) && m_secrets.size() < mostRemembered)
        m_secrets << text;
    for (const QJsonValue item : value["items"].toArray())
        learnAll(item);
    for (const char* key : {"fields", "pairs"}) {
        for (const QJsonValue pair : value[key].toArray())
            learnAll(pair[1]);
    }
}

QString SecretMask::masked(QString text) const
{
    static const QRegularExpression form(
        R"(-----BEGIN [A-Z ]*PRIVATE KEY[\s\S]*|\b(?:[sr]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|hf_|npm_|pypi-|AIza)(?=[\w-]*[\dA-Z])[\w-]{16,})"
        R"(|\bA[KS]IA[A-Z\d]{16}|\beyJ[\w-]{8,}\.[\w.-]*|\b(?:Bearer|Basic) \K(?=\S*[\d=A-Z])[\w.+/=-]{12,}|://[^\s/:@]*:\K[^\s/@]+(?=@))");
    static const QRegularExpression setting = inAnyCase("(?:" + secretNames + R"()["']?\s*[=:]\s*["']?\K[^\s"'&;,]+)");
    static const QRegularExpression token =
        inAnyCase(R"((?:token|auth|pwd)["']?\s*[=:]\s*["']?\K(?=[\w.+/-]*\d)[\w.+/-]{8,})");
    for (const QString& secret : m_secrets) {
        for (qsizetype at = 0; (at = text.indexOf(secret.left(startSought), at)) >= 0; at += mark.size()) {
            const QStringView rest = QStringView(text).sliced(at);
            text.replace(at, std::ranges::mismatch(rest, secret).in1 - rest.begin(), mark);
        }
    }
    return text.replace(form, mark).replace(setting, mark).replace(token, mark);
}

} // namespace faultline
