#include "cli/Cli.h"
#include "support/Application.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    faultline::setUpApplication();
    QTextStream out(stdout);
    QTextStream err(stderr);
    return faultline::runCli(QCoreApplication::arguments().mid(1), out, err);
}
