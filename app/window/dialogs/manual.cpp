#include "window/dialogs/manual.h"

#include <QDialog>
#include <QDir>
#include <QHBoxLayout>
#include <QListWidget>
#include <QTextBrowser>
#include <QTextTable>

namespace carom::editor {
namespace {

/// A designer's pages come first. The rest follow by name.
QStringList manualPages() {
    QStringList pages{
        "first-level.md",  "editing.md",      "rooms.md",      "dungeon.md",    "floors.md",  "rules.md",
        "enemies.md",      "first-person.md", "ball-games.md", "platformer.md", "movers.md",  "types.md",
        "campaigns.md",    "playtesting.md",  "checks.md",     "importing.md",  "formats.md", "web-page.md",
        "files.md",        "core.md",         "queries.md",    "c.md",          "csharp.md",  "javascript.md",
        "command-line.md", "ci.md",           "level-file.md", "promises.md"};
    pages += QDir(":/docs").entryList({"*.md"});
    pages.removeDuplicates();
    return pages;
}

QString titleOfPage(const QString& page) {
    QFile file(":/docs/" + page);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine()).mid(1).trimmed() : page;
}

/// Qt sets Markdown's headings and tables too tight.
void loosenPage(QTextDocument* document) {
    for (QTextBlock block = document->begin().next(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(18);
            QTextCursor(block).setBlockFormat(format);
        }
    }
    for (QTextFrame* frame : document->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setBorderCollapse(true);
            format.setBorder(1);
            table->setFormat(format);
        }
    }
}

QDialog* makeManual(QWidget& parent) {
    auto* dialog = new QDialog(&parent);
    dialog->setObjectName("manual");
    dialog->setWindowTitle(QObject::tr("Carom Manual"));
    auto* contents = new QListWidget;
    contents->setAccessibleName(QObject::tr("Pages"));
    contents->setFixedWidth(270);
    auto* browser = new QTextBrowser;
    browser->setAccessibleName(dialog->windowTitle());
    browser->setOpenExternalLinks(true);
    browser->document()->setDocumentMargin(16);
    auto* layout = new QHBoxLayout(dialog);
    layout->addWidget(contents);
    layout->addWidget(browser);

    const QStringList pages = manualPages();
    for (const QString& page : pages)
        contents->addItem(titleOfPage(page));
    QObject::connect(contents, &QListWidget::currentRowChanged, browser,
                     [=](int row) { browser->setSource("qrc:/docs/" + pages[row]); });
    QObject::connect(browser, &QTextBrowser::sourceChanged, contents, [=](const QUrl& page) {
        const QSignalBlocker quiet(contents);
        contents->setCurrentRow(static_cast<int>(pages.indexOf(page.fileName())));
        loosenPage(browser->document());
    });
    contents->setCurrentRow(0);
    dialog->resize(1130, 660); // Room for the pictures, which are 760 pixels wide.
    return dialog;
}

} // namespace

void showManual(QWidget& parent) {
    QDialog* manual = parent.findChild<QDialog*>("manual");
    if (!manual)
        manual = makeManual(parent);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

} // namespace carom::editor
