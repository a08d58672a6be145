#pragma once

#include "evidence/RecordedValues.h"
#include "evidence/SecretMask.h"
#include "source/SourceFile.h"

#include <QJsonObject>

namespace faultline {

// A helper notes all of a function's variables before each of its lines runs. docs/extending.md describes the events.

void learnSecrets(const QList<QJsonObject>& events, const QList<MethodRef>& methods, SecretMask& mask);

/// Credits each change to the line that made it. The calls are by method, then by function, and then in order.
QList<RecordedCall> callsIn(const QList<QJsonObject>& events, const QList<MethodRef>& methods, const SecretMask& mask);

/// One short line for a value that a helper has described, and that this name holds.
QString valueAsText(const QString& name, const QJsonValue& value, const SecretMask& mask);

} // namespace faultline
