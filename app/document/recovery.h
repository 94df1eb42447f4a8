#pragma once

#include "document/file_watch.h"
#include "document/worker.h"

#include <QDateTime>
#include <QLockFile>

namespace carom::editor {

/// One editor's recovery files. It holds their lock, so no other editor touches them.
class RecoverySlot {
public:
    /// A new slot in `folder`.
    static RecoverySlot create(const QString& folder);
    /// The slots in `folder` whose editors have died, newest first.
    static std::vector<RecoverySlot> abandoned(const QString& folder);

    QString levelPath() const { return base_ + ".carom"; }
    QString originPath() const { return base_ + ".origin"; }
    Origin origin() const;
    QDateTime savedAt() const;
    void removeFiles() const;

private:
    explicit RecoverySlot(QString base);

    QString base_;
    std::unique_ptr<QLockFile> lock_;
};

/// Keeps a copy of unsaved work on disk, written in the background a few seconds after each change.
class Recovery : public QObject {
    Q_OBJECT
public:
    Recovery(Document& document, FileWatch& file, const QString& folder);

    /// Continues in the slot that the open level was restored from, so that it is never without a copy.
    void adopt(RecoverySlot slot);
    /// For work that is saved, or that the designer has let go.
    void discard();

signals:
    void failed(const QString& reason);

private:
    void schedule();
    void write();

    Document& document_;
    FileWatch& file_;
    RecoverySlot slot_;
    bool failing_ = false;
    QTimer delay_;
    Worker worker_;
};

} // namespace carom::editor
