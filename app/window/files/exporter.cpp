#include "window/files/exporter.h"

#include "document/campaign/campaign_document.h"
#include "formats/formats.h"
#include "window/files/file_settings.h"
#include "window/files/level_files.h"
#include "window/files/map_dialog.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace carom::editor {

Exporter::Exporter(Editor& editor, LevelTab& tab) : editor_(editor), tab_(tab) {
    connect(&tab.document, &Document::changed, this, [this](const Change& change) {
        if (change.cause == Change::Cause::Opening)
            target_ = {};
        if (change.level)
            unjudged_.clear();
    });
    connect(&tab.file, &FileWatch::originChanged, this, &Exporter::recall);
    connect(&tab.checker, &Checker::reportChanged, this, &Exporter::mentionErrors);
}

void Exporter::exportAs() {
    QList<FileFilter> filters;
    QList<bool> withOverlay;
    for (const FormatInfo& format : knownFormats().mid(1)) {
        for (const bool overlay : {false, true}) {
            const bool suits =
                tab_.campaign ? format.holdsCampaigns : format.extensions != campaignFilter().extensions;
            if (format.writable && suits && (format.picture || !overlay)) {
                filters.append({overlay ? tr("%1 with the occupancy overlay").arg(format.name) : format.name,
                                format.extensions});
                withOverlay << overlay;
            }
        }
    }
    ChosenFile suggested{hasTarget() ? target_.path : suggestedName()};
    for (qsizetype i = 0; i < filters.size(); ++i) {
        if (filters[i].extensions.contains(QFileInfo(target_.path).suffix().toLower()) &&
            withOverlay[i] == target_.overlay)
            suggested.filter = i;
    }
    const ChosenFile chosen = askFileToWrite(editor_, tr("Export As"), filters, suggested);
    const Target target{chosen.path, withOverlay[chosen.filter], target_.onSave};
    if (!chosen.path.isEmpty() && write(target)) {
        target_ = target;
        noteWritten();
    }
}

void Exporter::exportMap() {
    if (!askMapStyle(editor_))
        return;
    QList<FileFilter> filters;
    for (const FormatInfo& format : knownFormats()) {
        if (format.picture)
            filters.prepend({format.name, format.extensions});
    }
    if (const QString path = askFileToWrite(editor_, tr("Export a Map"), filters, {suggestedName()}).path;
        !path.isEmpty())
        write({path});
}

void Exporter::exportPage() {
    const QList<FormatInfo> formats = knownFormats();
    const FormatInfo page = *std::ranges::find(
        formats, "html", [](const FormatInfo& format) { return format.extensions.front(); });
    const QString path =
        askFileToWrite(editor_, tr("Export a Web Page"), {{page.name, page.extensions}}, {suggestedName()})
            .path;
    if (!path.isEmpty())
        write({path});
}

QString Exporter::suggestedName() const {
    const QFileInfo level(tab_.file.origin().path);
    if (tab_.file.origin().isBuiltIn())
        return level.completeBaseName();
    return level.exists() ? level.path() + '/' + level.completeBaseName() : tab_.file.origin().name;
}

void Exporter::exportAgain() {
    if (hasTarget())
        writeAgain();
    else
        exportAs();
}

void Exporter::setExportsOnSave(bool onSave) {
    if (onSave && !hasTarget())
        exportAs();
    target_.onSave = onSave && hasTarget();
    remember();
}

void Exporter::afterSave() {
    if (target_.onSave)
        writeAgain();
}

void Exporter::writeAgain() {
    const Origin file = Origin::of(target_.path);
    if (!file.stamp.isEmpty() && !target_.stamp.isEmpty() && file.stamp != target_.stamp &&
        ask(&editor_.window, LevelFiles::tr("Another program has changed %1.").arg(file.name),
            tr("Exporting over it would lose those changes."),
            {{LevelFiles::tr("&Overwrite"), QMessageBox::DestructiveRole},
             {LevelFiles::tr("Cancel"), QMessageBox::RejectRole}}) != QMessageBox::DestructiveRole)
        return;
    write(target_);
}

void Exporter::noteWritten() {
    target_.stamp = Origin::of(target_.path).stamp;
    remember();
}

QString Exporter::settingsKey() const {
    return settingFor("exports/", tab_.file.origin().path);
}

/// A level's first save takes its export along. A copy under another name starts without one, so that
/// it never exports over the original's.
void Exporter::recall() {
    const QString path = tab_.file.origin().path;
    const bool firstSave = std::exchange(levelPath_, path).isEmpty() && hasTarget();
    if (firstSave) {
        remember();
        return;
    }
    const QVariantMap kept = path.isEmpty() ? QVariantMap() : editor_.settings.value(settingsKey()).toMap();
    target_ = {kept["path"].toString(), kept["overlay"].toBool(), kept["onSave"].toBool(),
               kept["stamp"].toString()};
}

void Exporter::remember() {
    if (!tab_.file.origin().path.isEmpty())
        editor_.settings.setValue(settingsKey(), QVariantMap{{"path", target_.path},
                                                             {"overlay", target_.overlay},
                                                             {"onSave", target_.onSave},
                                                             {"stamp", target_.stamp}});
}

bool Exporter::write(const Target& target) {
    const QString name = QFileInfo(target.path).fileName();
    std::optional<Campaign> campaign;
    const auto takesAll = [suffix = QFileInfo(name).suffix().toLower()](const FormatInfo& format) {
        return format.holdsCampaigns && format.extensions.contains(suffix);
    };
    if (CampaignDocument* own = tab_.document.campaign();
        own && std::ranges::any_of(knownFormats(), takesAll)) {
        own->catchUp();
        campaign = own->campaign();
    }
    const Result<QStringList> losses =
        writeOpenLevel(editor_.window, tab_.document, tr("Exporting %1…").arg(name), target.path,
                       {.overlay = target.overlay,
                        .map = mapStyleIn(editor_.settings),
                        .grid = tab_.toolbox.options().grid,
                        .campaign = campaign ? &*campaign : nullptr});
    if (!losses) {
        reportFailure(&editor_.window, tr("%1 could not be exported.").arg(name), losses.error());
        return false;
    }
    if (target.path == target_.path)
        noteWritten();
    unjudged_ = (QStringList(tr("Exported %1.").arg(name)) + *losses).join(' ');
    tab_.notices.withdraw("export");
    if (const QFileInfo file(target.path); file.suffix().startsWith("htm", Qt::CaseInsensitive))
        tab_.notices.inform(unjudged_, tr("Open in the Browser"), [file] {
            QDesktopServices::openUrl(QUrl::fromLocalFile(file.absoluteFilePath()));
        });
    else
        tab_.notices.inform(unjudged_);
    mentionErrors();
    return true;
}

void Exporter::mentionErrors() {
    if (unjudged_.isEmpty() || !tab_.checker.report())
        return;
    const QString said = std::exchange(unjudged_, {});
    if (const auto errors = static_cast<int>(tab_.checker.errorCount()); errors > 0) {
        tab_.notices.withdraw();
        tab_.notices.warn("export",
                          said + ' ' +
                              tr("The level has %Ln error(s): see the Problems panel.", nullptr, errors));
    }
}

} // namespace carom::editor
