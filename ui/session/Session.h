#pragma once

#include "session/Autosaver.h"
#include "session/EditController.h"
#include "session/FixController.h"
#include "session/HomeworkDocument.h"
#include "session/ImportController.h"
#include "session/InvestigationDocument.h"
#include "session/MemoryDocument.h"
#include "session/ModelAccess.h"
#include "session/ModelController.h"
#include "session/PinpointController.h"
#include "session/RankingController.h"
#include "session/RecallController.h"
#include "session/StageController.h"
#include "session/TriageController.h"
#include "session/WorkStatus.h"

namespace faultline {

/// All that one window works on: three documents, and a controller for each kind of work. Only the classes that
/// assemble pages take it whole; a view takes the parts that it shows.
struct Session {
    Session();

    WorkStatus status;
    InvestigationDocument document;
    MemoryDocument memory;
    HomeworkDocument homework{status};
    ModelAccess modelAccess;

    Autosaver autosaver{document};
    ImportController imports{document, autosaver, modelAccess, status};
    RankingController ranking{document, status};
    ModelController model{document, ranking, modelAccess, status};
    StageController stages{document, ranking, model, status};
    PinpointController pinpoint{document, ranking, model, modelAccess, status};
    TriageController triage{document, ranking};
    FixController fixes{document, status};
    EditController edits{document, pinpoint, ranking, status};
    RecallController recall{document, memory, ranking};
};

} // namespace faultline
