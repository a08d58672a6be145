#include "session/HomeworkDocument.h"

#include "session/WorkStatus.h"
#include "support/Application.h"
#include "support/Files.h"

#include <QDateTime>
#include <QFile>

namespace faultline {
namespace {

QString draftPathOf(const Homework& homework)
{
    return dataFolder() + "/homework/" + homework.id + handInExtension;
}

HandIn handInAt(const QString& path)
{
    return parseFile(path, HandIn::maxBytes, HandIn::parse);
}

HandIn draftOf(const Homework& homework, const std::optional<HandIn>& start)
{
    HandIn draft{homework.id, homework.title};
    if (start)
        draft = *start;
    else if (QFile::exists(draftPathOf(homework)))
        draft = handInAt(draftPathOf(homework));
    if (draft.homework != homework.id)
        throw Error(ErrorCode::BadRequest,
                    HomeworkDocument::tr("That hand-in belongs to another homework, “%1”.").arg(draft.title));
    draft.answers.resize(homework.exercises.size());
    return draft;
}

} // namespace

HomeworkDocument::HomeworkDocument(WorkStatus& status)
{
    status.watch(m_job);
    connect(&status, &WorkStatus::cancelRequested, &m_job, &Job::cancel);
    connect(&m_job, &Job::failed, &status, &WorkStatus::failed);
    connect(&m_queue, &WriteQueue::failed, &status, &WorkStatus::failed);
    connect(&m_pause, &QTimer::timeout, this, &HomeworkDocument::keepDraft);
}

HomeworkDocument::~HomeworkDocument()
{
    if (m_pause.isActive())
        keepDraft();
}

void HomeworkDocument::open(const QString& path, const std::optional<HandIn>& start)
{
    if (path.endsWith(handInExtension, Qt::CaseInsensitive))
        return m_queue.add([path] { return handInAt(path); },
                           [this](const HandIn& handIn) { Q_EMIT handInRead(handIn); });
    if (m_pause.isActive())
        keepDraft();
    m_job.start(
        [path, start](const Task&) {
            const Homework homework = Homework::read(path);
            return std::pair(homework, draftOf(homework, start));
        },
        [this, replacesDraft = start.has_value()](const std::pair<Homework, HandIn>& read) {
            if (m_pause.isActive())
                keepDraft();
            // The draft of the one that is open may not be on disk yet.
            if (replacesDraft || read.first.id != m_homework.id ||
                read.first.exercises.size() != m_handIn.answers.size())
                m_handIn = read.second;
            m_homework = read.first;
            chooseExercise(0);
            Q_EMIT opened();
        });
}

void HomeworkDocument::chooseExercise(int exercise)
{
    m_exercise = exercise;
    // The views point into the old results until they have heard.
    const auto old = std::exchange(m_results, {});
    Q_EMIT exerciseChanged();
    m_job.start(
        [homework = m_homework, exercise](const Task& task) {
            try {
                Investigation investigation(homework.open(exercise, task), {});
                investigation.run(Stage::Confirmation, task);
                investigation.bug().sources().load(investigation.bug().sources().paths(), task);
                return std::make_shared<const Results>(investigation, task);
            } catch (const Error& error) {
                throw error.about(tr("%1, exercise %2").arg(homework.title, QString::number(exercise + 1)));
            }
        },
        [this](std::shared_ptr<const Results> results) {
            m_results = std::move(results);
            Q_EMIT exerciseChanged();
        });
}

void HomeworkDocument::setStudent(const QString& name)
{
    m_handIn.student = name.simplified();
    m_pause.start();
}

void HomeworkDocument::setAnswer(const HandIn::Answer& answer)
{
    m_handIn.answers[m_exercise] = answer;
    m_pause.start();
    Q_EMIT answerChanged();
}

void HomeworkDocument::keepDraft()
{
    m_pause.stop();
    m_queue.add([path = draftPathOf(m_homework), draft = m_handIn] { writeAtomically(path, draft.toBytes()); }, [] {});
}

void HomeworkDocument::saveHandIn(const QString& path)
{
    m_handIn.saved = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    m_queue.add(
        [path, handIn = m_handIn] {
            writeAtomically(path, handIn.toBytes());
            return handIn;
        },
        [this, path](const HandIn& handIn) { Q_EMIT handInSaved(path, handIn); });
}

} // namespace faultline
