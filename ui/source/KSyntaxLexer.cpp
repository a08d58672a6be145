#include "source/Lexer.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>
#include <QGuiApplication>
#include <QPalette>
#include <Qsci/qscilexercustom.h>
#include <Qsci/qsciscintilla.h>

namespace faultline {
namespace {

namespace Syntax = KSyntaxHighlighting;

/// Its 31 text styles serve as Scintilla's style numbers, as they fit below the reserved ones.
constexpr int styleCount = Syntax::Theme::Others + 1;

/// Highlighting writes to its caches, so it is for the GUI thread only.
Syntax::Repository& repository()
{
    static Syntax::Repository instance;
    return instance;
}

class KSyntaxLexer : public QsciLexerCustom, private Syntax::AbstractHighlighter {
public:
    explicit KSyntaxLexer(const Syntax::Definition& definition)
    {
        setDefinition(definition);
        setTheme(repository().themeForPalette(QGuiApplication::palette()));
        for (int style = 0; style < styleCount; ++style)
            setColor(QColor::fromRgb(theme().textColor(Syntax::Theme::TextStyle(style))), style);
    }

    const char* language() const override { return "KSyntaxHighlighting"; }
    /// QScintilla ignores a style whose description is empty.
    QString description(int style) const override { return style < styleCount ? QString::number(style) : QString(); }

    void styleText(int start, int end) override
    {
        const auto lineAt = [&](int position) {
            return int(editor()->SendScintilla(QsciScintilla::SCI_LINEFROMPOSITION, position));
        };
        const int first = std::min(lineAt(start), int(m_statesAtLineStart.size()) - 1);
        const int last = lineAt(end);
        m_statesAtLineStart.resize(first + 1);
        startStyling(int(editor()->SendScintilla(QsciScintilla::SCI_POSITIONFROMLINE, first)));
        for (int line = first; line <= last; ++line) {
            m_line = editor()->text(line);
            m_styled = 0;
            QStringView content = m_line;
            while (content.endsWith('\n') || content.endsWith('\r'))
                content.chop(1);
            m_statesAtLineStart.push_back(highlightLine(content, m_statesAtLineStart.back()));
            styleUpTo(m_line.size(), Syntax::Theme::Normal);
        }
    }

private:
    void applyFormat(int offset, int length, const Syntax::Format& format) override
    {
        styleUpTo(offset, Syntax::Theme::Normal);
        styleUpTo(offset + length, format.textStyle());
    }

    /// The highlighter counts UTF-16 units and Scintilla counts bytes. Each half of a surrogate pair is two.
    void styleUpTo(qsizetype end, int style)
    {
        int bytes = 0;
        for (; m_styled < std::min(end, m_line.size()); ++m_styled) {
            const QChar unit = m_line.at(m_styled);
            bytes += unit.unicode() < 0x80 ? 1 : unit.unicode() < 0x800 || unit.isSurrogate() ? 2 : 3;
        }
        if (bytes > 0)
            setStyling(bytes, style);
    }

    std::vector<Syntax::State> m_statesAtLineStart = std::vector<Syntax::State>(1);
    QString m_line;
    qsizetype m_styled = 0;
};

} // namespace

std::unique_ptr<QsciLexer> makeLexer(const QString& fileName)
{
    const Syntax::Definition definition = repository().definitionForFileName(fileName);
    return definition.isValid() ? std::make_unique<KSyntaxLexer>(definition) : nullptr;
}

} // namespace faultline
