#include "platform/linux/Supervisor.h"

#include <sys/prctl.h>

namespace faultline {
namespace {

// Each round of killing reaches one generation further. The signals are the one that comes when Faultline dies and
// those that runners stop their tests with. A shell's background job would ignore INT and QUIT.
constexpr auto script = R"(
end() {
    while read -r children < /proc/$$/task/$$/children || [ -n "$children" ]; do
        kill -9 $children 2> /dev/null
        sleep 0.01
    done
    exit "$1"
}
trap 'end 137' TERM USR2 XCPU
env --default-signal=INT,QUIT "$@" &
wait $! 2> /dev/null
end $?
)";

} // namespace

Launch supervised(Launch launch)
{
    launch.wrapper = {"/bin/sh", "-c", script, "supervisor"};
    launch.beforeExec = [confine = launch.beforeExec] {
        ::prctl(PR_SET_CHILD_SUBREAPER, 1);
        if (confine)
            confine();
    };
    return launch;
}

} // namespace faultline
