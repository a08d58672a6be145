#include "teaching/TeachingMenu.h"

#include "common/Banner.h"
#include "common/Browse.h"
#include "investigation/saving/ReceivedFolder.h"
#include "investigation/saving/SavedFile.h"
#include "session/Session.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"
#include "teaching/HomeworkDialog.h"
#include "teaching/LessonBar.h"
#include "teaching/MarkingDialog.h"

#include <QMenu>

namespace faultline {
namespace {

void addSteppingActions(QMenu* menu, Session& session, LessonBar* lessonBar, Banner* banner)
{
    QAction* open = menu->addAction(Tr::tr("Step Through This &Run"), lessonBar, [&session, lessonBar] {
        lessonBar->stepThroughRun(fileNameOf(session.document.projectFolder()));
    });
    open->setObjectName("stepThroughRun");
    needingInvestigation(open, session.document);
    const auto start = [lessonBar, banner](const QStringList& paths) {
        if (isSavedFile(paths.value(0)))
            lessonBar->start({.title = fileNameOf(paths.first()), .savedRun = paths.first()});
        else
            banner->tell(Banner::Failure, Tr::tr("%1 is not a saved investigation.").arg(paths.value(0)));
    };
    menu->addAction(Tr::tr("Step Through a &Saved File…"), lessonBar,
                    [lessonBar, start] {
                        browse(lessonBar->window(), QFileDialog::ExistingFile, Tr::tr("Open a Saved File"), {}, start);
                    })
        ->setObjectName("stepThroughFile");
}

void addHomeworkActions(QMenu* menu, Session& session, Banner* banner)
{
    menu->addAction(Tr::tr("Make &Homework…"), banner,
                    [&session, banner] {
                        auto* dialog = new HomeworkDialog(isReceived(session.memory.folder()) ? QString()
                                                                                              : session.memory.folder(),
                                                          banner->window());
                        QObject::connect(dialog, &HomeworkDialog::saved, banner,
                                         [&session, banner](const QString& path, const QString& summary) {
                                             banner->tell(Banner::Success, summary, Tr::tr("Try It as a Student"),
                                                          [&session, path] { session.homework.open(path); });
                                         });
                        dialog->open();
                    })
        ->setObjectName("makeHomework");
    menu->addAction(Tr::tr("&Open Homework…"), banner,
                    [&session, banner] {
                        browse(banner->window(), QFileDialog::ExistingFile, Tr::tr("Open Homework"), {},
                               [&session](const QStringList& paths) { session.homework.open(paths.value(0)); });
                    })
        ->setObjectName("openHomework");
    menu->addAction(Tr::tr("&Mark Hand-ins…"), banner, [banner] { (new MarkingDialog(banner->window()))->open(); })
        ->setObjectName("markHandIns");
}

QString describePicks(const HandIn& handIn)
{
    QStringList unanswered;
    for (int number = 1; number <= handIn.answers.size(); ++number) {
        if (!handIn.answers[number - 1].pick.isValid())
            unanswered << QString::number(number);
    }
    return unanswered.isEmpty() ? Tr::tr("It has a pick for every exercise.")
                                : Tr::tr("No line is picked in these exercises: %1.").arg(unanswered.join(", "));
}

void tellOfHandIns(HomeworkDocument& homework, Banner* banner)
{
    QObject::connect(&homework, &HomeworkDocument::opened, banner, &QWidget::hide);
    QObject::connect(
        &homework, &HomeworkDocument::handInSaved, banner, [banner](const QString& path, const HandIn& handIn) {
            const bool isWhole =
                std::ranges::all_of(handIn.answers, [](const HandIn::Answer& each) { return each.pick.isValid(); });
            banner->tell(isWhole ? Banner::Success : Banner::Notice,
                         Tr::tr("Hand in the file %1.").arg(path) + ' ' + describePicks(handIn));
        });
    QObject::connect(&homework, &HomeworkDocument::handInRead, banner, [&homework, banner](const HandIn& handIn) {
        const QString whose =
            Tr::tr("This is a hand-in by “%1” for “%2”.").arg(elided(handIn.student, 60), elided(handIn.title, 60));
        const QString offer =
            Tr::tr("You can open the homework with these answers, in place of any that you have here.");
        banner->tell(Banner::Notice, QStringList{whose, describePicks(handIn), offer}.join(' '),
                     Tr::tr("Choose the Homework…"), [&homework, banner, handIn] {
                         browse(
                             banner->window(), QFileDialog::ExistingFile, Tr::tr("Open Homework"), {},
                             [&homework, handIn](const QStringList& paths) { homework.open(paths.value(0), handIn); });
                     });
    });
}

} // namespace

QList<QAction*> fillTeachingMenu(QMenu* menu, Session& session, LessonBar* lessonBar, Banner* banner)
{
    for (int number = 0; const Lesson& lesson : lessons())
        menu->addAction(lesson.title, lessonBar, [lessonBar, lesson] { lessonBar->start(lesson); })
            ->setObjectName(QString("lesson%1").arg(++number));
    QList<QAction*> starts = menu->actions();
    menu->addSeparator();
    addSteppingActions(menu, session, lessonBar, banner);
    menu->addSeparator();
    addHomeworkActions(menu, session, banner);
    tellOfHandIns(session.homework, banner);
    return starts;
}

} // namespace faultline
