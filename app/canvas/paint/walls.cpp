#include "canvas/paint/walls.h"

#include "canvas/paint/hairlines.h"
#include "looks/mover_kinds.h"

#include <carom/inspect.h>

#include <map>

namespace carom::editor {
namespace {

/// In id order. Reading every wall beats asking the grid once a fair part of the level is wanted.
template <typename Visit>
void forEachWallIn(const Document& document, const Box& area, Visit visit) {
    const Box& all = document.extent();
    const double width = std::min(area.max.x, all.max.x) - std::max(area.min.x, all.min.x);
    const double height = std::min(area.max.y, all.max.y) - std::max(area.min.y, all.min.y);
    if (width * height * 24 < all.size().x * all.size().y) {
        for (const WallId id : wallsIn(document.world(), area))
            visit(document.wall(id));
        return;
    }
    for (const Wall& wall : document.level().walls) {
        if (area.overlaps(boundsOf(segmentOf(wall))))
            visit(wall);
    }
}

/// Gives each wall's colour, or 0 for a hidden one. It must be asked in id order.
class WallColors {
public:
    WallColors(const Document& document, const Selection& selection, const Theme& theme, bool playing)
        : selected(selection.detached ? theme.detached.rgb() : theme.selected.rgb()),
          rest_(selection.walls()), content_(document.content()),
          hasMovers_(!document.level().movers.empty()), playing_(playing),
          mover_(playing ? halfway(halfway(theme.mover.rgb(), theme.background.rgb()), theme.background.rgb())
                         : theme.mover.rgb()),
          bumper_(theme.bumper.rgb()) {
        for (const Layer& layer : document.level().layers) {
            const QRgb color = theme.colorOf(layer).rgb();
            layers_.push_back(!layer.visible ? 0
                              : layer.locked ? halfway(color, theme.background.rgb())
                                             : color);
        }
    }

    QRgb of(const Wall& wall) {
        if (!rest_.empty() && rest_.front() < wall.id)
            rest_ = rest_.size() > 1 && rest_[1] >= wall.id
                        ? rest_.subspan(1)
                        : std::span(std::ranges::lower_bound(rest_, wall.id), rest_.end());
        if (!rest_.empty() && rest_.front() == wall.id)
            return selected;
        if (layers_[wall.layer] == 0)
            return 0;
        const Mover* mover = hasMovers_ ? content_.find<Mover>(content_.moverOf(wall.id)) : nullptr;
        return mover && (playing_ || wall.kick == 0 || hasMotion(*mover)) ? mover_
               : wall.kick > 0                                            ? bumper_
                                                                          : layers_[wall.layer];
    }

    const QRgb selected;

private:
    static QRgb halfway(QRgb a, QRgb b) {
        return 0xff000000 | (((a & 0xfefefe) >> 1U) + ((b & 0xfefefe) >> 1U));
    }

    std::span<const WallId> rest_; ///< Of the selection.
    const EditableLevel& content_;
    bool hasMovers_;
    bool playing_;
    QRgb mover_;
    QRgb bumper_;
    std::vector<QRgb> layers_;
};

/// Arrows behind a one-way wall, the way in which it lets things through.
void addPassingArrows(const Camera& camera, const Wall& wall, std::vector<Segment>& strokes) {
    const double pixel = camera.pixel();
    const std::optional<Segment> part = clipped(segmentOf(wall), camera.visible().grown(10 * pixel));
    const double size = distance(wall.from, wall.to);
    if (!part || size < 8 * pixel)
        return;
    const Vec2 along = (wall.to - wall.from) / size;
    const Vec2 back = -leftOf(along) * pixel;
    const double spacing = size / std::ceil(size * camera.zoom / 40);
    const double last = dot(part->to - wall.from, along) / spacing;
    for (auto arrow = static_cast<std::int64_t>(dot(part->from - wall.from, along) / spacing);
         arrow + 0.5 < last; ++arrow) {
        const Vec2 tip = wall.from + along * ((arrow + 0.5) * spacing) + back * 2;
        strokes.insert(strokes.end(), {{tip, tip + back * 7},
                                       {tip, tip + (back + along * pixel) * 3},
                                       {tip, tip + (back - along * pixel) * 3}});
    }
}

} // namespace

void paintInDetail(Sketch& sketch, const std::vector<const Wall*>& walls, const QColor& color) {
    std::vector<Segment> sides;
    std::vector<Segment> fences;
    std::vector<Segment> panes;
    std::vector<Segment> arrows;
    std::vector<Segment> bands;
    const Names window{std::string(passesSight)};
    for (const Wall* wall : walls) {
        (wall->passes.empty() ? sides : wall->passes == window ? panes : fences).push_back(segmentOf(*wall));
        if (!wall->oneWay)
            continue;
        addPassingArrows(sketch.camera, *wall, arrows);
        const Vec2 back = -leftOf(normalized(wall->to - wall->from)) * (5 * sketch.camera.pixel());
        bands.push_back({wall->from + back, wall->to + back});
    }
    sketch.lines(bands, QPen(faded(color, 0.16), 9, Qt::SolidLine, Qt::FlatCap));
    sketch.lines(arrows, solid(faded(color, 0.8)));
    sketch.lines(sides, solid(color, 2));
    // A fence is a rail with posts, and a window a pane in a frame.
    sketch.lines(fences, solid(color));
    QPen posts(color, 6, Qt::SolidLine, Qt::FlatCap);
    posts.setDashPattern({2.0 / 6, 7.0 / 6});
    sketch.lines(fences, posts);
    sketch.lines(panes, QPen(color, 6, Qt::SolidLine, Qt::FlatCap));
    sketch.lines(panes, QPen(sketch.theme.glass.darker(160), 4, Qt::SolidLine, Qt::FlatCap));
    for (const Wall* wall : walls) {
        const Segment side = segmentOf(*wall);
        const double pixels = distance(side.from, side.to) * sketch.camera.zoom;
        if (pixels == 0 || pixels > 12) {
            sketch.speck(side.from, 0, color);
            sketch.speck(side.to, 0, color);
        }
    }
}

std::size_t paintWalls(Sketch& sketch, QImage& image, const PaintContext& context, bool detailed) {
    const Document& document = context.document;
    WallColors colors(document, context.paintedSelection(), sketch.theme, context.playtest.isActive());
    Hairlines hairlines(image, sketch.camera);
    // By layer, so that a later one lies on top, and the selection on all.
    std::map<std::pair<std::uint32_t, QRgb>, std::vector<const Wall*>> waiting;
    std::size_t count = 0;
    forEachWallIn(document, sketch.camera.visible().grown(10 * sketch.camera.pixel()), [&](const Wall& wall) {
        const QRgb color = colors.of(wall);
        if (color == 0)
            return;
        if (++count <= maxDetailedWalls)
            waiting[{color == colors.selected ? noLayer : wall.layer, color}].push_back(&wall);
        else
            hairlines.draw(segmentOf(wall), color);
    });

    const auto paint = [&](QRgb color, const std::vector<const Wall*>& walls) {
        if (detailed && count <= maxDetailedWalls) {
            paintInDetail(sketch, walls, color);
            return;
        }
        for (const Wall* wall : walls)
            hairlines.draw(segmentOf(*wall), color);
    };
    for (const auto& [group, walls] : waiting)
        paint(group.second, walls);
    return count;
}

} // namespace carom::editor
