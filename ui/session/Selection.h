#pragma once

#include "evidence/Location.h"
#include "ranking/Suspects.h"

#include <QObject>

namespace faultline {

/// The one place, level and test that all views follow, and the way back to earlier places.
class Selection : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// A test whose lines the source shows in place of the heat, and one to set against it; -1 for none.
    struct ShownTests {
        int test = -1;
        int other = -1;
        bool operator==(const ShownTests&) const = default;
    };

    const ShownTests& shownTests() const { return m_shownTests; }
    /// The place in the recorded calls of the one whose values the source shows; -1 for each function's last,
    /// and missing for none.
    std::optional<int> shownCall() const { return m_shownCall; }
    const Location& location() const { return m_location; }
    Level level() const { return m_level; }
    /// -1 if there is none.
    int test() const { return m_test; }

    /// A jump, which Back undoes.
    void goTo(const Location& location);
    /// A small move that leaves no step to retrace.
    void moveTo(const Location& location);
    void setLevel(Level level);
    void chooseTest(int test);
    void forgetTest() { m_test = -1; }
    void setShownTests(ShownTests shownTests);
    void setShownCall(std::optional<int> call);
    /// Opens a link's test, place or piece of memory.
    void follow(const Link& link);
    void reset();

    void back() { retrace(m_back, m_forward); }
    void forward() { retrace(m_forward, m_back); }

Q_SIGNALS:
    void locationChanged();
    void levelChanged();
    void shownTestsChanged();
    void shownCallChanged();
    /// Also when the same test is chosen again.
    void testChosen();
    /// A link leads to the entry or the solved bug with this id.
    void memoryRequested(const QString& id);

private:
    void retrace(QList<Location>& from, QList<Location>& to);

    Location m_location;
    Level m_level = Level::Method;
    int m_test = -1;
    ShownTests m_shownTests;
    std::optional<int> m_shownCall = -1;
    QList<Location> m_back;
    QList<Location> m_forward;
};

} // namespace faultline
