#include "teaching/ReadingPage.h"

#include "common/Widgets.h"

#include <QPlainTextEdit>

namespace faultline {

ReadingPage::ReadingPage()
{
    setHandleWidth(1);
    setChildrenCollapsible(false);
    for (const int side : {0, 1}) {
        m_titles[side] = new ElidedLabel("heading");
        m_texts[side] = textViewer(side == 0 ? "leftPassage" : "rightPassage", {});
        m_texts[side]->setFrameShape(NoFrame);
        m_texts[side]->document()->setDocumentMargin(10);
        addWidget(widgetWith(column({row({{m_titles[side], 1}}, headerMargins), {m_texts[side], 1}}, {}, 0)));
    }
    setSizes({6000, 4500});
    passFocus(this, m_texts[0]);
}

void ReadingPage::setPassages(const QList<Lesson::Passage>& passages, bool showsAnswers)
{
    for (const int side : {0, 1}) {
        const Lesson::Passage passage = passages.value(side);
        const bool isHidden = passage.isAnswer && !showsAnswers;
        widget(side)->setVisible(side == 0 || side < passages.size());
        m_titles[side]->setText(passage.title);
        m_texts[side]->setAccessibleName(passage.title);
        m_texts[side]->setPlaceholderText(isHidden ? tr("This is hidden until you reveal the answer.") : QString());
        // Revealing the reply must not lose the reader's place in the prompt.
        if (const QString text = isHidden ? QString() : passage.text; text != m_texts[side]->toPlainText())
            m_texts[side]->setPlainText(text);
    }
}

} // namespace faultline
