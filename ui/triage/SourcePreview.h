#pragma once

#include "session/Job.h"
#include "session/Results.h"

#include <QWidget>

namespace faultline {

class FindBar;
class Legend;
class SourceView;

/// Source as the tests ran it, only to be read.
class SourcePreview : public QWidget {
    Q_OBJECT

public:
    SourcePreview();

    /// Without `showsHeat`, it marks only what the failing tests ran.
    void setResults(std::shared_ptr<const Results> results, bool showsHeat);
    void showPlace(const Location& place);
    void openFind();
    /// Where the caret is; invalid while no source is shown.
    Location place() const;

Q_SIGNALS:
    void lineChosen();

private:
    void showMarks();

    std::shared_ptr<const Results> m_results;
    bool m_showsHeat = true;
    QString m_path;
    Job m_loading;
    SourceView* m_view;
    FindBar* m_find;
    Legend* m_legend;
};

} // namespace faultline
