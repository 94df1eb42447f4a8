#pragma once

#include "document/background/worker.h"
#include "document/document.h"
#include "document/file_watch.h"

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
    /// A campaign's slot has these in place of that: its list, and a copy of each level that has changed.
    QString campaignPath() const { return base_ + ".campaign"; }
    QString levelsFolder() const { return base_ + ".levels"; }
    QString copyPathOf(const std::string& levelPath) const;
    QString originPath() const { return base_ + ".origin"; }
    Origin origin() const;
    QDateTime savedAt() const;
    /// Makes the folder and takes the lock, if an earlier try could not, as on a full disk.
    void prepare() const;
    void removeFiles() const;

private:
    explicit RecoverySlot(QString base);

    QString base_;
    std::unique_ptr<QLockFile> lock_;
};

/// Keeps a copy of unsaved work on disk, written in the background a few seconds after each change.
/// If that fails it says so, and tries again until it works.
class Recovery : public QObject {
    Q_OBJECT
public:
    Recovery(Document& document, FileWatch& file, const QString& folder);

    /// Continues in the slot that the open level was restored from, so that it is never without a copy.
    void adopt(RecoverySlot slot);
    /// For work that is saved, or that the designer has let go.
    void discard();
    /// Something has changed.
    void schedule();

private:
    /// Writes the copy on another thread.
    using Writing = std::function<std::optional<Error>(const Progress&)>;

    Writing writingOfCampaign() const;
    void write();
    void fail(const QString& reason);

    Document& document_;
    FileWatch& file_;
    RecoverySlot slot_;
    std::optional<QString> failure_; ///< Why the last try did not work.
    QTimer delay_;
    Worker worker_;
};

} // namespace carom::editor
