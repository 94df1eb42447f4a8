#include "window/dialogs/manual.h"
#include "window/menus/menus.h"

#include <QDialogButtonBox>
#include <QMenuBar>
#include <QMessageBox>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace carom::editor {
namespace {

QTreeWidgetItem* addShortcutGroup(QTreeWidget* sheet, const QString& title) {
    auto* group = new QTreeWidgetItem(sheet, {title});
    QFont bold = sheet->font();
    bold.setBold(true);
    group->setFont(0, bold);
    return group;
}

void listShortcuts(QTreeWidgetItem* group, const QMenu* menu, const Commands& commands) {
    for (const QAction* action : menu->actions()) {
        if (action->menu())
            listShortcuts(group, action->menu(), commands);
        else if (!action->shortcut().isEmpty())
            new QTreeWidgetItem(
                group, {commands.nameOf(*action), action->shortcut().toString(QKeySequence::NativeText)});
    }
}

void listGestures(QTreeWidgetItem* group) {
    const QList<QStringList> gestures{
        {QObject::tr("Zoom at the cursor"), QObject::tr("Wheel or pinch")},
        {QObject::tr("Pan"), QObject::tr("Middle drag, or Space+drag")},
        {QObject::tr("Add to or remove from the selection"), QObject::tr("Shift+click")},
        {QObject::tr("Select all that is connected"), QObject::tr("Alt+click")},
        {QObject::tr("Select a room with its contents"), QObject::tr("Click its floor")},
        {QObject::tr("Select one wall of a curve"), QObject::tr("Ctrl+click")},
        {QObject::tr("Edit inside a group"), QObject::tr("Double click")},
        {QObject::tr("Split a wall"), QObject::tr("Double click")},
        {QObject::tr("Exact length, or length and angle"), QObject::tr("Type 128 or 128<45, then Enter")},
        {QObject::tr("End a chain"), QObject::tr("Enter, double click, right click or Esc")},
        {QObject::tr("Take back the last point"), QObject::tr("Backspace")},
        {QObject::tr("Lock the angle to 15° steps"), QObject::tr("Hold Shift")},
        {QObject::tr("Suspend snapping"), QObject::tr("Hold Ctrl")},
        {QObject::tr("Move the player"), QObject::tr("Arrows or WASD")},
    };
    for (const QStringList& gesture : gestures)
        new QTreeWidgetItem(group, gesture);
}

/// Built from the menus, so it cannot go out of date.
void showShortcuts(QMainWindow& window, const Commands& commands) {
    QDialog dialog(&window);
    dialog.setWindowTitle(QObject::tr("Keys and Gestures"));
    auto* sheet = new QTreeWidget;
    sheet->setAccessibleName(dialog.windowTitle());
    sheet->setColumnCount(2);
    sheet->setHeaderHidden(true);
    sheet->setAlternatingRowColors(true);
    listGestures(addShortcutGroup(sheet, QObject::tr("On the canvas")));
    for (const QAction* title : window.menuBar()->actions())
        listShortcuts(addShortcutGroup(sheet, plainNameOf(*title)), title->menu(), commands);
    sheet->expandAll();
    sheet->resizeColumnToContents(0);
    sheet->setColumnWidth(0, sheet->columnWidth(0) + 24);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(sheet);
    layout->addWidget(buttons);
    dialog.resize(700, 600);
    dialog.exec();
}

void showAbout(QMainWindow& window) {
    QMessageBox::about(
        &window, QObject::tr("About Carom"),
        QObject::tr(
            "Carom %1\n\nA level editor for 2D games, and the collision core that the game links too.\n\n"
            "The German and Chinese texts are model-translated.")
            .arg(CAROM_VERSION));
}

} // namespace

void fillHelpMenu(QMenu* menu, Editor& editor, Commands& commands) {
    QMainWindow& window = editor.window;
    commands.add(menu, {"manual", QObject::tr("&Manual"), {Qt::Key_F1}, [&] { showManual(window); }});
    commands.add(menu, {"shortcuts", QObject::tr("&Keys and Gestures"), {Qt::SHIFT | Qt::Key_F1}, [&] {
                            showShortcuts(window, commands);
                        }});
    commands.add(menu, {"about", QObject::tr("&About Carom"), {}, [&] { showAbout(window); }})
        ->setMenuRole(QAction::AboutRole);
}

} // namespace carom::editor
