#pragma once

#include "ranking/Reason.h"

#include <QTextBrowser>

namespace faultline {

/// Builds a pane's text. Everything passed in is text, never markup.
class RichText {
public:
    void title(const QString& text);
    void heading(const QString& text);
    void paragraph(const QString& text, const QList<Link>& links = {});
    void note(const QString& text);
    void code(const QString& text);
    void warning(const QString& text);
    /// `after`, with the words that came and went since `before` marked.
    void changes(const QString& before, const QString& after);
    /// Two values as code under their headings, with what only one of them has marked.
    void comparison(const QString& firstHeading, const QString& first, const QString& secondHeading,
                    const QString& second);
    /// A unified diff.
    void patch(const QString& text);
    /// The same for a narrow pane: only the lines that differ.
    void changedLines(const QString& diff);
    /// A link on a line of its own, with dimmed text after it.
    void link(const Link& link, const QString& detail = {});

    /// One move of a path, indented. It is a link if it has a place.
    void step(const Link& link, int depth, bool isDeadEnd);

private:
    friend class LinkedText;
    QString anchor(const Link& link);

    QString m_html;
    QList<Link> m_links;
};

/// Shows a RichText, whose links lead to tests, lines and memory, and nowhere else.
class LinkedText : public QTextBrowser {
    Q_OBJECT

public:
    explicit LinkedText(const char* objectName);

    void setPage(RichText page);

Q_SIGNALS:
    void followed(const faultline::Link& link);

protected:
    void changeEvent(QEvent* event) override;

private:
    void render();

    RichText m_page;
    QColor m_renderedFor;
};

} // namespace faultline
