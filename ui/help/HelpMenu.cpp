#include "help/HelpMenu.h"

#include "common/Widgets.h"
#include "help/Glossary.h"
#include "help/ManualView.h"
#include "support/Tr.h"

#include <QApplication>
#include <QDialog>
#include <QMessageBox>

namespace faultline {
namespace {

/// It stays open beside the window.
void showBeside(QWidget* window, const QString& title, QWidget* content, QSize size,
                std::initializer_list<Cell> buttons)
{
    QDialog* dialog = newDialog(title, window);
    QPushButton* close = button(Tr::tr("Close"), "closeHelp");
    close->setDefault(true);
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
    dialog->setLayout(column({{content, 1}, row({row(buttons), nullptr, close})}, {10, 10, 10, 10}));
    dialog->resize(size.boundedTo(window->size()));
    dialog->show();
}

void showManual(QWidget* window)
{
    auto* view = new ManualView;
    QPushButton* back = button(Tr::tr("Back"), "manualBack");
    QPushButton* contents = button(Tr::tr("Contents"), "manualContents");
    back->setEnabled(false);
    QObject::connect(view, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QObject::connect(back, &QPushButton::clicked, view, &QTextBrowser::backward);
    QObject::connect(contents, &QPushButton::clicked, view,
                     [view] { view->setSource(QUrl("qrc:/manual/README.md#manual")); });
    showBeside(window, Tr::tr("Manual (in English)"), view, {900, 720}, {back, contents});
    // Only now, as pictures are fitted to its width.
    view->setSource(QUrl("qrc:/manual/docs/getting-started.md"));
}

void showAbout(QWidget* window)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("About Faultline"), {}, QMessageBox::Close, window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setObjectName("aboutBox");
    box->setIconPixmap(QApplication::windowIcon().pixmap(64));
    box->setTextFormat(Qt::PlainText);
    box->setText(Tr::tr("Faultline %1").arg(QApplication::applicationVersion()));
    box->setInformativeText(
        Tr::tr("It ranks the code behind failing tests, and tests its guess by experiment. It is free software under "
               "version 3 of the GNU General Public License, and is built with Qt %1.")
            .arg(qVersion()));
    box->open();
}

} // namespace

void fillHelpMenu(QMenu* menu, QWidget* window)
{
    menu->addAction(Tr::tr("&Manual"), Qt::Key_F1, window, [window] { showManual(window); })
        ->setObjectName("showManual");
    menu->addAction(Tr::tr("&Glossary"), window,
                    [window] {
                        auto* text = new LinkedText("glossary");
                        text->setAccessibleName(Tr::tr("Glossary"));
                        text->setPage(glossaryPage());
                        showBeside(window, text->accessibleName(), text, {560, 640}, {});
                    })
        ->setObjectName("showGlossary");
    menu->addAction(Tr::tr("&About Faultline"), window, [window] { showAbout(window); })->setObjectName("showAbout");
}

} // namespace faultline
