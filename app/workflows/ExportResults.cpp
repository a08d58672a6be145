#include "workflows/ExportResults.h"

namespace faultline {

QString exportResults(const ExportRequest& request, const Task& task)
{
    Investigation investigation = request.investigation;
    investigation.catchUp(task);
    Export exported(investigation, request.level, request.count, request.notes, task);
    exported.warnings = request.warnings;
    exported.found = request.found;
    return request.format->write(exported, task);
}

} // namespace faultline
