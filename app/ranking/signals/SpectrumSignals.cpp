// How many failing and passing tests run the code.
#include "ranking/signals/SignalTable.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <cmath>
#include <map>
#include <set>

namespace faultline {
namespace {

Counts countsOf(const SearchSpace& space, int line)
{
    return space.lines[line].id ? space.bug.counts(*space.lines[line].id) : Counts();
}

void measureRuns(SignalTable& table)
{
    const SearchSpace& space = table.space;
    table.signal([&space](int method, int line) {
        const int shown = line < 0 ? space.bestLine(method, space.lineOchiai) : line;
        return space.lineOchiai[shown] > 0 ? reasonFromRuns(space.bug, space.locationOf(shown)) : Reason();
    });
    const auto failing = double(space.bug.symptoms().size());
    const Values failingShare = space.perLine([&](int line) { return countsOf(space, line).failingRuns / failing; });
    const Values passing = space.perLine([&](int line) { return countsOf(space, line).passingRuns; });
    const Values sums = space.total(space.lineOchiai);
    const Values squares = space.total(space.perLine([&](int line) { return std::pow(space.lineOchiai[line], 2); }));
    table.addForMethods("best", space.methodOchiai, SignalTable::Compared);
    table.addForMethods(
        "mean", space.perMethod([&](int m) { return sums[m] / float(space.methods[m].end - space.methods[m].begin); }),
        SignalTable::Compared);
    table.addForMethods("entry", space.perMethod([&](int m) { return space.lineOchiai[space.methods[m].begin]; }),
                        SignalTable::Compared);
    table.addForMethods("sum", sums, SignalTable::Compared);
    table.addForMethods("squares", squares, SignalTable::Compared);
    table.addForMethods("failing", space.most(failingShare));
    table.addForMethods("fewestPassing", space.least(passing));
    table.addForMethods("mostPassing", space.most(passing));
    // One fault is run by every failing test, however many passing ones run it too.
    table.addForMethods("byAll", space.most(space.perLine([&](int line) {
        return std::pow(failingShare[line], 4) / std::sqrt(1 + passing[line]);
    })),
                        SignalTable::Compared);
    table.addForLines("score", space.lineOchiai, SignalTable::Compared);
    table.addForLines("failing", failingShare, SignalTable::Compared);
    table.addForLines("passing", passing, SignalTable::Compared);

    table.signal([&space](int method, int) {
        return Reason{Tr::tr("Other code in %1 is also run mostly by failing tests")
                          .arg(fileNameOf(space.methods[method].method.file->path))};
    });
    const Values fileSquares = space.totalInFile(squares);
    table.addForMethods("fileBest", space.mostInFile(space.methodOchiai), SignalTable::Compared);
    table.addForMethods("fileSquares", fileSquares, SignalTable::Compared);
    const Values filePassing = space.mostInFile(space.most(passing));
    const Values fewestPassing = space.least(passing);
    table.addForMethods("fileEntry", space.perMethod([&](int m) { return 1 / std::sqrt(1 + filePassing[m]); }),
                        SignalTable::Compared);
    table.addForMethods("rareInFile",
                        space.perMethod([&](int m) { return (1 + fewestPassing[m]) / (1 + filePassing[m]); }));
    table.addForMethods("ofFile",
                        space.perMethod([&](int m) { return fileSquares[m] > 0 ? squares[m] / fileSquares[m] : 0; }));
}

/// Where the failing tests leave the path that most tests take.
void measureTurns(SignalTable& table)
{
    const SearchSpace& space = table.space;
    const auto gain = [&](int from, int to) {
        const bool comparable =
            from >= 0 && to < int(space.lines.size()) && space.lines[from].method == space.lines[to].method;
        return comparable ? std::log((space.lineOchiai[to] + 1e-3) / (space.lineOchiai[from] + 1e-3)) : 0.0;
    };
    const Values toNext = space.perLine([&](int line) { return gain(line, line + 1); });
    table.signal([&space, toNext](int method, int line) {
        const int turn = line < 0 ? space.bestLine(method, toNext) : line;
        if (toNext[turn] > 0.05)
            return Reason{Tr::tr("After line %1 the failing tests go a way that fewer passing tests take")
                              .arg(space.lines[turn].number),
                          {linkTo(space.locationOf(turn + 1))}};
        if (line > 0 && toNext[line - 1] > 0.05)
            return Reason{Tr::tr("It starts a branch that fewer passing tests take"),
                          {linkTo(space.locationOf(line - 1))}};
        return Reason();
    });
    table.addForLines("gainToNext", toNext);
    table.addForLines("gainFromLast", space.perLine([&](int line) { return gain(line - 1, line); }));
    table.addForLines("gainFromEntry", space.perLine([&](int line) {
        return gain(space.methods[space.lines[line].method].begin, line);
    }));
    table.addForMethods("sharpestTurn", space.most(toNext));
    table.addForMethods("levels", space.perMethod([&](int m) {
        return std::set(space.lineOchiai.begin() + space.methods[m].begin,
                        space.lineOchiai.begin() + space.methods[m].end)
            .size();
    }),
                        SignalTable::Compared);
}

/// Methods that the same tests run cannot be told apart by coverage, so their share of that code counts.
void measureTies(SignalTable& table)
{
    const SearchSpace& space = table.space;
    const Values atBest = space.total(space.perLine(
        [&](int line) { return space.lineOchiai[line] == space.methodOchiai[space.lines[line].method]; }));
    std::map<float, std::pair<int, float>> ties;
    for (int method = 0; method < space.methodCount(); ++method) {
        ++ties[space.methodOchiai[method]].first;
        ties[space.methodOchiai[method]].second += atBest[method];
    }
    table.signal([atBest](int method, int line) {
        return Reason{line < 0 && atBest[method] > 1
                          ? Tr::tr("%n line(s) of it share its best coverage score", nullptr, int(atBest[method]))
                          : QString()};
    });
    table.addForMethods("linesAtBest", atBest);
    table.addForMethods("tiedMethods", space.perMethod([&](int m) { return ties[space.methodOchiai[m]].first; }));
    table.addForMethods("ofTie",
                        space.perMethod([&](int m) { return atBest[m] / ties[space.methodOchiai[m]].second; }));
}

} // namespace

void measureSpectrum(SignalTable& table)
{
    measureRuns(table);
    measureTurns(table);
    measureTies(table);
}

} // namespace faultline
