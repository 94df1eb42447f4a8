#include "document/recovery.h"

#include "formats/formats.h"
#include "formats/translate.h"

#include <QDir>
#include <QSettings>
#include <QUuid>

namespace carom::editor {
namespace {

constexpr int autosaveDelayMs = 3000;

void writeOrigin(const QString& path, const Origin& origin) {
    QSettings file(path, QSettings::IniFormat);
    file.setValue("path", origin.path);
    file.setValue("stamp", origin.stamp);
    file.setValue("name", origin.name);
}

} // namespace

RecoverySlot::RecoverySlot(QString base)
    : base_(std::move(base)), lock_(std::make_unique<QLockFile>(base_ + ".lock")) {
    // A lock lasts as long as its process does, however old it gets.
    lock_->setStaleLockTime(0);
    lock_->tryLock();
}

RecoverySlot RecoverySlot::create(const QString& folder) {
    QDir().mkpath(folder);
    return RecoverySlot(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128)));
}

std::vector<RecoverySlot> RecoverySlot::abandoned(const QString& folder) {
    std::vector<RecoverySlot> found;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.carom"}, QDir::Files, QDir::Time)) {
        RecoverySlot slot(file.dir().filePath(file.completeBaseName()));
        if (slot.lock_->isLocked())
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

void RecoverySlot::removeFiles() const {
    QFile::remove(levelPath());
    QFile::remove(originPath());
}

Recovery::Recovery(Document& document, FileWatch& file, const QString& folder)
    : document_(document), file_(file), slot_(RecoverySlot::create(folder)) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.cause == Change::Cause::Opening)
            discard();
        if (change.level)
            schedule();
    });
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this,
            [this](bool clean) { clean ? discard() : schedule(); });
}

void Recovery::adopt(RecoverySlot slot) {
    discard();
    slot_ = std::move(slot);
}

void Recovery::discard() {
    delay_.stop();
    worker_.cancelAndWait();
    slot_.removeFiles();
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
    if (worker_.isBusy() || document_.wouldStallGesture()) {
        delay_.start(autosaveDelayMs / 10);
        return;
    }
    worker_.start([this, level = document_.snapshot(), origin = file_.origin(), levelPath = slot_.levelPath(),
                   originPath = slot_.originPath()](const Progress& progress) -> Worker::Delivery {
        writeOrigin(originPath, origin);
        return [this, written = writeLevelFile(*level, levelPath, {.progress = progress})] {
            // Said once, not every few seconds.
            if (!std::exchange(failing_, !written) && !written)
                emit failed(translated(written.error()));
        };
    });
}

} // namespace carom::editor
