#pragma once

#include <QString>

namespace faultline {

/// Names the application and installs its translations. Call once the QCoreApplication exists.
void setUpApplication();
/// Replaces the translations, Qt's own too. An empty code stands for the system's language.
void installLanguage(const QString& code);

/// Where the user's investigations are kept.
QString dataFolder();
/// For what can be made again.
QString cacheFolder();

/// "shop-1f0c…": names a project's folder among the user's others.
QString idOfProject(const QString& projectFolder);

/// Where the user's settings keep what concerns one project. The digit is the version of what is in it.
inline QString settingsGroupOf(const QString& projectFolder)
{
    return "projects1/" + idOfProject(projectFolder);
}

} // namespace faultline
