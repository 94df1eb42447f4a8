#include "window/campaign/campaign_source.h"

#include "formats/campaign/campaign_files.h"
#include "window/dialogs/dialogs.h"
#include "window/files/import_dialog.h"
#include "window/files/importer.h"
#include "window/files/source_changes.h"

#include <QApplication>

namespace carom::editor {
namespace {

/// It changes when the file is saved, or a map beside it, or one in the folder of its name, where LDtk keeps
/// them.
QString stampOfProject(const QString& path) {
    const QFileInfo file(path);
    QString stamp = ' ' + Origin::of(path).stamp;
    for (const QDir& folder : {file.dir(), QDir(file.dir().filePath(file.completeBaseName()))}) {
        for (const QFileInfo& map :
             folder.entryInfoList({"*.tmx", "*.tmj", "*.ldtkl"}, QDir::Files, QDir::Name))
            stamp += ' ' + Origin::of(map.filePath()).stamp;
    }
    return stamp;
}

} // namespace

Result<Imported> readAllOf(const ImportSource& source, const Progress& progress) {
    Result<Imported> read = readLevelFile(
        source.path, {.map = source.map, .progress = progress, .plan = source.plan, .asCampaign = true});
    if (!read || !read->campaign)
        return read;
    for (CampaignLevel& entry : read->campaign->levels) {
        if (!entry.level)
            continue;
        Level level = *entry.level;
        level.notes.source = source.link(true);
        setLevel(entry, std::move(level));
    }
    return read;
}

void keepLastImport(const Editor& editor, const QString& campaignPath, const Imported& imported) {
    const QString file = baselineFileOf(editor, campaignPath);
    if (!imported.campaign || !QFileInfo(file).dir().mkpath(".") ||
        !writeLevelFile(imported.level, file, {.campaign = &*imported.campaign}))
        QFile::remove(file);
}

void followSourceOf(CampaignSession& session, Editor& editor) {
    auto* poll = new QTimer(&session);
    poll->start(500);
    QObject::connect(poll, &QTimer::timeout, &session, [&session, &editor, known = QString()]() mutable {
        LevelTab& tab = session.tab;
        const Level& first = session.document.firstLevel();
        if (tab.source.path.isEmpty() && first.notes.source && first.notes.source->all)
            tab.source = ImportSource::of(first, editor.settings, {});
        if (tab.source.path.isEmpty() || QApplication::activeModalWidget())
            return;
        const QString before = std::exchange(known, stampOfProject(tab.source.path));
        if (before.isEmpty() || before == known || !QFile::exists(tab.source.path))
            return;
        const auto again = [&session, &editor] { importAllAgain(session, editor); };
        if (!editor.toolbox().current().isBusy() &&
            QFile::exists(baselineFileOf(editor, session.document.path())))
            return again();
        tab.notices.warn("source",
                         ImportDialog::tr("%1, from which this level was imported, has changed.")
                             .arg(QFileInfo(tab.source.path).fileName()),
                         ImportDialog::tr("Import Again"), again);
    });
}

void importAllAgain(CampaignSession& session, Editor& editor) {
    LevelTab& tab = session.tab;
    CampaignDocument& document = session.document;
    const QString name = QFileInfo(tab.source.path).fileName();
    Campaign before;
    const Result<Imported> read = resultWithProgress(
        &editor.window, ImportDialog::tr("Reading %1…").arg(name), [&](const Progress& progress) {
            if (const Result<Imported> last =
                    readLevelFile(baselineFileOf(editor, document.path()), {.isPreview = true}))
                before = last->campaign.value_or(Campaign());
            return readAllOf(tab.source, progress);
        });
    if (!read || !read->campaign)
        return reportFailure(&editor.window, ImportDialog::tr("%1 could not be imported.").arg(name),
                             read ? Error{} : read.error());
    document.catchUp();
    Campaign list = document.campaign();
    std::vector<std::tuple<std::string, std::shared_ptr<const Level>, std::shared_ptr<const Level>>> changes;
    for (CampaignLevel now : read->campaign->levels) {
        const std::optional<std::size_t> own = list.find(now.name);
        const std::optional<std::size_t> known = before.find(now.name);
        const CampaignLevel old = known ? before.levels[*known] : CampaignLevel();
        if (now.level && own) {
            CampaignLevel& entry = list.levels[*own];
            if (known &&
                std::tie(old.position, old.size, old.corner) != std::tie(now.position, now.size, now.corner))
                std::tie(entry.position, entry.size, entry.corner) =
                    std::tie(now.position, now.size, now.corner);
            changes.emplace_back(entry.path, old.level ? old.level : std::make_shared<const Level>(),
                                 now.level);
        } else if (now.level && !known && list.levels.size() < limits::levels) {
            now.path = unusedLevelPath(list, QString::fromStdString(now.name), document.path());
            document.hold(now.path, *now.level);
            list.levels.push_back(std::move(now));
        }
    }
    const QString step = ImportDialog::tr("Import Again");
    document.edit(step, std::move(list), [&document, changes, step](bool isDone) {
        for (const auto& change : changes) {
            const Level& old = *std::get<1>(change);
            const Level& now = *std::get<2>(change);
            document.editLevel(std::get<0>(change), step, [&](Draft& draft) {
                followSourceChanges(draft, isDone ? old : now, isDone ? now : old, 0);
            });
        }
    });
    keepLastImport(editor, document.path(), *read);
    tab.notices.withdraw("source");
    editor.notices().inform(
        before.levels.empty()
            ? ImportDialog::tr(
                  "There is no record of the last import, so what is new was added, and nothing was removed.")
            : ImportDialog::tr("Imported again. Your own changes have stayed."));
}

} // namespace carom::editor
