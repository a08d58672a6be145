#pragma once

#include <QByteArray>
#include <QString>

namespace faultline {

/// Whether the file's language keeps tests beside the product's code, as Rust does.
bool mayHoldInlineTests(const QString& path);

/// The product's code of one version of a file, with the tests that stand in another.
QByteArray withInlineTestsOf(const QString& path, const QByteArray& product, const QByteArray& tests);

} // namespace faultline
