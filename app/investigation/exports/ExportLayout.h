#pragma once

#include "investigation/exports/Export.h"

namespace faultline {

/// The parts of a report for people, which each markup spells in its own way. All that is passed in is text.
class ExportLayout {
public:
    virtual ~ExportLayout() = default;

    /// Calls the others, in order.
    void layOut(const Export& exported);

protected:
    virtual void heading(int depth, const QString& text) = 0;
    virtual void paragraph(const QString& text) = 0;
    virtual void list(const QStringList& items) = 0;
    virtual void code(const QString& text) = 0;
    virtual void table(const QList<QStringList>& rows) = 0;
    virtual void heatmap() {}
    /// These lines of the suspect's file.
    virtual void source(const Suspect& suspect, int first, int last) = 0;

private:
    void memory(const Export& exported);
    void ranking(const std::vector<Suspect>& suspects);
    void details(const Export& exported, const Suspect& suspect, bool withSource);
    void failures(const Export& exported);
};

} // namespace faultline
