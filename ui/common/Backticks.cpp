#include "common/Backticks.h"

#include "support/Tr.h"

#include <QFontDatabase>
#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace faultline {
namespace {

const QRegularExpression& codeSpan()
{
    static const QRegularExpression span("(?<!`)`([^`\n]+)`(?!`)");
    return span;
}

class CodeHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

private:
    void highlightBlock(const QString& text) override
    {
        QTextCharFormat code;
        code.setFontFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
        QTextCharFormat hidden;
        hidden.setForeground(Qt::transparent);
        hidden.setFontPointSize(1);
        for (const QRegularExpressionMatch& match : codeSpan().globalMatch(text)) {
            setFormat(int(match.capturedStart()), int(match.capturedLength()), hidden);
            setFormat(int(match.capturedStart(1)), int(match.capturedLength(1)), code);
        }
    }
};

} // namespace

QString withQuotedCode(const QString& text)
{
    return QString(text).replace(codeSpan(), Tr::tr("“%1”").arg("\\1"));
}

QString htmlWithCode(const QString& text)
{
    return text.toHtmlEscaped().replace(codeSpan(), "<code>\\1</code>");
}

void highlightCode(QTextDocument* document)
{
    (new CodeHighlighter(document))->rehighlight();
}

} // namespace faultline
