#pragma once

#include <QVariantMap>

namespace faultline {

/// A Markdown file with YAML front matter, as kept in a project's .faultline folder.
struct Document {
    static constexpr int formatVersion = 1;
    static constexpr qint64 maxBytes = 1 << 20;

    /// Strings, lists and maps. Keys that Faultline does not know are kept here, and so survive a save.
    QVariantMap fields;
    QString body;

    /// Throws an Error that gives `name`, the line and the cause.
    static Document parse(const QString& text, const QString& name);
    static Document read(const QString& path);
    /// The same fields always give the same bytes, so that a diff shows only what changed.
    QByteArray toBytes() const;
};

/// The path of something in the project's .faultline folder. A link on the way is an Error: a cloned repository
/// could use one to have files outside it read or overwritten.
QString memoryPath(const QString& projectFolder, const QString& relative);

/// The names of the Markdown files in one of its folders, sorted.
QStringList documentsIn(const QString& projectFolder, const QString& folder);

} // namespace faultline
