#pragma once

#include <QJsonValue>
#include <QSet>

namespace faultline {

/// Knows what in recorded values may be a secret: by the name that holds it, by its form, or because the environment
/// has it under such a name. Values are as the helpers describe them: see docs/extending.md.
class SecretMask {
public:
    static inline const QString mark = QStringLiteral("•••");

    SecretMask();

    /// Remembers the secrets in a value, so that they are masked under other names too.
    void learn(const QString& name, const QJsonValue& value);
    /// Whether nothing of this value may be shown.
    static bool hides(const QString& name, const QJsonValue& value);
    /// Whether it is a known secret in another form: a number, a part of it, or its characters' codes.
    bool spellsSecret(const QJsonValue& value) const;
    QString masked(QString text) const;

private:
    void learnAll(const QJsonValue& value);

    QSet<QString> m_secrets;
};

} // namespace faultline
