#include "cli/mcp/Tool.h"

#include "support/Text.h"

#include <QJsonArray>

#include <algorithm>

namespace faultline::mcp {
namespace {

constexpr int longestItem = 1000;

QJsonObject schemaOf(const Parameter& parameter)
{
    QJsonObject schema = {{"type", QStringList{"string", "array", "integer", "boolean"}[parameter.type]},
                          {"description", parameter.description}};
    if (!parameter.choices.isEmpty()) {
        schema["enum"] = QJsonArray::fromStringList(parameter.choices);
    } else if (parameter.type == Parameter::Text) {
        schema["maxLength"] = parameter.most;
    } else if (parameter.type == Parameter::Texts) {
        schema["items"] = QJsonObject{{"type", "string"}};
        schema["maxItems"] = parameter.most;
    } else if (parameter.type == Parameter::Integer) {
        schema["minimum"] = parameter.least;
        schema["maximum"] = parameter.most;
    }
    return schema;
}

bool isText(const QJsonValue& value, int longest)
{
    return value.isString() && value.toString().size() <= longest;
}

/// What the value would have to be; empty if it is that.
QString demandOn(const QJsonValue& value, const Parameter& parameter)
{
    if (!parameter.choices.isEmpty())
        return parameter.choices.contains(value.toString()) ? QString() : "one of " + parameter.choices.join(", ");
    switch (parameter.type) {
    case Parameter::Text:
        return isText(value, parameter.most) ? QString()
                                             : QString("a string of at most %1 characters").arg(parameter.most);
    case Parameter::Texts: {
        const QJsonArray items = value.toArray();
        const bool fits =
            value.isArray() && items.size() <= parameter.most &&
            std::all_of(items.begin(), items.end(), [](const QJsonValue& item) { return isText(item, longestItem); });
        return fits ? QString()
                    : QString("an array of at most %1 strings, each of at most %2 characters")
                          .arg(parameter.most)
                          .arg(longestItem);
    }
    case Parameter::Integer: {
        const qint64 number = value.toInteger(qint64(parameter.least) - 1);
        return parameter.least <= number && number <= parameter.most
                   ? QString()
                   : QString("an integer from %1 to %2").arg(parameter.least).arg(parameter.most);
    }
    case Parameter::Boolean:
        break;
    }
    return value.isBool() ? QString() : "true or false";
}

} // namespace

QJsonObject Tool::toJson() const
{
    QJsonObject properties;
    QJsonArray required;
    for (const Parameter& parameter : parameters) {
        properties[parameter.name] = schemaOf(parameter);
        if (parameter.isRequired)
            required << parameter.name;
    }
    QJsonObject schema = {{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
    if (!required.isEmpty())
        schema["required"] = required;
    // Faultline cannot promise anything of a project's own tests.
    const QJsonObject hints = {{"readOnlyHint", effect == Reads},
                               {"destructiveHint", effect == RunsTests},
                               {"openWorldHint", effect == RunsTests}};
    return {{"name", name},
            {"title", title},
            {"description", description},
            {"inputSchema", schema},
            {"annotations", hints}};
}

QString Tool::problemWith(const QJsonObject& arguments) const
{
    QStringList known;
    for (const Parameter& parameter : parameters)
        known << parameter.name;
    for (const QString& given : arguments.keys()) {
        if (!known.contains(given))
            return QString("%1 has no argument \"%2\". It takes: %3.").arg(name, elided(given, 60), known.join(", "));
    }
    for (const Parameter& parameter : parameters) {
        const QJsonValue value = arguments[parameter.name];
        if (!parameter.isRequired && (value.isUndefined() || value.isNull()))
            continue;
        if (const QString demand = demandOn(value, parameter); !demand.isEmpty())
            return QString("The argument \"%1\" must be %2.").arg(parameter.name, demand);
    }
    return {};
}

QList<Tool> allTools()
{
    return {runTestsTool(), locateTool(), pinpointTool(), inspectLineTool(), memoryTool(), proposeEntryTool()};
}

} // namespace faultline::mcp
