// How many failing and passing tests run the code.
#include "ranking/signals/Sheet.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <cmath>
#include <map>
#include <set>

namespace faultline {
namespace {

Counts countsOf(const Scene& scene, int line)
{
    return scene.lines[line].id ? scene.bug.counts(*scene.lines[line].id) : Counts();
}

void measureRuns(Sheet& sheet)
{
    const Scene& scene = sheet.scene;
    sheet.signal([&scene](int method, int line) {
        const int shown = line < 0 ? scene.bestLine(method, scene.lineOchiai) : line;
        return scene.lineOchiai[shown] > 0 ? reasonFromRuns(scene.bug, scene.locationOf(shown)) : Reason();
    });
    const auto failing = double(scene.bug.symptoms().size());
    const Values failingShare = scene.perLine([&](int line) { return countsOf(scene, line).failingRuns / failing; });
    const Values passing = scene.perLine([&](int line) { return countsOf(scene, line).passingRuns; });
    const Values sums = scene.total(scene.lineOchiai);
    const Values squares = scene.total(scene.perLine([&](int line) { return std::pow(scene.lineOchiai[line], 2); }));
    sheet.addForMethods("best", scene.methodOchiai, Sheet::Compared);
    sheet.addForMethods(
        "mean", scene.perMethod([&](int m) { return sums[m] / float(scene.methods[m].end - scene.methods[m].begin); }),
        Sheet::Compared);
    sheet.addForMethods("entry", scene.perMethod([&](int m) { return scene.lineOchiai[scene.methods[m].begin]; }),
                        Sheet::Compared);
    sheet.addForMethods("sum", sums, Sheet::Compared);
    sheet.addForMethods("squares", squares, Sheet::Compared);
    sheet.addForMethods("failing", scene.most(failingShare));
    sheet.addForMethods("fewestPassing", scene.least(passing));
    sheet.addForMethods("mostPassing", scene.most(passing));
    // One fault is run by every failing test, however many passing ones run it too.
    sheet.addForMethods("byAll", scene.most(scene.perLine([&](int line) {
        return std::pow(failingShare[line], 4) / std::sqrt(1 + passing[line]);
    })),
                        Sheet::Compared);
    sheet.addForLines("score", scene.lineOchiai, Sheet::Compared);
    sheet.addForLines("failing", failingShare, Sheet::Compared);
    sheet.addForLines("passing", passing, Sheet::Compared);

    sheet.signal([&scene](int method, int) {
        return Reason{Tr::tr("Other code in %1 is also run mostly by failing tests")
                          .arg(fileNameOf(scene.methods[method].method.file->path))};
    });
    const Values fileSquares = scene.totalInFile(squares);
    sheet.addForMethods("fileBest", scene.mostInFile(scene.methodOchiai), Sheet::Compared);
    sheet.addForMethods("fileSquares", fileSquares, Sheet::Compared);
    const Values filePassing = scene.mostInFile(scene.most(passing));
    const Values fewestPassing = scene.least(passing);
    sheet.addForMethods("fileEntry", scene.perMethod([&](int m) { return 1 / std::sqrt(1 + filePassing[m]); }),
                        Sheet::Compared);
    sheet.addForMethods("rareInFile",
                        scene.perMethod([&](int m) { return (1 + fewestPassing[m]) / (1 + filePassing[m]); }));
    sheet.addForMethods("ofFile",
                        scene.perMethod([&](int m) { return fileSquares[m] > 0 ? squares[m] / fileSquares[m] : 0; }));
}

/// Where the failing tests leave the path that most tests take.
void measureTurns(Sheet& sheet)
{
    const Scene& scene = sheet.scene;
    const auto gain = [&](int from, int to) {
        const bool comparable =
            from >= 0 && to < int(scene.lines.size()) && scene.lines[from].method == scene.lines[to].method;
        return comparable ? std::log((scene.lineOchiai[to] + 1e-3) / (scene.lineOchiai[from] + 1e-3)) : 0.0;
    };
    const Values toNext = scene.perLine([&](int line) { return gain(line, line + 1); });
    sheet.signal([&scene, toNext](int method, int line) {
        const int turn = line < 0 ? scene.bestLine(method, toNext) : line;
        if (toNext[turn] > 0.05)
            return Reason{Tr::tr("After line %1 the failing tests go a way that fewer passing tests take")
                              .arg(scene.lines[turn].number),
                          {linkTo(scene.locationOf(turn + 1))}};
        if (line > 0 && toNext[line - 1] > 0.05)
            return Reason{Tr::tr("It starts a branch that fewer passing tests take"),
                          {linkTo(scene.locationOf(line - 1))}};
        return Reason();
    });
    sheet.addForLines("gainToNext", toNext);
    sheet.addForLines("gainFromLast", scene.perLine([&](int line) { return gain(line - 1, line); }));
    sheet.addForLines("gainFromEntry", scene.perLine([&](int line) {
        return gain(scene.methods[scene.lines[line].method].begin, line);
    }));
    sheet.addForMethods("sharpestTurn", scene.most(toNext));
    sheet.addForMethods("levels", scene.perMethod([&](int m) {
        return std::set(scene.lineOchiai.begin() + scene.methods[m].begin,
                        scene.lineOchiai.begin() + scene.methods[m].end)
            .size();
    }),
                        Sheet::Compared);
}

/// Methods that the same tests run cannot be told apart by coverage, so their share of that code counts.
void measureTies(Sheet& sheet)
{
    const Scene& scene = sheet.scene;
    const Values atBest = scene.total(scene.perLine(
        [&](int line) { return scene.lineOchiai[line] == scene.methodOchiai[scene.lines[line].method]; }));
    std::map<float, std::pair<int, float>> ties;
    for (int method = 0; method < scene.methodCount(); ++method) {
        ++ties[scene.methodOchiai[method]].first;
        ties[scene.methodOchiai[method]].second += atBest[method];
    }
    sheet.signal([atBest](int method, int line) {
        return Reason{line < 0 && atBest[method] > 1
                          ? Tr::tr("%n line(s) of it share its best coverage score", nullptr, int(atBest[method]))
                          : QString()};
    });
    sheet.addForMethods("linesAtBest", atBest);
    sheet.addForMethods("tiedMethods", scene.perMethod([&](int m) { return ties[scene.methodOchiai[m]].first; }));
    sheet.addForMethods("ofTie",
                        scene.perMethod([&](int m) { return atBest[m] / ties[scene.methodOchiai[m]].second; }));
}

} // namespace

void measureSpectrum(Sheet& sheet)
{
    measureRuns(sheet);
    measureTurns(sheet);
    measureTies(sheet);
}

} // namespace faultline
