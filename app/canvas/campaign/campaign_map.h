#pragma once

#include "canvas/campaign/map_painter.h"

#include <QWidget>

namespace carom::editor {

/// Shows a campaign's levels, to choose, move, resize and link with the mouse.
class CampaignMap : public QWidget {
    Q_OBJECT
public:
    explicit CampaignMap(CampaignDocument& document);

    const Camera& camera() const { return camera_; }
    const MapLayout& arrangement() const { return layout_; }
    std::size_t chosen() const { return document_.indexOf(chosen_).value_or(0); }
    /// Brings it into view, too.
    void choose(std::size_t level);
    /// Under the cursor when the menu was last asked for.
    const std::optional<LevelExit>& exitOfMenu() const { return exitOfMenu_; }
    void fit();
    /// At the right end of the chosen one's row.
    void addLevel();

signals:
    void chosenChanged();
    void openWanted(std::size_t level);
    void menuWanted(QPoint globalPosition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct MapDrag {
        enum class Kind { Pan, Move, Resize, Link };
        Kind kind = Kind::Pan;
        QPointF press;
        Vec2 from; ///< What is dragged, on the map, as it was.
        LevelExit exit;
        std::optional<Vec2> to; ///< Absent until the mouse has moved far enough.
    };

    void follow();
    MapDrag dragAt(QPointF pixel) const;
    Vec2 onGrid(Vec2 point) const;
    void finishLink(const LevelExit& exit, Vec2 point);
    void chooseTowards(Vec2 direction);

    CampaignDocument& document_;
    MapLayout layout_;
    std::vector<LevelExit> exits_;
    std::optional<CheckReport> report_; ///< The last, so that the map does not blink after an edit.
    std::string chosen_;                ///< Its path.
    std::optional<LevelExit> exitOfMenu_;
    std::optional<MapDrag> drag_;
    Camera camera_;
    bool fitsAll_ = true; ///< Until the designer moves the view or a level.
    LabelBoard labels_;
    LevelPictures pictures_;
};

} // namespace carom::editor
