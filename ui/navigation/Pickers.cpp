#include "navigation/Pickers.h"

#include "common/Widgets.h"
#include "navigation/Picker.h"
#include "session/InvestigationDocument.h"
#include "source/Indexer.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QMainWindow>
#include <QMenuBar>

namespace faultline {

namespace {

using Go = std::function<void(const Location&)>;

Picker::Item itemFor(const QString& title, const Location& place, const Go& go)
{
    return {title, place.line > 1 ? place.toString() : place.file, {}, [place, go](int line) {
                go({place.file, line ? line : place.line});
            }};
}

/// Files that have not been parsed give their symbols only `inFull`, and are not kept for it.
QList<Picker::Item> placesIn(const SourceIndex& sources, bool inFull, const Go& go, const Task& task)
{
    const QStringList& paths = sources.paths();
    std::vector<QList<Picker::Item>> symbols(paths.size());
    forEachInParallel(int(paths.size()), task, [&](int index) {
        std::unique_ptr<SourceFile> parsed;
        const SourceFile* file = sources.loadedFile(paths[index]);
        if (!file && inFull && isIndexable(paths[index]))
            file = (parsed = indexSource(paths[index], sources.textOf(paths[index]))).get();
        for (size_t each = 1; file && each < file->classes.size(); ++each)
            symbols[index] << itemFor(file->classes[each].name, {file->path, file->classes[each].line}, go);
        for (int each = 0; file && each < int(file->methods.size()); ++each) {
            if (!file->methods[each].isLooseCode)
                symbols[index] << itemFor(file->qualifiedName(each), {file->path, file->methods[each].line}, go);
        }
    });
    QList<Picker::Item> items;
    for (const QString& path : paths)
        items << itemFor(fileNameOf(path), {path, 1}, go);
    for (const QList<Picker::Item>& ofFile : symbols)
        items << ofFile;
    return items;
}

void addCommands(QList<Picker::Item>& items, const QList<QAction*>& actions, const QStringList& trail)
{
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isEnabled())
            continue;
        if (action->menu())
            addCommands(items, action->menu()->actions(), trail + QStringList{withoutAccessKey(action->text())});
        else
            items << Picker::Item{withoutAccessKey(action->text()), trail.join(" › "),
                                  action->shortcut().toString(QKeySequence::NativeText),
                                  [action](int) { action->trigger(); }};
    }
}

} // namespace

void pickPlace(InvestigationDocument& document, QWidget* parent, const Go& go)
{
    auto* picker = new Picker(Tr::tr("Go to File or Symbol"), Tr::tr("Part of a name, and :line if you like"), parent);
    auto* job = new Job(picker);
    const auto gather = [sources = document.investigation()->bug().sharedSources(),
                         here = document.selection().location(), go](bool inFull) {
        return [=](const Task& task) {
            QList<Picker::Item> items = placesIn(*sources, inFull, go, task);
            // First, so that a line number alone stays in this file.
            std::stable_partition(items.begin(), items.end(),
                                  [&](const Picker::Item& item) { return item.detail == here.file; });
            return items;
        };
    };
    job->start(gather(false), [picker, job, gather](QList<Picker::Item> known) {
        picker->setItems(std::move(known));
        job->start(gather(true), [picker](QList<Picker::Item> all) { picker->setItems(std::move(all)); });
    });
    picker->open();
}

void pickCommand(QMainWindow* window)
{
    auto* picker = new Picker(Tr::tr("Commands"), Tr::tr("Part of a command's name"), window);
    QList<Picker::Item> items;
    addCommands(items, window->menuBar()->actions(), {});
    picker->setItems(items);
    picker->open();
}

} // namespace faultline
