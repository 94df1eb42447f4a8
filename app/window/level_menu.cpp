#include "panels/grid_panel.h"
#include "panels/layers_panel.h"
#include "panels/problems_panel.h"
#include "window/dialogs.h"
#include "window/menus.h"

#include <QImageReader>

namespace carom::editor {
namespace {

void askReferenceImage(Editor& editor) {
    FileFilter images{QObject::tr("Images"), {}};
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        images.extensions << format;
    const QString path = askFileToOpen(editor, QObject::tr("Reference Image"), {images});
    if (path.isEmpty())
        return;
    if (QImageReader reader(path); reader.read().isNull()) {
        editor.notices.warn(QObject::tr("%1 could not be read: %2").arg(path, reader.errorString()));
        return;
    }
    editor.document.edit(QObject::tr("Reference Image"), [&](Draft& draft) {
        // A replacement, such as for a file that has moved, keeps the place and the scale.
        auto& reference = draft.notes().reference;
        reference = reference.value_or(EditorNotes::ReferenceImage{.opacity = 0.3});
        reference->path = path.toStdString();
        draft.selection = {};
    });
    editor.toolbox.choose("image");
    editor.canvas.fitLevel();
}

void addPanelCommands(QMenu* menu, const Panels& panels, const QWidget* panel,
                      const QList<QAction*>& actions) {
    menu->addActions(actions);
    QObject::connect(menu, &QMenu::triggered, panel, [&panels, panel] { panels.reveal(panel); });
}

} // namespace

void fillLevelMenu(QMenu* menu, Editor& editor, Commands& commands, const Panels& panels) {
    Document& document = editor.document;
    addPanelCommands(menu->addMenu(QObject::tr("&Layers")), panels, panels.layers, panels.layers->commands());
    menu->addSeparator();
    commands.add(menu,
                 {"reference", QObject::tr("&Reference Image…"), {}, [&] { askReferenceImage(editor); }});
    commands.add(menu, {"no-reference",
                        QObject::tr("Remove the Reference &Image"),
                        {},
                        [&] {
                            document.edit(QObject::tr("Remove the Reference Image"),
                                          [](Draft& draft) { draft.notes().reference.reset(); });
                        },
                        [&] { return document.level().notes.reference.has_value(); }});
    menu->addSeparator();
    commands.add(menu, {"fullest-cell", QObject::tr("Go to the &Fullest Cell"), {}, [&] {
                            panels.grid->jumpToFullestCell();
                        }});
    commands.add(menu, {"suggest-cell-size", QObject::tr("&Suggest a Cell Size"), {}, [&] {
                            panels.reveal(panels.grid);
                            panels.grid->suggestCellSize();
                        }});
    menu->addSeparator();
    addPanelCommands(menu->addMenu(QObject::tr("&Problems")), panels, panels.problems,
                     panels.problems->commands());
    commands.addPreference(menu, {"checks", QObject::tr("&Check After Each Edit")}, true,
                           [&](bool on) { editor.checker.setEnabled(on); });
    commands.add(menu, {.id = "meant-open",
                        .text = QObject::tr("Meant to Be &Open"),
                        .run =
                            [&] {
                                document.edit(QObject::tr("Meant to Be Open"), [](Draft& draft) {
                                    draft.notes().meantToBeOpen = !draft.notes().meantToBeOpen;
                                });
                            },
                        .isChecked = [&] { return document.level().notes.meantToBeOpen; }});
}

} // namespace carom::editor
