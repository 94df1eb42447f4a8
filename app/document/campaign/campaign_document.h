#pragma once

#include "document/campaign/campaign_checks.h"
#include "document/document.h"

#include <carom/atlas.h>

#include <map>

namespace carom::editor {

/// An open campaign: its list of levels, and each level as it is now, whether or not a tab shows it. A level
/// is known by its path, which no edit changes.
class CampaignDocument : public QObject {
    Q_OBJECT
public:
    /// A level that differs from its file.
    struct Unsaved {
        std::string path;
        std::shared_ptr<const Level> level;
        FileOrder order;

        Level inFileOrder() const;
    };

    /// The levels are read in the background. `map` holds no level: it lends its undo stack and its notices.
    CampaignDocument(Campaign list, QString path, Document& map);
    ~CampaignDocument() override;

    const QString& path() const { return path_; }
    /// The levels' things are in id order.
    const Atlas& atlas() const { return *atlas_; }
    const Campaign& campaign() const { return atlas_->campaign(); }
    /// Blank if it has not been read.
    const Level& firstLevel() const;
    std::optional<std::size_t> indexOf(const std::string& path) const;
    /// Absent for the map.
    std::optional<std::size_t> indexOf(const Document& document) const;
    bool isMap(const Document& document) const { return &document == &map_; }
    Notices& notices() const { return map_.notices(); }
    QUndoStack& undoStack() const { return map_.undoStack(); }
    CampaignChecks& checks() { return checks_; }

    bool isReading() const;
    /// Reads the rest at once, and takes over the open levels' latest edits.
    void catchUp();

    /// For a tab. The level has been read.
    Unsaved copyOf(const std::string& path) const;
    /// From now on the level is the document's. `stamp` is that of its file, as the document knows it.
    void attach(Document& document, const std::string& path, const QString& stamp);
    /// Its changes stay in the campaign.
    void detach(Document& document);

    /// Makes one undo step of the map. `editLevels` is told whether the step is done or undone.
    void edit(const QString& name, Campaign list, std::function<void(bool isDone)> editLevels = {});
    /// In a level that is open it is an undo step there. Nothing comes of it in other levels.
    void editLevel(const std::string& path, const QString& name, const Document::Editing& editing);
    /// Takes a level that is in no file: a new one, or one that was recovered.
    void hold(const std::string& path, Level level);

    std::vector<Unsaved> unsavedLevels() const;
    bool isUnsaved(const std::string& path) const;
    bool hasUnsavedList() const { return campaignText(campaign()) != savedText_; }
    /// As in Origin, when its file was last read or written.
    QString knownStampOf(const std::string& path) const { return files_.at(path).stamp.value_or(QString()); }
    /// Whether another program has changed its file since that was read or written.
    bool hasChangedOnDisk(const std::string& path) const;
    void markSaved(const Unsaved& level);
    /// The campaign's file has this list.
    void markSaved(const Campaign& list);

signals:
    /// The list, or a level.
    void changed();

private:
    struct LevelFile {
        std::shared_ptr<const Level> level;
        std::shared_ptr<const Level> saved;
        std::optional<Error> fault;
        std::optional<FileOrder> order;
        std::optional<QString> stamp; ///< As in Origin. Absent until it has been read.
        Document* document = nullptr;
        bool isBehind = false; ///< Its document has changed since.

        bool isUnsaved() const { return document ? document->isModified() : level != saved; }
        /// The campaign is not proved in the middle of a drag.
        bool mayFollow() const { return document && isBehind && !document->isPreviewing(); }
        void take(Level taken);
    };
    struct Update;
    class UndoStep;

    static LevelFile read(CampaignLevel entry, const QString& campaignPath, const Progress& progress);
    void takeEdited(const std::string& path, const Result<std::shared_ptr<const Level>>& edited);
    std::string nameOf(const std::string& path) const;
    QString stampOf(const std::string& path) const;
    void readChangedFiles();
    void followDocuments();
    void followInBackground();
    void follow(const std::string& path, const Update& update);
    void publish();
    void showModified();

    QString path_;
    Document& map_;
    Campaign list_; ///< Without its levels.
    std::string savedText_;
    std::map<std::string, LevelFile> files_; ///< Also of levels that an undo may bring back.
    std::shared_ptr<const Atlas> atlas_;
    const Level blank_;
    QTimer pause_;
    QTimer poll_;
    CampaignChecks checks_;
    Worker reader_;
    Worker follower_;
};

} // namespace carom::editor
