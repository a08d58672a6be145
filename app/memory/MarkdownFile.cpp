#include "memory/MarkdownFile.h"

#include "support/Error.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QDir>
#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace faultline {
namespace {

/// Aliases let a few lines stand for billions of values, or for a value inside itself.
constexpr int maxValues = 20000;
constexpr int maxDepth = 20;
/// Each parses the front matter again. Past it, every "#" is kept as a comment.
constexpr int maxCommentChecks = 20;

Error errorAt(const QString& name, qsizetype line, const QString& cause)
{
    return Error(ErrorCode::BadInput, Tr::tr("%1, line %2: %3").arg(name, QString::number(line), cause));
}

QVariant valueOf(const YAML::Node& node, int depth, int& values)
{
    if (++values > maxValues || depth > maxDepth)
        throw YAML::Exception(node.Mark(), Tr::tr("too many values, or nested too deeply").toStdString());
    if (node.IsSequence()) {
        QVariantList list;
        for (const YAML::Node& item : node)
            list << valueOf(item, depth + 1, values);
        return list;
    }
    if (node.IsMap()) {
        QVariantMap map;
        for (const auto& pair : node)
            map[QString::fromStdString(pair.first.Scalar())] = valueOf(pair.second, depth + 1, values);
        return map;
    }
    return node.IsScalar() ? QString::fromStdString(node.Scalar()) : QVariant();
}

QVariantMap fieldsIn(const QStringList& matter)
{
    int values = 0;
    return valueOf(YAML::Load(matter.join('\n').toStdString()), 0, values).toMap();
}

/// The parser drops comments, so they are told from a "#" inside a value by whether the fields do without them.
QStringList commentsIn(const QStringList& matter, const QVariantMap& fields)
{
    static const QRegularExpression start(R"((?<!\S)#)");
    int checks = 0;
    const auto isComment = [&](qsizetype line, qsizetype column) {
        QStringList without = matter;
        without[line].truncate(column);
        try {
            return fieldsIn(without) == fields;
        } catch (const YAML::Exception&) {
            return false;
        }
    };
    QStringList comments;
    for (qsizetype line = 0; line < matter.size(); ++line) {
        for (const QRegularExpressionMatch& match : start.globalMatch(matter[line])) {
            const qsizetype column = match.capturedStart();
            if (++checks <= maxCommentChecks && !isComment(line, column))
                continue;
            const QString key = matter[line].left(column).section(':', 0, 0).trimmed();
            comments << (key.isEmpty() ? "#" : "# " + key + ':') + matter[line].mid(column + 1);
            break;
        }
    }
    return comments;
}

void writeYaml(YAML::Emitter& out, const QVariant& value)
{
    if (value.typeId() == QMetaType::QVariantMap) {
        out << YAML::BeginMap;
        const QVariantMap map = value.toMap();
        for (const auto& [key, item] : map.asKeyValueRange())
            writeYaml(out << YAML::Key << key.toStdString() << YAML::Value, item);
        out << YAML::EndMap;
    } else if (value.typeId() == QMetaType::QVariantList || value.typeId() == QMetaType::QStringList) {
        out << YAML::BeginSeq;
        for (const QVariant& item : value.toList())
            writeYaml(out, item);
        out << YAML::EndSeq;
    } else if (value.isValid()) {
        out << value.toString().toStdString();
    } else {
        out << YAML::Null;
    }
}

} // namespace

MarkdownFile MarkdownFile::parse(const QString& text, const QString& name)
{
    static const QRegularExpression conflict(R"(^(<{7}|>{7})( |$))");
    static const QRegularExpression rule(R"(^---\s*$)");
    static const QRegularExpression content(R"(^.*\S.*$)");
    const QStringList lines = text.split('\n');
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (lines[index].contains(conflict))
            throw errorAt(name, index + 1, Tr::tr("it has a merge conflict. Resolve it in your editor."));
    }
    const qsizetype first = std::max<qsizetype>(0, lines.indexOf(content));
    const qsizetype last = lines.indexOf(rule, first + 1);
    if (!lines[first].contains(rule) || last < 0)
        throw errorAt(name, first + 1, Tr::tr("it must start with front matter between two lines of ---."));
    MarkdownFile document{{}, lines.sliced(last + 1).join('\n').trimmed()};
    try {
        const QStringList matter = lines.sliced(first + 1, last - first - 1);
        document.fields = fieldsIn(matter);
        document.comments = commentsIn(matter, document.fields);
    } catch (const YAML::Exception& error) {
        throw errorAt(name, first + 2 + std::max(0, error.mark.line),
                      Tr::tr("its front matter is not valid YAML (%1).").arg(QString::fromStdString(error.msg)));
    }
    if (document.fields.value("version").toDouble() > formatVersion)
        throw errorAt(name, first + 2, newerFormat().message());
    return document;
}

MarkdownFile MarkdownFile::read(const QString& path)
{
    return parse(readText(path, maxBytes), path);
}

QByteArray MarkdownFile::toBytes() const
{
    QVariantMap all = fields;
    all["version"] = formatVersion;
    YAML::Emitter out;
    writeYaml(out, all);
    return (QStringList{"---"} + comments).join('\n').toUtf8() + '\n' + out.c_str() + "\n---\n" +
           body.trimmed().toUtf8() + '\n';
}

Error FieldError::in(const QString& text, const QString& name) const
{
    const QRegularExpression start("(^|[\\s{])" + QRegularExpression::escape(key) + ':');
    return errorAt(name, text.left(std::max<qsizetype>(0, text.indexOf(start)) + 1).count('\n') + 1, message());
}

QVariantMap mapIn(const QVariantMap& fields, const QString& key)
{
    const QVariant value = fields.value(key);
    if (value.isValid() && value.typeId() != QMetaType::QVariantMap)
        throw FieldError(key, Tr::tr("%1 must hold keys and values.").arg(key));
    return value.toMap();
}

QStringList listIn(const QVariantMap& fields, const QString& key)
{
    if (fields.value(key).typeId() == QMetaType::QVariantMap)
        throw FieldError(key, Tr::tr("%1 must be a list.").arg(key));
    QStringList items = fields.value(key).toStringList();
    items.removeAll(QString());
    return items;
}

void setFields(QVariantMap& fields, const QVariantMap& values)
{
    for (const auto& [key, value] : values.asKeyValueRange()) {
        const bool isText = value.typeId() == QMetaType::QString;
        if (value.toString().isEmpty() && (isText || (value.toList().isEmpty() && value.toMap().isEmpty())))
            fields.remove(key);
        else
            fields[key] = value;
    }
}

QString memoryPath(const QString& projectFolder, const QString& relative)
{
    QString path = projectFolder;
    for (const QString& part : (".faultline/" + relative).split('/', Qt::SkipEmptyParts)) {
        path += '/' + part;
        if (part == ".." || QFileInfo(path).isSymLink())
            throw Error(ErrorCode::BadInput, Tr::tr("%1: it is a link, which memory never follows.").arg(path));
    }
    return path;
}

void forEachMarkdownFile(const QString& projectFolder, const QString& folder, QStringList& problems,
                         const std::function<void(const QString&, const QString&, const QString&)>& visit)
{
    const auto orNote = [&](const std::function<void()>& read) {
        try {
            read();
        } catch (const Error& error) {
            problems << error.message();
        }
    };
    QStringList names;
    orNote([&] {
        names =
            QDir(memoryPath(projectFolder, folder)).entryList({"*.md"}, QDir::Files | QDir::CaseSensitive, QDir::Name);
    });
    for (const QString& name : names) {
        orNote([&] {
            const QString path = memoryPath(projectFolder, folder + '/' + name);
            visit(name.chopped(3), readText(path, MarkdownFile::maxBytes), path);
        });
    }
}

} // namespace faultline
