#pragma once

#include <QWidget>

namespace faultline {

class InvestigationDocument;

/// The chosen failure as its report has it, where lines have room and do not wrap.
QWidget* makeReportTextPane(InvestigationDocument& document);

} // namespace faultline
