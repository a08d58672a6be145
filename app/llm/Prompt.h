#pragma once

#include <QStringList>

#include <functional>

namespace faultline {

/// An estimate that errs on the high side for the common tokenizers.
int tokensIn(QStringView text);

struct Excerpt {
    QString text;
    bool isTrimmed = false;
};

/// What fills one `{{name}}` of a prompt's template.
struct PromptSlot {
    QString name;
    /// What to call it when telling the user that it was trimmed.
    QString label;
    /// The best of its content within so many tokens.
    std::function<Excerpt(int tokens)> within;
    /// It never takes more than `most`, and goes under `least` only when every slot is down to that.
    int most = 0;
    int least = 0;
    /// What may be different each time that the tests are run: nothing, such things as addresses and times, or all.
    enum Variation { Never, InDetails, Wholly };
    Variation varies = Never;
};

struct Prompt {
    QString system;
    QString user;
    /// The labels of the slots that lost something.
    QStringList trimmed;
    /// The same for prompts that differ only in what may vary.
    QString fingerprint;
};

/// Fills in resources/prompts/`name`.md within `tokens`, trimming the slots in the order given. A paragraph of the
/// template whose slot is empty is left out. Content is put in as it is, and never read for slots of its own.
Prompt writePrompt(const QString& name, const QList<PromptSlot>& contents, int tokens);
QByteArray schemaOf(const QString& name);

/// As many of the first lines as fit, and a word on the rest.
Excerpt firstLines(const QStringList& lines, int tokens);
/// The same in a Markdown fence that nothing in the text can close, which marks it as data.
Excerpt fencedLines(const QStringList& lines, int tokens);
QString fenced(const QString& text);

PromptSlot textSlot(const QString& name, const QString& label, const QString& text, int most, int least = 0);
PromptSlot dataSlot(const QString& name, const QString& label, const QStringList& lines, int most, int least = 0);

} // namespace faultline
