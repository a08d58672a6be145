#pragma once

#include "support/Error.h"

#include <QVariantMap>

namespace faultline {

/// A Markdown file with YAML front matter, as kept in a project's .faultline folder.
struct MarkdownFile {
    static constexpr int formatVersion = 1;
    static constexpr qint64 maxBytes = 1 << 20;

    /// Strings, lists and maps. Keys that Faultline does not know are kept here, and so survive a save.
    QVariantMap fields;
    QString body;
    /// The front matter's, each a line that starts with "#". They are written at its top.
    QStringList comments;

    /// Throws an Error that gives `name`, the line and the cause.
    static MarkdownFile parse(const QString& text, const QString& name);
    static MarkdownFile read(const QString& path);
    /// The same fields always give the same bytes, so that a diff shows only what changed.
    QByteArray toBytes() const;
};

/// A field that cannot be understood.
struct FieldError : Error {
    FieldError(QString key, const QString& cause) : Error(ErrorCode::BadInput, cause), key(std::move(key)) {}
    /// As an Error that names the file, and the line of `text` on which the key stands.
    Error in(const QString& text, const QString& name) const;

    QString key;
};

// A missing key gives an empty value, and one of the wrong kind a FieldError. One item will do for a list.
QVariantMap mapIn(const QVariantMap& fields, const QString& key);
QStringList listIn(const QVariantMap& fields, const QString& key);
/// Sets each of `values`, or removes its key if it is empty.
void setFields(QVariantMap& fields, const QVariantMap& values);

/// The path of something in the project's .faultline folder. A link on the way is an Error: a cloned repository
/// could use one to have files outside it read or overwritten.
QString memoryPath(const QString& projectFolder, const QString& relative);

/// Reads the Markdown files in one of its folders, in order of names. An Error about one is added to `problems`, and
/// the others are still read.
void forEachMarkdownFile(
    const QString& projectFolder, const QString& folder, QStringList& problems,
    const std::function<void(const QString& stem, const QString& text, const QString& path)>& visit);

} // namespace faultline
