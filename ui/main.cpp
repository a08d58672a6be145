#include "Appearance.h"
#include "MainWindow.h"
#include "import/Dropped.h"
#include "platform/Bundle.h"
#include "platform/System.h"
#include "platform/WindowEnvironment.h"
#include "support/Application.h"
#include "support/Tr.h"
#include "theme/Theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QFontDatabase>

using namespace faultline;

namespace {

/// Adds the archive's fonts for each script in which the system cannot write. It makes Qt read the font settings.
void addMissingFonts()
{
    const std::pair<QFontDatabase::WritingSystem, QString> scripts[] = {{QFontDatabase::Latin, "latin"},
                                                                        {QFontDatabase::SimplifiedChinese, "chinese"}};
    for (const auto& [script, name] : scripts) {
        const QString folder = bundledPath("share/faultline/fonts/" + name);
        if (folder.isEmpty())
            continue;
        QStringList families = QFontDatabase::families(script);
        // Qt lists these even if no font stands behind them.
        for (const char* generic : {"Sans Serif", "Serif", "Monospace"})
            families.removeAll(generic);
        if (!families.isEmpty())
            continue;
        for (const QFileInfo& font : QDir(folder).entryInfoList(QDir::Files))
            QFontDatabase::addApplicationFont(font.filePath());
    }
}

/// Saves a picture once the ranking shows, or at once if there is nothing to rank, and then ends the program.
void takeScreenshot(MainWindow& window, const QString& path)
{
    const auto finish = [&window, path](int status) {
        // Layouts and scrolling settle in the event loop.
        QTimer::singleShot(150, &window, [&window, path, status] {
            const bool saved =
                window.grab().scaled(window.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation).save(path);
            if (!saved)
                QTextStream(stderr) << Tr::tr("%1: it cannot be written.").arg(path) << '\n';
            QApplication::exit(saved ? status : 1);
        });
    };
    window.setFixedSize(1440, 900);
    const Session& session = window.session();
    if (!session.status.isBusy()) {
        finish(0);
        return;
    }
    const auto status = std::make_shared<int>(0);
    const auto fail = [status](const QString& message) {
        QTextStream(stderr) << message << '\n';
        *status = 1;
    };
    QObject::connect(&session.status, &WorkStatus::failed, &window, fail);
    QObject::connect(&session.imports, &ImportController::importFailed, &window, fail);
    QObject::connect(&session.status, &WorkStatus::busyChanged, &window, [finish, status](bool isBusy) {
        if (!isBusy)
            finish(*status);
    });
}

} // namespace

int main(int argc, char** argv)
{
    auto environment = std::make_unique<WindowEnvironment>();
    const QApplication application(argc, argv);
    addMissingFonts();
    environment.reset();
    setUpApplication();
    QApplication::setDesktopFileName("org.example.faultline");
    installLanguage(chosenLanguage());

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Shows where the bug behind failing tests probably is."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(
        {"screenshot", Tr::tr("Save a picture of the window once the ranking shows, and exit."), Tr::tr("file")});
    parser.addPositionalArgument("project", Tr::tr("The project's folder."), Tr::tr("[PROJECT]"));
    parser.addPositionalArgument("reports",
                                 Tr::tr("Files, folders or archives; by default, those found in the project. Or a "
                                        "saved investigation or a homework."),
                                 Tr::tr("[REPORT...]"));
    if (!parser.parse(QApplication::arguments())) {
        QTextStream(stderr) << parser.errorText() << '\n';
        return 2;
    }
    parser.process(application);
    if (!hasDisplay() && !parser.isSet("screenshot")) {
        QTextStream(stderr) << Tr::tr("There is no display to open the window on. Use faultline-cli, or --screenshot.")
                            << '\n';
        return 1;
    }

    auto window = std::make_unique<MainWindow>();
    if (!parser.positionalArguments().isEmpty())
        window->open(requestFor(parser.positionalArguments(), QDir::currentPath()));
    if (parser.isSet("screenshot"))
        takeScreenshot(*window, parser.value("screenshot"));
    for (;;) {
        window->show();
        if (const int status = QApplication::exec(); status != restartStatus)
            return status;
        window.reset();
        installLanguage(chosenLanguage());
        setPresenting(false);
        window = std::make_unique<MainWindow>();
    }
}
