#pragma once

#include "teaching/Lessons.h"

#include <QSplitter>

class QLabel;
class QPlainTextEdit;

namespace faultline {

/// A lesson's one or two passages, side by side.
class ReadingPage : public QSplitter {
    Q_OBJECT

public:
    ReadingPage();

    void setPassages(const QList<Lesson::Passage>& passages, bool showsAnswers);

private:
    std::array<QLabel*, 2> m_titles{};
    std::array<QPlainTextEdit*, 2> m_texts{};
};

} // namespace faultline
