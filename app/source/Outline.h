#pragma once

#include "source/SourceFile.h"

namespace faultline {

/// Reads declarations and their documentation out of a file's text.
class Outline {
public:
    explicit Outline(const SourceFile& file);

    /// Empty outside the file.
    QString line(int number) const { return m_lines.value(number - 1); }
    /// The line with the method's name, after its annotations.
    int nameLine(int method) const;
    /// On one line, without annotations or modifiers.
    QString signature(int method) const;
    /// The doc comment or doc string as plain prose, without tags; empty if there is none.
    QString methodDoc(int method) const;
    QString classDoc(int index) const;

private:
    QString commentAbove(int number) const;
    QString docStringAt(int number) const;
    QString moduleDoc() const;

    const SourceFile& m_file;
    QStringList m_lines;
};

QString firstSentence(const QString& prose, int maxLength);

} // namespace faultline
