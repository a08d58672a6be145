#pragma once

#include <QJsonObject>

#include <optional>

namespace faultline {

/// The JSON object with this key in a model's reply, past any thinking, prose or Markdown fence. Of several, the last.
std::optional<QJsonObject> objectIn(const QString& reply, const QString& key);

/// A field of a reply as one line of plain text, of bounded length.
QString proseOf(const QJsonValue& value, int length);

/// A reply that is still arriving, without the punctuation of JSON.
QString readable(const QString& partialReply);

} // namespace faultline
