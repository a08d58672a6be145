#pragma once

#include "ranking/Reason.h"

#include <QWidget>

class QComboBox;

namespace faultline {

class HomeworkDocument;
class ItemList;
class LinkedText;
class PickPane;
class SourcePreview;
class SuspectListModel;
class TestListModel;

/// Where a student works through a homework: the failures, the source, the aids that the teacher allows, and the
/// answer.
class HomeworkPage : public QWidget {
    Q_OBJECT

public:
    explicit HomeworkPage(HomeworkDocument& document);

private:
    QWidget* makeHints();
    void showExercise();
    void showAids();
    void showFailure(int test);
    void goTo(const Location& place);
    void follow(const Link& link);
    void explain();

    HomeworkDocument& m_document;
    TestListModel* m_failures;
    ItemList* m_failureList;
    SuspectListModel* m_suspects;
    ItemList* m_suspectList;
    QWidget* m_ranking = nullptr;
    QComboBox* m_files;
    SourcePreview* m_source;
    PickPane* m_pick;
    LinkedText* m_failure;
    LinkedText* m_help;
    bool m_showsSolution = false;
};

} // namespace faultline
