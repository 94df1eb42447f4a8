#include "document/background/recovery.h"

#include "formats/base/translate.h"
#include "formats/formats.h"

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
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.carom"}, QDir::Files, QDir::Time)) {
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

QDateTime RecoverySlot::savedAt() const {
    return QFileInfo(levelPath()).lastModified();
}

void RecoverySlot::prepare() const {
    QDir().mkpath(QFileInfo(base_).path());
    if (!lock_->isLocked())
        lock_->tryLock();
}

void RecoverySlot::removeFiles() const {
    QFile::remove(levelPath());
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

void Recovery::write() {
    if (!document_.isModified() && !document_.isPreviewing()) {
        discard();
        return;
    }
    if (worker_.isBusy()) {
        delay_.start(autosaveDelayMs / 10);
        return;
    }
    slot_.prepare();
    worker_.start([this, level = document_.snapshot(), origin = file_.origin(), levelPath = slot_.levelPath(),
                   originPath = slot_.originPath()](const Progress& progress) -> Worker::Delivery {
        const bool hasOrigin = writeOrigin(originPath, origin);
        return [this, hasOrigin,
                written = writeLevelFile(level.copyInFileOrder(), levelPath, {.progress = progress})] {
            if (!written || !hasOrigin)
                return fail(written ? QString() : translated(written.error().message));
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
