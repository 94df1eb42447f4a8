#include "edits/groups.h"
#include "edits/prefabs.h"
#include "formats/base/image_paths.h"
#include "formats/formats.h"
#include "window/dialogs/dialogs.h"
#include "window/menus/menus.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace carom::editor {
namespace {

std::vector<const Group*> selectedGroups(const Document& document) {
    return outermostGroups(document.content(), document.selection(), document.within());
}

void keepInFolder(Editor& editor, const Panels& panels) {
    Document& document = editor.document();
    if (document.edit(QObject::tr("Make a Prefab"), makePrefab) == Document::Outcome::Refused)
        return;
    const Group& copy = *selectedGroups(document).front();
    // Not every name can be a file's.
    const QString name = QString::fromStdString(copy.prefab)
                             .replace(QRegularExpression(R"([\x00-\x1f/\\:*?"<>|]|^\.)"), "_")
                             .left(60);
    const QDir folder(prefabFolderOf(editor.settings));
    const QString path = folder.filePath(name + ".carom");
    if (QFileInfo::exists(path) &&
        ask(&editor.window, QObject::tr("The folder has a prefab called “%1” already.").arg(name),
            QObject::tr("Levels that use it keep their own copies."),
            {{QObject::tr("Replace"), QMessageBox::AcceptRole},
             {QObject::tr("Cancel"), QMessageBox::RejectRole}}) != QMessageBox::AcceptRole)
        return;
    folder.mkpath(".");
    Level prefab = prefabOf(document.content(), copy);
    makeImagesRelative(prefab, path);
    if (const Result<QStringList> written = writeLevelFile(prefab, path); !written)
        return reportFailure(&editor.window, QObject::tr("%1 could not be saved.").arg(name),
                             written.error());
    editor.notices().inform(QObject::tr("Kept as %1.").arg(QDir::toNativeSeparators(path)));
    panels.reveal(panels.prefabs()).readFolder();
}

void chooseFolder(Editor& editor, const Panels& panels) {
    QFileDialog dialog(&editor.window, QObject::tr("The Folder of Prefabs"), prefabFolderOf(editor.settings));
    dialog.setFileMode(QFileDialog::Directory);
    if (dialog.exec() != QDialog::Accepted)
        return;
    editor.settings.setValue("prefab-folder", dialog.selectedFiles().value(0));
    panels.reveal(panels.prefabs()).readFolder();
}

} // namespace

void addGroupCommands(QMenu* menu, Editor& editor, Commands& commands, const Panels& panels) {
    const auto things = whenThingsSelected(editor);
    // This runs at every move of the mouse, so a large selection is not searched, and counts as having
    // groups.
    const auto groupsWhere = [&editor](bool (*counts)(const Group*)) {
        return [&editor, counts] {
            const Document& document = editor.document();
            return !document.level().groups.empty() &&
                   (document.selection().count() > largeSelection ||
                    std::ranges::any_of(selectedGroups(document), counts));
        };
    };
    const auto groups = groupsWhere([](const Group* /*group*/) { return true; });
    const auto enter = [&editor] {
        editor.toolbox().choose("select");
        if (const std::vector<const Group*> selected = selectedGroups(editor.document()); !selected.empty())
            editor.document().enter(selected.front()->id, {});
    };
    commands.addEdit(menu, {"group", QObject::tr("Group"), {Qt::CTRL | Qt::Key_G}, {}, things},
                     [](Draft& draft) { groupSelection(draft); });
    commands.addEdit(menu,
                     {"ungroup", QObject::tr("Ungroup"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G}, {}, groups},
                     ungroupSelection);
    commands.add(menu, {"enter-group", QObject::tr("Edit Inside"), {}, enter, groups});
    commands.addEdit(menu, {"make-prefab", QObject::tr("Make a Prefab"), {Qt::CTRL | Qt::Key_P}, {}, things},
                     makePrefab);
    commands.addEdit(menu, {"unlink", QObject::tr("Unlink"), {}, {}, groupsWhere([](const Group* group) {
                                return !group->prefab.empty();
                            })},
                     unlinkSelection);
    commands.add(menu, {.id = "keep-prefab",
                        .text = QObject::tr("Keep the Prefab in the Folder"),
                        .run = [&] { keepInFolder(editor, panels); },
                        .isEnabled = things,
                        .icon = "save"});
    commands.add(menu, {.id = "prefab-folder",
                        .text = QObject::tr("Choose the Folder of Prefabs…"),
                        .run = [&] { chooseFolder(editor, panels); },
                        .icon = "open"});
}

} // namespace carom::editor
