#include "triage/SourcePreview.h"

#include "common/Widgets.h"
#include "source/SourceView.h"
#include "triage/FindBar.h"
#include "triage/HeatMarks.h"

namespace faultline {

SourcePreview::SourcePreview() : m_view(new SourceView), m_find(new FindBar(m_view)), m_legend(new Legend)
{
    setLayout(column({m_find, {m_view, 1}, m_legend}, {}, 0));
    passFocus(this, m_view);
    connect(m_view, &SourceView::lineChosen, this, &SourcePreview::lineChosen);
}

void SourcePreview::setResults(std::shared_ptr<const Results> results, bool showsHeat)
{
    if (results == m_results && showsHeat == m_showsHeat)
        return;
    if (!results || !m_results || &results->bug().sources() != &m_results->bug().sources()) {
        m_loading.cancel();
        m_path.clear();
        m_view->setSource({}, {});
    }
    m_results = std::move(results);
    m_showsHeat = showsHeat;
    showMarks();
}

void SourcePreview::showPlace(const Location& place)
{
    m_loading.cancel();
    if (!m_results || !place.isValid())
        return;
    const SourceFile* file = m_results->bug().sources().loadedFile(place.file);
    if (!file) {
        m_loading.start(
            [results = m_results, place](const Task&) { return &results->bug().sources().file(place.file); },
            [this, place](const SourceFile*) { showPlace(place); });
        return;
    }
    if (std::exchange(m_path, place.file) != place.file) {
        m_view->setSource(file->problem.isEmpty() ? m_path : QString(),
                          file->problem.isEmpty() ? QString::fromUtf8(file->text) : file->problem);
        showMarks();
    }
    m_view->showLine(place.line);
}

void SourcePreview::openFind()
{
    m_find->open();
}

Location SourcePreview::place() const
{
    return {m_path, m_view->currentLine()};
}

void SourcePreview::showMarks()
{
    if (m_path.isEmpty())
        return m_legend->setKey({});
    if (m_showsHeat) {
        m_view->setMarks(heatMarksOf(*m_results, m_results->bug().sources().file(m_path)));
        return m_legend->setKey(keyOfHeatMarks(*m_results));
    }
    const Bug& bug = m_results->bug();
    std::vector<LineMark> marks;
    for (const auto& [line, id] : bug.lines().linesOf(m_path).asKeyValueRange()) {
        if (bug.counts(id).failingRuns > 0)
            marks.push_back({line, LineMark::Cleared});
    }
    m_view->setMarks(std::move(marks));
    m_legend->setKey(bug.evidence().hasSpectrum()
                         ? Legend::Key{.swatches = {{Legend::Cleared, tr("Run by a failing test")}}}
                         : Legend::Key());
}

} // namespace faultline
