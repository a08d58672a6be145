#pragma once

#include "source/SourceFile.h"

#include <QSet>

namespace faultline {

/// Each word of a text that could name code, as in "total", "Invoice.total" or "invoice.py". A longer name also gives
/// its ends.
QSet<QString> namesIn(const QString& text);
/// Only those that are written as code is, and so are no ordinary words: "total()" or "`total`", but not "total".
QSet<QString> codeNamesIn(const QString& text);

/// The name among `names` that means this very method; empty if none does.
QString nameOfMethodAmong(const QSet<QString>& names, MethodRef method);
/// The same for its class or its file.
QString nameOfOwnerAmong(const QSet<QString>& names, MethodRef method);

} // namespace faultline
