#include "document/background/recovery.h"

#include "document/campaign/campaign_document.h"
#include "formats/base/files.h"
#include "formats/base/translate.h"
#include "formats/formats.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>
#include <QUuid>

namespace carom::editor {
namespace {

constexpr int autosaveDelayMs = 3000;

bool writeOrigin(const QString& path, const Origin& origin) {
    QSettings file(path, QSettings::IniFormat);
    file.setValue("path", origin.path);
    file.setValue("stamp", origin.stamp);
    file.setValue("name", origin.name);
    file.sync();
    return file.status() == QSettings::NoError;
}

} // namespace

RecoverySlot::RecoverySlot(QString base)
    : base_(std::move(base)), lock_(std::make_unique<QLockFile>(base_ + ".lock")) {
    // A lock lasts as long as its process does, however old it gets.
    lock_->setStaleLockTime(0);
    prepare();
}

RecoverySlot RecoverySlot::create(const QString& folder) {
    return RecoverySlot(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128)));
}

std::vector<RecoverySlot> RecoverySlot::abandoned(const QString& folder) {
    std::vector<RecoverySlot> found;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({"*.carom", "*.campaign"}, QDir::Files, QDir::Time)) {
        RecoverySlot slot(file.dir().filePath(file.completeBaseName()));
        // On a full disk no lock can be written, not even the one that guards the removal of a dead editor's.
        // Removing it directly needs no room, and fails if its editor still runs.
        if (slot.lock_->error() != QLockFile::LockFailedError || slot.lock_->removeStaleLockFile())
            found.push_back(std::move(slot));
    }
    return found;
}

Origin RecoverySlot::origin() const {
    const QSettings file(originPath(), QSettings::IniFormat);
    return {file.value("path").toString(), file.value("stamp").toString(),
            file.value("name", Recovery::tr("Untitled")).toString()};
}

QString RecoverySlot::copyPathOf(const std::string& levelPath) const {
    const QByteArray name =
        QCryptographicHash::hash(QByteArray::fromStdString(levelPath), QCryptographicHash::Sha1).toHex();
    return levelsFolder() + '/' + name + ".carom";
}

QDateTime RecoverySlot::savedAt() const {
    return QFileInfo(QFile::exists(levelPath()) ? levelPath() : campaignPath()).lastModified();
}

void RecoverySlot::prepare() const {
    QDir().mkpath(QFileInfo(base_).path());
    if (!lock_->isLocked())
        lock_->tryLock();
}

void RecoverySlot::removeFiles() const {
    QFile::remove(levelPath());
    QFile::remove(campaignPath());
    QDir(levelsFolder()).removeRecursively();
    QFile::remove(originPath());
}

Recovery::Recovery(Document& document, FileWatch& file, const QString& folder)
    : document_(document), file_(file), slot_(RecoverySlot::create(folder)),
      worker_([this](const QString& reason) { fail(reason); }) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.cause == Change::Cause::Opening)
            discard();
        if (change.level)
            schedule();
    });
    connect(&document, &Document::modifiedChanged, this,
            [this] { document_.isModified() ? schedule() : discard(); });
}

void Recovery::adopt(RecoverySlot slot) {
    discard();
    slot_ = std::move(slot);
}

void Recovery::discard() {
    delay_.stop();
    worker_.cancelAndWait();
    slot_.removeFiles();
    failure_.reset();
    document_.notices().withdraw("autosave");
}

void Recovery::schedule() {
    // Steady editing must not put the copy off, so a running timer is left alone.
    if (!delay_.isActive())
        delay_.start(autosaveDelayMs);
}

Recovery::Writing Recovery::writingOfCampaign() const {
    std::map<QString, CampaignDocument::Unsaved> copies;
    for (const CampaignDocument::Unsaved& level : document_.campaign()->unsavedLevels())
        copies.emplace(slot_.copyPathOf(level.path), level);
    return [copies, text = campaignText(document_.campaign()->campaign()), folder = slot_.levelsFolder(),
            path = slot_.campaignPath()](const Progress& progress) -> std::optional<Error> {
        QDir().mkpath(folder);
        for (const auto& [file, level] : copies) {
            if (const Result<QStringList> written =
                    writeLevelFile(level.inFileOrder(), file, {.progress = progress});
                !written)
                return written.error();
        }
        for (const QString& name : QDir(folder).entryList(QDir::Files)) {
            if (!copies.contains(folder + '/' + name))
                QDir(folder).remove(name);
        }
        return writeAtomically(path, text);
    };
}

void Recovery::write() {
    // The map's copy has all the levels of a campaign.
    const CampaignDocument* campaign = document_.campaign();
    if ((!document_.isModified() && !document_.isPreviewing()) || (campaign && !campaign->isMap(document_))) {
        discard();
        return;
    }
    if (worker_.isBusy()) {
        delay_.start(autosaveDelayMs / 10);
        return;
    }
    slot_.prepare();
    const Writing ofLevel = [level = document_.snapshot(),
                             path = slot_.levelPath()](const Progress& progress) {
        const Result<QStringList> written =
            writeLevelFile(level.copyInFileOrder(), path, {.progress = progress});
        return written ? std::nullopt : std::optional(written.error());
    };
    worker_.start([this, writing = campaign ? writingOfCampaign() : ofLevel, origin = file_.origin(),
                   originPath = slot_.originPath()](const Progress& progress) -> Worker::Delivery {
        const bool hasOrigin = writeOrigin(originPath, origin);
        return [this, hasOrigin, error = writing(progress)] {
            if (error || !hasOrigin)
                return fail(error ? translated(error->message) : QString());
            failure_.reset();
            document_.notices().withdraw("autosave");
        };
    });
}

void Recovery::fail(const QString& reason) {
    if (std::exchange(failure_, reason) != reason)
        document_.notices().alarm("autosave", tr("Autosave is not working, so save often. %1").arg(reason));
    schedule();
}

} // namespace carom::editor
