#pragma once

#include <QTimer>

namespace faultline {

/// Times out once, when `start` has not been called again for so long: a burst of changes is then handled as one.
class Pause : public QTimer {
public:
    explicit Pause(int milliseconds)
    {
        setSingleShot(true);
        setInterval(milliseconds);
    }
};

} // namespace faultline
