#include "source/Lexer.h"
#include "theme/Colours.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QPalette>
#include <Qsci/qscilexercpp.h>
#include <Qsci/qscilexercsharp.h>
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

/// For a language that has C's comments and strings, and no lexer of its own.
class BraceLexer : public QsciLexerCPP {
public:
    explicit BraceLexer(const char* keywords) : m_keywords(keywords) { setHighlightBackQuotedStrings(true); }
    const char* keywords(int set) const override { return set == 1 ? m_keywords : nullptr; }

private:
    const char* m_keywords;
};

/// Scintilla has a lexer for Rust, but QScintilla no class for it. C's would take a lifetime for an open quote.
class RustLexer : public QsciLexer {
public:
    const char* language() const override { return "Rust"; }
    const char* lexer() const override { return "rust"; }
    QString description(int style) const override { return style <= lastStyle ? QString::number(style) : QString(); }
    const char* keywords(int set) const override
    {
        return set == 1 ? "as async await break const continue crate dyn else enum extern false fn for if impl in let "
                          "loop match mod "
                          "move mut pub ref return self Self static struct super trait true type unsafe use where while"
                        : nullptr;
    }

    /// The numbers are those of Scintilla's SCE_RUST constants.
    static Styles styles() { return {{6}, {13, 14, 15, 21, 22, 23}, {5}, {1, 2, 3, 4}, {18, 19}}; }

private:
    static constexpr int lastStyle = 23;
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
    static const QStringList scripts = QString("js mjs cjs jsx ts mts cts tsx").split(' ');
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
    if (extension == "rs") {
        auto lexer = std::make_unique<RustLexer>();
        colour(*lexer, RustLexer::styles());
        return lexer;
    }

    using L = QsciLexerCPP;
    std::unique_ptr<L> lexer;
    if (cFamily.contains(extension))
        lexer = std::make_unique<L>();
    else if (extension == "java")
        lexer = std::make_unique<QsciLexerJava>();
    else if (extension == "cs")
        lexer = std::make_unique<QsciLexerCSharp>();
    else if (extension == "go")
        lexer = std::make_unique<BraceLexer>(
            "break case chan const continue default defer else fallthrough false for func go goto if import interface "
            "iota map nil package range return select struct switch true type var");
    else if (scripts.contains(extension))
        lexer = std::make_unique<BraceLexer>(
            "abstract as async await break case catch class const continue default delete do else enum export extends "
            "false finally for from function if implements import in instanceof interface let new null of private "
            "protected public readonly return static super switch this throw true try type typeof undefined var void "
            "while yield");
    else
        return nullptr;
    colour(*lexer, {{L::Keyword},
                    {L::DoubleQuotedString, L::SingleQuotedString, L::RawString},
                    {L::Number},
                    {L::Comment, L::CommentLine, L::CommentDoc, L::CommentLineDoc, L::CommentDocKeyword,
                     L::CommentDocKeywordError},
                    {L::PreProcessor}});
    return lexer;
}

} // namespace faultline
