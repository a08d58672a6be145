#include "session/Selection.h"

namespace faultline {

void Selection::goTo(const Location& location)
{
    if (m_location.isValid() && location != m_location) {
        m_back << m_location;
        m_forward.clear();
    }
    moveTo(location);
}

void Selection::moveTo(const Location& location)
{
    m_location = location;
    Q_EMIT locationChanged();
}

void Selection::setLevel(Level level)
{
    if (level == m_level)
        return;
    m_level = level;
    Q_EMIT levelChanged();
}

void Selection::chooseTest(int test)
{
    m_test = test;
    Q_EMIT testChosen();
}

void Selection::setShownTests(ShownTests shownTests)
{
    if (shownTests == m_shownTests)
        return;
    m_shownTests = shownTests;
    Q_EMIT shownTestsChanged();
}

void Selection::follow(const Link& link)
{
    if (!link.memory.isEmpty())
        Q_EMIT memoryRequested(link.memory);
    else if (link.test >= 0)
        chooseTest(link.test);
    else
        goTo(link.location);
}

void Selection::setShownCall(std::optional<int> call)
{
    if (std::exchange(m_shownCall, call) != call)
        Q_EMIT shownCallChanged();
}

void Selection::reset()
{
    m_shownTests = {};
    m_back.clear();
    m_forward.clear();
    m_test = -1;
    m_location = {};
}

void Selection::retrace(QList<Location>& from, QList<Location>& to)
{
    if (from.isEmpty())
        return;
    to << m_location;
    moveTo(from.takeLast());
}

} // namespace faultline
