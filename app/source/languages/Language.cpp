#include "source/languages/Language.h"

#include "source/languages/KnownLanguages.h"
#include "support/Folders.h"

#include <QHash>

namespace faultline {

const std::vector<Language>& allLanguages()
{
    // Where a test's name fits files of several languages, the first wins.
    static const std::vector<Language> languages = {
        javaLanguage(), pythonLanguage(),     cLanguage(),   cppLanguage(),  goLanguage(),     javaScriptLanguage(),
        jsxLanguage(),  typeScriptLanguage(), tsxLanguage(), rustLanguage(), kotlinLanguage(), cSharpLanguage(),
    };
    return languages;
}

const Language& languageOf(const QString& path)
{
    static const Language unknown;
    static const QHash<QString, const Language*> byExtension = [] {
        QHash<QString, const Language*> table;
        for (const Language& language : allLanguages()) {
            for (const QString& extension : language.extensions)
                table.insert(extension, &language);
        }
        return table;
    }();
    const qsizetype dot = path.lastIndexOf('.');
    if (dot < 0)
        return unknown;
    const QString extension = path.mid(dot + 1);
    if (const Language* exact = byExtension.value(extension))
        return *exact;
    return *byExtension.value(extension.toLower(), &unknown);
}

bool isTestPath(const QString& path)
{
    static const QRegularExpression sharedConventions(
        R"((?:^|/)(?:[Tt]ests?|unit_?tests?|__tests__|testFixtures|[a-z]+Test|[^/]+\.\w*Tests?)/)"
        R"(|_(?:unit)?tests?\.\w+\z)");
    // Maven's and Gradle's folder for the product, whatever its language.
    if (path.contains("src/main/"))
        return false;
    const std::optional<QRegularExpression>& ownConvention = languageOf(path).testFileName;
    return path.contains(sharedConventions) || (ownConvention && fileNameOf(path).contains(*ownConvention));
}

bool isTestSettings(const QString& path)
{
    static const QRegularExpression name(
        R"((?:\A|/)(?:conftest|setup|noxfile|toxfile|sitecustomize|usercustomize|gulpfile|gruntfile|setup-?tests?|tests?-?setup)"
        R"(|\.[\w.-]+|[\w.-]+\.(?:config|conf|setup|workspace|gradle))\.\w+\z|(?:\A|/)(?:__mocks__|buildSrc|node_modules)/)",
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(name);
}

} // namespace faultline
