#include "workflows/MarkHandIns.h"

#include "support/Archive.h"
#include "support/Csv.h"
#include "support/Error.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"
#include "teaching/HandIn.h"

#include <QDirIterator>
#include <QLocale>
#include <QRegularExpression>

namespace faultline {
namespace {

constexpr int maxHandInFiles = 10000;

struct HandInFile {
    /// Relative to the folder.
    QString name;
    HandIn handIn;
    QString problem;
    bool isForAnother = false;
};

/// What file managers and archivers leave beside a file.
bool isClutter(const QString& name)
{
    static const QRegularExpression clutter(
        R"((?:^|/)(?:\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini)$|__MACOSX/|(?:^|/)\.git/)");
    return name.contains(clutter);
}

HandIn readHandIn(Input& input)
{
    QByteArray bytes;
    for (QByteArrayView piece = input.readPiece(); !piece.isEmpty(); piece = input.readPiece()) {
        if (bytes.append(piece).size() > HandIn::maxBytes)
            throw Error(ErrorCode::TooLarge, Tr::tr("it is too large for a hand-in."));
    }
    if (input.name().endsWith(homeworkExtension, Qt::CaseInsensitive))
        throw Error(ErrorCode::BadInput, Tr::tr("it is the homework itself, which holds no answers of the student."));
    return HandIn::parse(bytes);
}

QStringList filesAt(const QString& path, const Task& task)
{
    if (!QFileInfo::exists(path))
        throw Error(ErrorCode::NotFound, Tr::tr("%1: there is no such folder.").arg(path));
    QStringList paths = QFileInfo(path).isDir() ? QStringList() : QStringList{path};
    // Not filesBelow, which passes over folders by names that a student may have. A broken link must be named too.
    for (QDirIterator files(path, QDir::Files | QDir::Hidden | QDir::System, QDirIterator::Subdirectories);
         files.hasNext();) {
        task.throwIfCancelled();
        paths << files.next();
        if (paths.size() > maxHandInFiles)
            throw Error(ErrorCode::TooLarge, Tr::tr("%1: it holds more than %2 files. Is that the folder of hand-ins?")
                                                 .arg(path, grouped(maxHandInFiles)));
    }
    paths.sort();
    return paths;
}

QList<HandInFile> readHandIns(const QString& where, const QString& keyPath, const AnswerKey& key, const Task& task)
{
    const QString top = QDir::cleanPath(QFileInfo(where).absoluteFilePath());
    const qsizetype prefix = (QFileInfo(top).isDir() ? top : folderOf(top)).size() + 1;
    QList<HandInFile> files;
    for (const QString& path : filesAt(top, task)) {
        if (isClutter(path.mid(prefix)) || QFileInfo(path) == QFileInfo(keyPath))
            continue;
        task.report(Tr::tr("Reading %1").arg(path.mid(prefix)));
        const qsizetype before = files.size();
        try {
            if (QFileInfo(path).isFile())
                forEachPackedFile(path, task, [&](Input& input, bool) {
                    if (isClutter(input.name().mid(prefix)))
                        return;
                    HandInFile& file = files.emplaceBack(HandInFile{input.name().mid(prefix)});
                    try {
                        file.handIn = readHandIn(input);
                    } catch (const Error& error) {
                        file.problem = error.message();
                    }
                });
            if (files.size() == before)
                files << HandInFile{path.mid(prefix), {}, Tr::tr("it holds no hand-in.")};
        } catch (const Error& error) {
            files << HandInFile{path.mid(prefix), {}, error.message().remove(path + ": ")};
        }
    }
    for (HandInFile& file : files) {
        file.isForAnother = file.problem.isEmpty() && file.handIn.homework != key.homework;
        if (file.isForAnother)
            file.problem = Tr::tr("it is a hand-in by “%1” for another homework, “%2”.")
                               .arg(elided(file.handIn.student, 60), elided(file.handIn.title, 60));
    }
    return files;
}

QString headerOfMarks(const AnswerKey& key)
{
    QStringList cells = {"student", "file", "saved", "points", "possible", "problem"};
    for (int number = 1; number <= key.solutions.size(); ++number) {
        for (const char* column : {"result", "pick", "hints", "explanation"})
            cells << column + QString::number(number);
    }
    return cells.join(',') + '\n';
}

double pointsOf(const HandIn& handIn, const AnswerKey& key)
{
    double points = 0;
    for (int index = 0; index < key.solutions.size(); ++index)
        points += std::array{1.0, 0.5, 0.0}[size_t(key.solutions[index].gradeOf(handIn.answers.value(index).pick))];
    return points;
}

QString rowOfMarks(const HandInFile& file, const AnswerKey& key, bool isNameRepeated)
{
    if (!file.problem.isEmpty())
        return ',' + csvCell(file.name) + ",,,," + csvCell(file.problem) + QString(4 * key.solutions.size(), ',') +
               '\n';
    QStringList cells;
    for (int index = 0; index < key.solutions.size(); ++index) {
        const HandIn::Answer answer = file.handIn.answers.value(index);
        const auto grade = size_t(key.solutions[index].gradeOf(answer.pick));
        if (answer.pick.isValid())
            cells << std::array{"right", "near", "wrong"}[grade] << csvCell(answer.pick.toString());
        else
            cells << "unanswered" << QString();
        cells << idsOf(answer.hintsOpened).join(' ') << csvCell(answer.explanation);
    }
    const QStringList start = {csvCell(file.handIn.student),
                               csvCell(file.name),
                               csvCell(file.handIn.saved),
                               QString::number(pointsOf(file.handIn, key)),
                               QString::number(key.solutions.size()),
                               csvCell(isNameRepeated ? Tr::tr("this name is on several hand-ins.") : QString())};
    return (start + cells).join(',') + '\n';
}

} // namespace

QString Marks::summary() const
{
    QStringList sentences = {Tr::tr("Marked %n hand-in(s).", nullptr, int(results.size()))};
    if (!unread.isEmpty())
        sentences << Tr::tr("%n file(s) could not be read.", nullptr, int(unread.size()));
    if (!doubtfulKey.isEmpty())
        sentences << Tr::tr("Most are for another homework than this key's, “%1”. Is it the right key?")
                         .arg(elided(doubtfulKey, 60));
    if (!repeatedNames.isEmpty())
        sentences << Tr::tr("These names are on several hand-ins, and have a row for each: %1.")
                         .arg(firstFew(repeatedNames, 10));
    return sentences.join(' ');
}

Marks markHandIns(const QString& keyPath, const QString& handIns, const Task& task)
{
    const AnswerKey key = AnswerKey::read(keyPath);
    QList<HandInFile> files = readHandIns(handIns, keyPath, key, task);
    if (files.isEmpty())
        throw Error(ErrorCode::NothingToDo, Tr::tr("%1: it holds no files.").arg(handIns));
    const auto nameOn = [](const HandInFile& file) { return file.handIn.student.simplified().toCaseFolded(); };
    std::ranges::stable_sort(files, {}, [&](const HandInFile& file) {
        return std::tuple(!file.problem.isEmpty(), nameOn(file), file.handIn.saved);
    });
    Marks marks{headerOfMarks(key)};
    QHash<QString, int> timesSeen;
    for (const HandInFile& file : std::as_const(files)) {
        if (file.problem.isEmpty() && ++timesSeen[nameOn(file)] == 2)
            marks.repeatedNames << elided(file.handIn.student, 60);
    }
    for (const HandInFile& file : std::as_const(files)) {
        marks.csv += rowOfMarks(file, key, timesSeen.value(nameOn(file)) > 1);
        if (file.problem.isEmpty())
            marks.results << Tr::tr("%1: %2 of %3")
                                 .arg(elided(file.handIn.student, 60), QLocale().toString(pointsOf(file.handIn, key)),
                                      grouped(key.solutions.size()));
        else
            marks.unread << file.name + ": " + file.problem;
    }
    if (std::ranges::count(files, true, &HandInFile::isForAnother) > marks.results.size())
        marks.doubtfulKey = key.title;
    return marks;
}

} // namespace faultline
