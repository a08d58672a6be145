#pragma once

#include "platform/ProjectSandbox.h"
#include "support/Task.h"

#include <QJsonObject>
#include <QStringList>

namespace faultline::mcp {

/// What the user chose when starting the server. No request changes it.
struct ServedProject {
    /// Absolute, and without links.
    QString folder;
    SandboxChoices sandbox;
    bool mayFetch = false;
};

/// An argument of a tool. The schema that a client is shown and the check of a call both follow from it.
struct Parameter {
    enum Type { Text, Texts, Integer, Boolean };

    QString name;
    Type type = Text;
    QString description;
    /// The bounds of an integer. `most` is also the length of a text, and the number of texts.
    int least = 0;
    int most = 1000;
    /// If there are any, a text must be one of them.
    QStringList choices;
    bool isRequired = false;
};

struct ToolCall {
    const ServedProject& project;
    /// They have passed the tool's check. Null stands for one that was not given.
    QJsonObject arguments;
    /// The name that the assistant's program gives itself.
    QString client;
    Task task;

    QString text(const QString& name) const { return arguments[name].toString(); }
    QStringList texts(const QString& name) const { return arguments[name].toVariant().toStringList(); }
    int integer(const QString& name, int otherwise) const { return arguments[name].toInt(otherwise); }
};

struct Tool {
    /// Clients ask the user before all but the first.
    enum Effect { Reads, WritesProposal, RunsTests };

    QString name;
    QString title;
    QString description;
    Effect effect = Reads;
    QList<Parameter> parameters;
    /// Gives an answer of any length, or throws an Error. What it quotes of the project has been through publicAnswer.
    QJsonObject (*answer)(const ToolCall& call) = nullptr;

    /// As `tools/list` has it.
    QJsonObject toJson() const;
    /// What is wrong with these arguments; empty if nothing is.
    QString problemWith(const QJsonObject& arguments) const;
};

QList<Tool> allTools();

Tool runTestsTool();
Tool locateTool();
Tool pinpointTool();
Tool inspectLineTool();
Tool memoryTool();
Tool proposeEntryTool();

} // namespace faultline::mcp
