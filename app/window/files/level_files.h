#pragma once

#include "formats/formats.h"
#include "window/dialogs/dialogs.h"
#include "window/editor.h"
#include "window/start/starters.h"

namespace carom::editor {

/// Saves or exports, by the extension, and shows `label` if that takes a while.
Result<QStringList> writeOpenLevel(QWidget& window, const Document& document, const QString& label,
                                   const QString& path, WriteOptions options = {});

FileFilter campaignFilter();

/// New, open, save and close, with the questions that keep work from being lost. Those that return a bool
/// give false when they failed or the designer said no.
class LevelFiles : public QObject {
    Q_OBJECT
public:
    explicit LevelFiles(Editor& editor);

    void newLevel();
    void newLevel(const GameKind& kind);
    void showStartPage();
    void askAndOpen();
    /// In a tab of its own, unless it is open already. A foreign file goes through the import dialog.
    bool open(const QString& path);
    void openExample(const Example& example);
    void askAndImport();
    /// With the current level as its first. Null if that failed or was cancelled.
    CampaignSession* makeCampaign();
    // These three are for the current tab. In a campaign, `save` is for all of that, and `saveAs` gives a
    // level another file, or on the map the whole campaign.
    void reload();
    bool save();
    bool saveAs();
    void saveAll();
    bool close(LevelTab& tab);
    /// Asks about the tab's unsaved work, if there is any.
    bool mayDiscard(LevelTab& tab);
    /// Offers what editors that died have left. True if a level was restored.
    bool offerRecovered();

    /// For the next start.
    void rememberTabs();
    /// True if any of the remembered files is open now.
    bool reopenTabs();

    QStringList recent() const { return editor_.settings.value("recent").toStringList(); }

private:
    void watch(LevelTab& tab);
    QString unusedName() const;
    bool import(const QString& path);
    std::optional<PreparedLevel> load(const QString& path, const QString& name);
    /// Loads it into a new tab, or into the current one if that is unused.
    bool openTab(const QString& path, const Origin& origin);
    bool openCampaign(const QString& listPath, const Origin& origin);
    /// Without its levels. Says so, if it cannot be read.
    Result<Campaign> listAt(const QString& path, const QString& name);
    /// The tab is the current one.
    void showCampaign(LevelTab& tab, Campaign list, const Origin& origin);
    bool writeCampaignTo(const QString& path, const Imported& whole);
    bool restoreCampaign(const RecoverySlot& slot);
    bool saveCampaignAs(CampaignSession& session);
    /// The current tab shows one of its levels.
    bool saveLevelAs(CampaignSession& session, const QString& path);
    bool importCampaign(const ImportSource& source);
    /// Says so, if another tab than the current one has the file.
    bool isOpenElsewhere(const QString& path);
    LevelTab& tabToFill();
    /// Null if the file is not open.
    LevelTab* tabOf(const QString& path) const;
    bool saveTo(const QString& path);
    void remember(const QString& path);

    Editor& editor_;
};

} // namespace carom::editor
