#include "help/ManualView.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace faultline {

ManualView::ManualView()
{
    setObjectName("manual");
    setAccessibleName(tr("Manual"));
    setOpenLinks(false);
    document()->setDocumentMargin(20);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (const QUrl page = source().resolved(link); page.scheme() == "qrc" && page.path().endsWith(".md"))
            setSource(page);
    });
}

QVariant ManualView::loadResource(int type, const QUrl& name)
{
    if (type != QTextDocument::ImageResource)
        return QTextBrowser::loadResource(type, name);
    const QImage image(':' + source().resolved(name).path());
    return image.width() > viewport()->width() - 60
               ? image.scaledToWidth(viewport()->width() - 60, Qt::SmoothTransformation)
               : image;
}

void ManualView::doSetSource(const QUrl& name, QTextDocument::ResourceType type)
{
    static const QRegularExpression notInAnchor(R"([^\w -])");
    // Else each cell of a table lays the page out again.
    document()->setLayoutEnabled(false);
    QTextBrowser::doSetSource(name, type);
    document()->setLayoutEnabled(true);
    // Qt makes no anchors of Markdown's headings.
    for (QTextBlock block = document()->begin(); name.hasFragment() && block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(notInAnchor).replace(' ', '-') == name.fragment())
            return verticalScrollBar()->setValue(int(document()->documentLayout()->blockBoundingRect(block).top()));
    }
}

} // namespace faultline
