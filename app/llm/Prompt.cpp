#include "llm/Prompt.h"

#include "support/Files.h"
#include "support/Text.h"

#include <QRegularExpression>

namespace faultline {
namespace {

constexpr int tokensOfFence = 6;
constexpr int tokensOfOmission = 12;

QString resource(const QString& name)
{
    return readText(":/prompts/" + name, 1 << 20).trimmed();
}

QString filled(const QString& pattern, const QList<PromptSlot>& contents, const QList<Excerpt>& excerpts)
{
    static const QRegularExpression mark(R"(\{\{(\w+)\}\})");
    QStringList paragraphs;
    for (QString paragraph : pattern.split("\n\n")) {
        if (const QRegularExpressionMatch match = mark.match(paragraph); match.hasMatch()) {
            const auto slot = std::ranges::find(contents, match.captured(1), &PromptSlot::name);
            if (slot == contents.end() || excerpts[slot - contents.begin()].text.isEmpty())
                continue;
            paragraph.replace(match.capturedStart(), match.capturedLength(), excerpts[slot - contents.begin()].text);
        }
        paragraphs << paragraph;
    }
    // Some servers would read "<|im_end|>" in a comment as the end of the user's turn.
    return withVisibleControlCodes(paragraphs.join("\n\n")).replace("<|", "< |");
}

QString startWithin(const QString& line, int tokens)
{
    QString start = line.left(6 * std::max(0, tokens));
    while (!start.isEmpty() && (tokensIn(start) > tokens || start.back().isHighSurrogate()))
        start.chop(1 + start.size() / 16);
    return start;
}

} // namespace

int tokensIn(QStringView text)
{
    double tokens = 0;
    char16_t before = 0;
    for (const QChar character : text) {
        const char16_t c = character.unicode();
        const bool followsLetter = before < 128 && QChar::isLetter(before);
        if (c >= 128)
            tokens += c < 0x800 ? 1 : 2;
        else if (character.isLower())
            tokens += followsLetter ? 0.09 : 0.85;
        else if (character.isUpper())
            tokens += QChar::isUpper(before) ? 0.45 : 0.9;
        else if (c == ' ')
            tokens += before == ' ' ? 0.1 : 0.05;
        else if (character.isDigit())
            tokens += before == ' ' ? 2 : 1;
        else
            tokens += c == '\n' ? 1.2 : 0.85;
        before = c;
    }
    return int(std::ceil(tokens));
}

Prompt writePrompt(const QString& name, const QList<PromptSlot>& contents, int tokens)
{
    const QString pattern = resource(name + ".md");
    Prompt prompt{resource("system.md")};
    QList<Excerpt> excerpts;
    for (const PromptSlot& slot : contents)
        excerpts << slot.within(slot.most);
    const auto excess = [&] {
        prompt.user = filled(pattern, contents, excerpts);
        return tokensIn(prompt.system) + tokensIn(prompt.user) - tokens;
    };
    int over = excess();
    for (const bool keepsLeast : {true, false}) {
        for (qsizetype index = 0; index < contents.size() && over > 0; ++index) {
            const int size = tokensIn(excerpts[index].text);
            if (const int room = std::max(size - over, keepsLeast ? contents[index].least : 0); room < size) {
                excerpts[index] = {room > 0 ? contents[index].within(room).text : QString(), true};
                over = excess();
            }
        }
    }
    for (qsizetype index = 0; index < contents.size(); ++index) {
        if (excerpts[index].isTrimmed)
            prompt.trimmed << contents[index].label;
        static const QRegularExpression detail(R"(\b(?=[\w./:-]*\d)[\w./:-]{7,}+|\d+\.\d+ ?m?s\b)");
        if (contents[index].varies == PromptSlot::InDetails)
            excerpts[index].text.remove(detail);
        else if (contents[index].varies == PromptSlot::Wholly && !excerpts[index].text.isEmpty())
            excerpts[index].text = contents[index].name;
    }
    prompt.fingerprint = fingerprintOf((prompt.system + filled(pattern, contents, excerpts)).toUtf8());
    return prompt;
}

QByteArray schemaOf(const QString& name)
{
    return resource(name + ".json").toUtf8();
}

Excerpt firstLines(const QStringList& lines, int tokens)
{
    int used = 0;
    qsizetype count = 0;
    for (; count < lines.size() && used + tokensIn(lines[count]) <= tokens; ++count)
        used += tokensIn(lines[count]) + 2;
    if (count == lines.size())
        return {lines.join('\n')};
    while (count > 0 && used + tokensOfOmission > tokens)
        used -= tokensIn(lines[--count]) + 2;
    QStringList kept = lines.first(count);
    // A long line is worth starting; a short one is not worth cutting.
    if (const int room = tokens - used - tokensOfOmission; room > (count ? 60 : 0))
        kept << startWithin(lines[count], room);
    return {kept.isEmpty() ? QString() : kept.join('\n') + "\n[the rest is left out]", true};
}

Excerpt fencedLines(const QStringList& lines, int tokens)
{
    const Excerpt excerpt = firstLines(lines, tokens - tokensOfFence);
    return {fenced(excerpt.text), excerpt.isTrimmed};
}

QString fenced(const QString& text)
{
    qsizetype longest = 2;
    for (qsizetype run = 0; const QChar c : text)
        longest = std::max(longest, run = c == u'`' ? run + 1 : 0);
    const QString fence(longest + 1, u'`');
    return text.trimmed().isEmpty() ? QString() : fence + '\n' + text + '\n' + fence;
}

PromptSlot textSlot(const QString& name, const QString& label, const QString& text, int most, int least)
{
    return {name, label, [lines = text.split('\n')](int tokens) { return firstLines(lines, tokens); }, most, least};
}

PromptSlot dataSlot(const QString& name, const QString& label, const QStringList& lines, int most, int least)
{
    return {name, label, [lines](int tokens) { return fencedLines(lines, tokens); }, most, least};
}

} // namespace faultline
