#pragma once

#include "document/background/recovery.h"
#include "edits/game_style.h"
#include "window/files/exporter.h"
#include "window/files/import_baseline.h"
#include "window/files/import_source.h"
#include "window/views.h"

namespace carom::editor {

class CampaignSession;

/// One open level, with all that is its own: its undo stack, file, tools, checks, playtest, recovery and
/// view.
class LevelTab : public QObject {
    Q_OBJECT
public:
    explicit LevelTab(Editor& editor);
    ~LevelTab() override;

    /// Shows a level in place of the one that is here.
    void show(PreparedLevel prepared, const Origin& origin);
    /// It has never held anything, so a level that is opened may take its place.
    bool isUnused();
    /// The start page covers an unused level, until a tool, an edit or a playtest needs the canvas.
    bool showsStartPage() const { return showsStartPage_; }
    void setShowsStartPage(bool on);
    /// The kind of game that the level was begun as, which a blank one does not show yet.
    GameStyles intendedStyles() const { return intendedStyles_; }
    void setIntendedStyles(GameStyles styles);

    Notices notices;
    Document document;
    FileWatch file;
    ImportSource source;
    FileWatch sourceFile;
    ImportBaseline importBaseline{document.undoStack()};
    Toolbox toolbox{document};
    Checker checker{document};
    Playtest playtest;
    Recovery recovery;
    Views views{document, toolbox, playtest, checker};
    Canvas& canvas = views.canvas;
    Exporter exporter;
    std::pair<Selection, Selection> lastDuplicate; ///< What was duplicated, and what came of it.
    /// The clipboard's text, and the things that it was written from. Only they still have their links to the
    /// rest of this level.
    std::optional<std::pair<QString, Level>> lastCopy;
    /// Set in the tab that shows a campaign's map in place of a level.
    std::unique_ptr<CampaignSession> campaign;

signals:
    /// Anything that the menus, the bars or the tab's title show.
    void changed();

private:
    bool showsStartPage_ = false;
    GameStyles intendedStyles_ = 0;
};

} // namespace carom::editor
