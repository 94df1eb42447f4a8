#pragma once

#include "panels/forms/level_form.h"
#include "window/editor.h"

#include <set>

namespace carom::editor {

/// A campaign in a window: its map, which has a tab of its own, and the tabs that show its levels.
class CampaignSession : public QObject {
    Q_OBJECT
public:
    /// New paths for some levels, by their old ones.
    using Moves = std::map<std::string, std::string>;

    /// `mapTab` is blank, and has the campaign's file as its origin.
    CampaignSession(Editor& editor, LevelTab& mapTab, Campaign list);
    ~CampaignSession() override;

    /// The level that is kept in this file.
    std::optional<std::size_t> levelIn(const QString& file) const;
    /// Makes its tab the current one. Null, after a notice, if it could not be read.
    LevelTab* openLevel(std::size_t level);
    std::vector<LevelTab*> levelTabs() const;
    /// The levels that have changed, and then the list. False if that failed or the designer said no.
    /// A level that is saved for the first time gets a file of its name, unless `moves` has one for it.
    bool save(Moves moves = {});

    LevelTab& tab;
    CampaignDocument document;
    CampaignMap map{document};
    /// Its dock owns it, and may go first.
    QPointer<LevelForm> form = new LevelForm(document, map);

private:
    QString fileOf(const std::string& path) const;
    LevelTab* tabOf(std::size_t level) const;
    void fill(LevelTab& levelTab, std::size_t level);
    void moveLevels(Moves moves);
    void moveLevel(const std::string& from, const std::string& to);
    void followList();
    void followPlaytest(LevelTab& from);
    bool mayOverwrite(const std::vector<CampaignDocument::Unsaved>& levels);

    Editor& editor_;
    std::set<std::string> paths_; ///< Of the levels, when the tabs last followed the list.
    /// A playtest has opened it. Until it is edited, it serves for each further level that has no tab.
    QPointer<LevelTab> guest_;
};

/// The campaign whose map or level the tab shows. May be null.
CampaignSession* sessionOf(const Editor& editor, const LevelTab& tab);

} // namespace carom::editor
