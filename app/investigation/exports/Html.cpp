#include "investigation/exports/Export.h"

#include "investigation/ProjectMap.h"
#include "investigation/ScoreScale.h"
#include "investigation/exports/EvidenceText.h"
#include "investigation/exports/ExportLayout.h"
#include "support/Files.h"
#include "support/Squarify.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {

namespace {

constexpr QRectF mapArea(0, 0, 960, 420);
/// As in report.css.
constexpr int heatSteps = 8;

QString tag(const QString& name, const QString& text)
{
    return '<' + name + '>' + text.toHtmlEscaped() + "</" + name + ">\n";
}

QString heatClass(const ScoreScale& scale, double score)
{
    return score > 0 ? 'h' + QString::number(qRound(scale.heatOf(score) * (heatSteps - 1))) : "cleared";
}

class Html : public ExportLayout {
public:
    Html(const Investigation& investigation, const Task& task)
        : m_bug(investigation.bug()), m_confirmation(*investigation.confirmation()), m_task(task),
          m_methodScale(investigation, rankSuspects(m_confirmation.methods(), Level::Method, true)),
          m_lineScale(investigation, rankSuspects(m_confirmation.methods(), Level::Line, true))
    {
        for (const ScoredMethod& scored : m_confirmation.methods()) {
            for (const ScoredLine& line : scored.lines)
                m_lineScores[{scored.method.file->path, line.line}] = line.score;
        }
    }

    QString body;

private:
    void heading(int depth, const QString& text) override { body += tag('h' + QString::number(depth), text); }
    void paragraph(const QString& text) override { body += tag("p", text); }
    void code(const QString& text) override { body += tag("pre", text); }

    void list(const QStringList& items) override
    {
        body += "<ul>\n";
        for (const QString& item : items)
            body += tag("li", item);
        body += "</ul>\n";
    }

    void table(const QList<QStringList>& rows) override
    {
        body += "<table class='ranking'>\n";
        for (const QStringList& row : rows) {
            body += "<tr>";
            for (const QString& cell : row)
                body += tag(&row == rows.data() ? "th" : "td", cell);
            body += "</tr>\n";
        }
        body += "</table>\n";
    }

    void source(const Suspect& suspect, int first, int last) override
    {
        body += "<table class='source'>\n";
        for (int line = first; line <= last; ++line) {
            const double score = m_lineScores.value({suspect.file(), line});
            body += QString("<tr class='%1'><td>%2</td><td class='%3'>%4</td>")
                        .arg(line == suspect.focusLine ? "focus" : "", QString::number(line),
                             score > 0 ? heatClass(m_lineScale, score) : "",
                             score > 0 ? formatScore(score).toHtmlEscaped() : "") +
                    tag("td", suspect.method.file->lines(line, line).remove('\n').left(300)) + "</tr>\n";
        }
        body += "</table>\n";
    }

    void heatmap() override
    {
        m_bug.sources().load(m_bug.lines().files(), m_task);
        const MapNode map = mapProject(m_bug, m_confirmation.methods(), {}, m_task);
        if (map.children.empty())
            return;
        heading(2, Tr::tr("Heatmap"));
        body += QString("<svg viewBox='0 0 %1 %2' role='img'>").arg(mapArea.width()).arg(mapArea.height()) +
                tag("title", Tr::tr("Heatmap"));
        tile(map, mapArea);
        body += "</svg>\n<p class='key'>" + tag("span", Tr::tr("Less"));
        for (int step = 0; step < heatSteps; ++step)
            body += QString("<i class='h%1'></i>").arg(step);
        body += tag("span", Tr::tr("More suspect")) + "<i class='cleared'></i>" + tag("span", Tr::tr("No suspect")) +
                "<i class='unknown'></i>" + tag("span", Tr::tr("No data")) + "</p>\n";
    }

    /// A nested picture clips its label.
    void tile(const MapNode& node, const QRectF& area)
    {
        const bool isSplit = !node.children.empty() && area.width() > 12 && area.height() > 12;
        const bool isLabelled = area.width() > 40 && area.height() > (isSplit ? 44 : 16);
        body += QString("<svg x='%1' y='%2' width='%3' height='%4' class='%5'>")
                    .arg(area.x(), 0, 'f', 1)
                    .arg(area.y(), 0, 'f', 1)
                    .arg(area.width(), 0, 'f', 1)
                    .arg(area.height(), 0, 'f', 1)
                    .arg(isSplit                                ? "frame"
                         : node.score > 0 || node.hasCoverage() ? heatClass(m_methodScale, node.score)
                                                                : "unknown") +
                tag("title", node.score > 0 ? node.name + " · " + formatScore(node.score) : node.name) +
                "<rect width='100%' height='100%'/>" +
                (isLabelled ? "<text x='4' y='13'>" + node.name.toHtmlEscaped() + "</text>" : QString()) + "</svg>\n";
        std::vector<double> weights;
        for (const MapNode& child : node.children) {
            if (isSplit && child.weight > 0)
                weights.push_back(child.weight);
        }
        const std::vector<QRectF> areas = squarify(weights, area.adjusted(2, isLabelled ? 18 : 2, -2, -2));
        for (size_t index = 0; index < areas.size(); ++index)
            tile(node.children[index], areas[index]);
    }

    const Bug& m_bug;
    const Confirmation& m_confirmation;
    const Task& m_task;
    const ScoreScale m_methodScale;
    const ScoreScale m_lineScale;
    QHash<Location, double> m_lineScores;
};

} // namespace

QString asHtml(const Export& exported, const Task& task)
{
    Html html(exported.investigation, task);
    html.layOut(exported);
    return withoutControlCodes(
        "<!DOCTYPE html>\n<html lang='" + Tr::tr("en", "the code of this language") +
        "'>\n<head>\n<meta charset='utf-8'>\n<meta name='viewport' content='width=device-width'>\n<meta "
        "http-equiv='Content-Security-Policy' content=\"default-src 'none'; style-src 'unsafe-inline'\">\n" +
        tag("title", exported.title()) + "<style>\n" + readText(":/report.css", 1 << 20) +
        "</style>\n</head>\n<body>\n" + html.body + "</body>\n</html>\n");
}

} // namespace faultline
