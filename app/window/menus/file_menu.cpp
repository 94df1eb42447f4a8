#include "window/campaign/campaign_source.h"
#include "window/files/importer.h"
#include "window/files/level_files.h"
#include "window/menus/menus.h"

#include <QDir>

namespace carom::editor {
namespace {

void listRecentFiles(QMenu* menu, LevelFiles& files) {
    menu->clear();
    for (const QString& path : files.recent())
        menu->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), &files,
                        [&files, path] { files.open(path); });
    if (menu->isEmpty())
        menu->addAction(QObject::tr("No recent files"))->setEnabled(false);
}

} // namespace

void fillFileMenu(QMenu* menu, Editor& editor, Commands& commands, LevelFiles& files) {
    commands.add(menu, {"new", QObject::tr("&New"), {QKeySequence::New}, [&] { files.newLevel(); }});
    QMenu* kinds = menu->addMenu(QObject::tr("New Game"));
    for (const GameKind& kind : gameKinds())
        commands.add(kinds, {.id = kind.id,
                             .text = kind.title,
                             .run = [&files, kind] { files.newLevel(kind); },
                             .icon = kind.icon});
    commands.add(menu, {"start-page", QObject::tr("Start Page"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N}, [&] {
                            files.showStartPage();
                        }});
    commands.add(menu, {"open", QObject::tr("&Open…"), {QKeySequence::Open}, [&] { files.askAndOpen(); }});
    QMenu* recent = menu->addMenu(QObject::tr("Open &Recent"));
    QObject::connect(recent, &QMenu::aboutToShow, &files,
                     [recent, &files] { listRecentFiles(recent, files); });
    QMenu* samples = menu->addMenu(QObject::tr("E&xamples"));
    for (const Example& example : examples())
        commands.add(samples,
                     {example.path, example.title, {}, [&files, example] { files.openExample(example); }});
    commands.add(menu, {"reload",
                        QObject::tr("Re&load"),
                        {},
                        [&] { files.reload(); },
                        [&] { return editor.file().origin().hasFile(); }});
    menu->addSeparator();
    commands.add(menu, {"save", QObject::tr("&Save"), {QKeySequence::Save}, [&] { files.save(); }});
    commands.add(menu, {"save-as", QObject::tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [&] {
                            files.saveAs();
                        }});
    commands.add(menu, {"save-all",
                        QObject::tr("Save All"),
                        {},
                        [&] { files.saveAll(); },
                        [&] { return editor.tabs().size() > 1; }});
    menu->addSeparator();
    commands.add(menu,
                 {"import", QObject::tr("&Import…"), {Qt::CTRL | Qt::Key_I}, [&] { files.askAndImport(); }});
    commands.add(menu, {"import-again",
                        QObject::tr("Import Again"),
                        {},
                        [&] {
                            editor.tab().campaign ? importAllAgain(*editor.tab().campaign, editor)
                                                  : importAgain(editor);
                        },
                        [&] { return !editor.tab().source.path.isEmpty(); }});
    commands.add(menu, {"export-as", QObject::tr("&Export As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, [&] {
                            editor.tab().exporter.exportAs();
                        }});
    commands.add(
        menu, {"export-map", QObject::tr("Export a Map…"), {}, [&] { editor.tab().exporter.exportMap(); }});
    commands.add(menu, {"export-page", QObject::tr("Export a Web Page…"), {}, [&] {
                            editor.tab().exporter.exportPage();
                        }});
    commands.add(menu, {"export", QObject::tr("Export A&gain"), {Qt::CTRL | Qt::Key_E}, [&] {
                            editor.tab().exporter.exportAgain();
                        }});
    commands.add(
        menu, {.id = "export-on-save",
               .text = QObject::tr("Export on Sa&ve"),
               .run = [&] { editor.tab().exporter.setExportsOnSave(!editor.tab().exporter.exportsOnSave()); },
               .isChecked = [&] { return editor.tab().exporter.exportsOnSave(); }});
    menu->addSeparator();
    commands.add(menu, {"close-level", QObject::tr("&Close"), {Qt::CTRL | Qt::Key_W}, [&] {
                            files.close(editor.tab());
                        }});
    commands
        .add(menu, {"quit", QObject::tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [&] { editor.window.close(); }})
        ->setMenuRole(QAction::QuitRole);
}

} // namespace carom::editor
