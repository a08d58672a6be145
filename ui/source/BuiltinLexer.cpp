#include "source/Lexer.h"
#include "theme/Colours.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QPalette>
#include <Qsci/qscilexercpp.h>
#include <Qsci/qscilexerjava.h>
#include <Qsci/qscilexerpython.h>

namespace faultline {
namespace {

struct Styles {
    QList<int> keywords;
    QList<int> strings;
    QList<int> numbers;
    QList<int> comments;
    QList<int> names;
};

void colour(QsciLexer& lexer, const Styles& styles)
{
    const auto set = [&](const QList<int>& numbers, QRgb light, QRgb dark) {
        for (const int style : numbers)
            lexer.setColor(colours::isDark() ? dark : light, style);
    };
    lexer.setColor(QGuiApplication::palette().color(QPalette::Text));
    set(styles.keywords, 0x7a3fc2, 0xc39bf5);
    set(styles.strings, 0x17753c, 0x8fd19e);
    set(styles.numbers, 0x0b6f86, 0x6fcbdc);
    set(styles.comments, 0x6b7482, 0x8590a1);
    set(styles.names, 0x1d58b0, 0x86b8fa);
}

} // namespace

std::unique_ptr<QsciLexer> makeLexer(const QString& fileName)
{
    static const QStringList cFamily = QString("c h cc cpp cxx c++ hh hpp hxx ipp inl tpp").split(' ');
    const QString extension = QFileInfo(fileName).suffix().toLower();
    if (extension == "py" || extension == "pyw") {
        using L = QsciLexerPython;
        auto lexer = std::make_unique<L>();
        colour(*lexer, {{L::Keyword},
                        {L::DoubleQuotedString, L::SingleQuotedString, L::DoubleQuotedFString, L::SingleQuotedFString,
                         L::TripleSingleQuotedFString, L::TripleDoubleQuotedFString},
                        {L::Number},
                        {L::Comment, L::CommentBlock, L::TripleSingleQuotedString, L::TripleDoubleQuotedString},
                        {L::ClassName, L::FunctionMethodName, L::Decorator}});
        return lexer;
    }
    if (extension != "java" && !cFamily.contains(extension))
        return nullptr;
    using L = QsciLexerCPP;
    std::unique_ptr<L> lexer = extension == "java" ? std::make_unique<QsciLexerJava>() : std::make_unique<L>();
    colour(*lexer, {{L::Keyword},
                    {L::DoubleQuotedString, L::SingleQuotedString, L::RawString},
                    {L::Number},
                    {L::Comment, L::CommentLine, L::CommentDoc, L::CommentLineDoc, L::CommentDocKeyword,
                     L::CommentDocKeywordError},
                    {L::PreProcessor}});
    return lexer;
}

} // namespace faultline
