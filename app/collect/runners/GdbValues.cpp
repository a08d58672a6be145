#include "collect/runners/GdbValues.h"

#include "collect/Helpers.h"
#include "collect/OwnProcess.h"

namespace faultline {

void recordValuesWithGdb(Run& run, const QString& gdb, Launch launch, const TestCase& test)
{
    launch.command =
        QStringList{gdb, "-nx", "-batch", "-x", helpersFor("gdb") + "/gdb_values.py", "--args"} + launch.command;
    launch.environment.insert(
        {{"FAULTLINE_VALUES", run.plan().watched.folder}, {"DEBUGINFOD_URLS", ""}, {"SHELL", "/bin/sh"}});
    runAndRecord(run, launch, test);
}

} // namespace faultline
