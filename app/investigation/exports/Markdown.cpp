#include "investigation/exports/Export.h"

#include "investigation/exports/ExportLayout.h"
#include "llm/Prompt.h"
#include "support/Text.h"

#include <QRegularExpression>

namespace faultline {

namespace {

/// On one line, with nothing left that makes markup, a link or a mention.
QString escaped(const QString& text)
{
    static const QRegularExpression special(
        R"(([\\`*\[\]<>|#!&~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[-+=]|:(?=//)|(?<=www)\.))");
    static const QRegularExpression numbered(R"(^(\d+)([.)])(?= ))");

    // A word joiner keeps trackers from notifying a user of that name.
    return text.simplified().replace(special, R"(\\1)").replace(numbered, R"(\1\\2)").replace('@', "@\u2060");
}

class Markdown : public ExportLayout {
public:
    QStringList blocks;

private:
    void heading(int depth, const QString& text) override { blocks << QString(depth, '#') + ' ' + escaped(text); }
    void paragraph(const QString& text) override { blocks << escaped(text); }
    void code(const QString& text) override { blocks << fenced(text).trimmed(); }

    void list(const QStringList& items) override
    {
        QStringList lines;
        for (const QString& item : items)
            lines << "- " + escaped(item);
        if (!lines.isEmpty())
            blocks << lines.join('\n');
    }

    void table(const QList<QStringList>& rows) override
    {
        QStringList lines;
        for (QStringList cells : rows) {
            std::ranges::transform(cells, cells.begin(), escaped);
            lines << "| " + cells.join(" | ") + " |";
        }
        lines.insert(1, "|---:|---:|---|---|");
        blocks << lines.join('\n');
    }

    void source(const Suspect& suspect, int first, int last) override
    {
        QStringList lines;
        for (int line = first; line <= last; ++line)
            lines << (line == suspect.focusLine ? "> " : "  ") + QString::number(line).rightJustified(4) + "  " +
                         suspect.method.file->lines(line, line).remove('\n').left(300);
        code(lines.join('\n'));
    }
};

} // namespace

QString asMarkdown(const Export& exported, const Task&)
{
    Markdown markdown;
    markdown.layOut(exported);
    return withoutControlCodes(markdown.blocks.join("\n\n") + '\n');
}

} // namespace faultline
