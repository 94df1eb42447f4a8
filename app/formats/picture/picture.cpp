#include "formats/picture/picture.h"

#include "formats/base/errors.h"
#include "formats/base/settings.h"
#include "formats/picture/floors.h"
#include "formats/writing/values.h"
#include "looks/ground.h"
#include "looks/label_layout.h"

#include <carom/geometry.h>
#include <carom/inspect.h>
#include <carom/pace.h>
#include <carom/rooms.h>
#include <carom/types.h>

#include <QDir>

#include <unordered_map>

namespace carom {

namespace {

constexpr QRgb cellRgb = 0x3d8bfd;
/// More markers than this are dots.
constexpr std::size_t mostIcons = 5000;

// In pixels. A level between the first two sizes is drawn at one pixel a unit.
constexpr double smallestPicture = 512;
constexpr double largestPicture = 4096;
constexpr double pictureMargin = 24;
constexpr double oneWayBand = 5;
constexpr double smallestIcon = 18;
constexpr double labelHeight = 16;
constexpr double smallestDisc = 3;

using CellCounts = std::vector<std::pair<Box, std::size_t>>;

CellCounts occupiedCellsOf(const Level& level) {
    const World world(level);
    CellCounts cells;
    forEachCell(world, boundsOf(level.walls),
                [&](Cell cell, std::size_t walls) { cells.emplace_back(boundsOf(world, cell), walls); });
    std::ranges::sort(cells, PointOrder(), [](const auto& cell) { return cell.first.min; });
    return cells;
}

void drawCells(const CellCounts& cells, PictureSink& sink, Pace& pace) {
    if (cells.empty())
        return;
    const auto fullest =
        static_cast<double>(std::ranges::max(cells, {}, &CellCounts::value_type::second).second);
    sink.beginGroup("Occupied cells", cellRgb);
    for (const auto& [box, walls] : cells) {
        pace.tick();
        sink.addBox(box, std::round(15 + 55 * static_cast<double>(walls) / fullest) / 100);
    }
}

struct MapFrame {
    Box area;
    double scale = 1;
};

MapFrame mapFrameOf(const Level& level, std::optional<double> chosenScale, double margin) {
    // The overlay leaves the frame as it is, so that pictures with and without it line up.
    Box area = boundsOf(level);
    if (area.isEmpty())
        area.include(Vec2{});
    const double extent = std::max({area.size().x, area.size().y, 1.0});
    const double scale =
        chosenScale.value_or(std::clamp(extent, smallestPicture, largestPicture - 2 * margin) / extent);
    return {area.grown(margin / scale), scale};
}

MapFrame thumbnailFrameOf(const Level& level, int pixels) {
    constexpr double margin = 10;
    const Vec2 size = boundsOf(level).size();
    return mapFrameOf(level, (pixels - 2 * margin) / std::max({size.x, size.y, 1.0}), margin);
}

QSizeF pixelsOf(const MapFrame& frame) {
    return QSizeF(frame.area.size().x, frame.area.size().y) * frame.scale;
}

class MapPainter {
public:
    MapPainter(const Level& level, const WriteOptions& options, const MapFrame& frame, PictureSink& sink)
        : level_(level), options_(options), frame_(frame), pixel_(1 / frame.scale), sink_(sink),
          pace_(options.progress),
          theme_(options.map.background == MapStyle::Background::Dark ? Theme() : Theme::light()),
          layout_(pixelsOf(frame)) {}

    void paint() {
        pace_.poll();
        sink_.begin(frame_.area, frame_.scale, pixelsOf(frame_).toSize().expandedTo({1, 1}));
        if (options_.map.background != MapStyle::Background::Clear) {
            sink_.beginGroup("Background", theme_.background);
            sink_.addBox(frame_.area.grown(pixel_), 1);
        }
        paintGround();
        if (options_.overlay)
            drawCells(occupiedCellsOf(level_), sink_, pace_);
        paintZones();
        paintWalls();
        paintBodies();
        paintMarkers();
        for (const auto& [place, number] : heights_)
            labels_.push_back({place, 0, number});
        paintLabels();
    }

private:
    struct Label {
        Vec2 anchor;
        double reach = 0; ///< Units, of what it describes.
        std::string_view text;
    };

    bool shows(const auto& thing) const { return layerAt(level_.layers, thing.layer).visible; }
    QPointF pixelOf(Vec2 point) const {
        return QPointF(point.x - frame_.area.min.x, point.y - frame_.area.min.y) * frame_.scale;
    }
    Vec2 pointOf(QPointF pixel) const { return frame_.area.min + Vec2{pixel.x(), pixel.y()} * pixel_; }

    Appearance lookOf(const auto& thing) const {
        Appearance look = appearanceOf(thing, types_.find(thing.type), theme_);
        look.image = look.image.isEmpty() ? QString() : QDir(options_.folder).filePath(look.image);
        return look;
    }

    Box occupy(Vec2 centre, double reach) {
        const Box place = Box::around(centre, reach);
        layout_.keepClear({pixelOf(place.min), pixelOf(place.max)});
        return place;
    }

    void paintGround() {
        const RoomMap rooms(
            level_,
            [this](double /*share*/) {
                pace_.poll();
                return true;
            },
            options_.hasNeighbours);
        if (showsVoidAsSolid(level_, rooms) && options_.map.background != MapStyle::Background::Clear) {
            sink_.beginGroup("Rock", theme_.solid);
            sink_.addBox(frame_.area.grown(pixel_), 1);
        }
        for (const Ground ground : {Ground::Floor, Ground::Solid}) {
            sink_.beginGroup(ground == Ground::Floor ? "Floors" : "Solids",
                             ground == Ground::Floor ? theme_.floor : theme_.solid);
            for (const Enclosure& enclosure : rooms.enclosures()) {
                pace_.tick();
                if (enclosure.ground == ground)
                    sink_.addArea(enclosure.outlines, 1);
            }
            if (ground == Ground::Floor)
                heights_ = drawFloors(level_, theme_, 2 * labelHeight * pixel_, sink_, pace_);
        }
    }

    void paintDashed(std::span<const Vec2> outline) {
        for (std::size_t side = 0; side < outline.size(); ++side)
            sink_.addLine(sideOf(outline, side), true);
    }

    void paintZones() {
        for (const Zone& zone : level_.zones) {
            if (!shows(zone))
                continue;
            const Appearance look = lookOf(zone);
            sink_.beginGroup(zone.name, look.color);
            if (!zone.hidden)
                sink_.addArea({&zone.points, 1}, 0.2);
            paintDashed(zone.points);
            const Vec2 middle = boundsOf(zone.points).centre();
            if (look.icon.isEmpty())
                labels_.push_back({middle, 0, zone.name});
            else
                sink_.addIcon(occupy(middle, smallestIcon / 2 * pixel_), look, zone.name);
        }
    }

    void paintWall(const Wall& wall, bool isHidden = false) {
        pace_.reach(++wallsDrawn_, level_.walls.size());
        sink_.addLine(segmentOf(wall), isHidden || !wall.passes.empty());
        if (const Vec2 back = -leftOf(normalized(wall.to - wall.from)) * (oneWayBand * pixel_); wall.oneWay)
            sink_.addLine({wall.from + back, wall.to + back}, true);
    }

    void paintWalls() {
        std::unordered_map<WallId, const Wall*> moving;
        for (const Mover& mover : level_.movers) {
            for (const WallId id : mover.walls)
                moving[id] = nullptr;
        }
        const std::vector<std::vector<const Wall*>> byLayer = wallsByLayer(level_);
        std::vector<const Wall*> bumpers;
        for (std::size_t i = 0; i < level_.layers.size(); ++i) {
            if (!level_.layers[i].visible)
                continue;
            sink_.beginGroup(level_.layers[i].name, theme_.colorOf(level_.layers[i]));
            for (const Wall* wall : byLayer[i]) {
                if (moving.contains(wall->id))
                    moving[wall->id] = wall;
                else if (wall->kick > 0)
                    bumpers.push_back(wall);
                else
                    paintWall(*wall);
            }
        }
        if (!bumpers.empty())
            sink_.beginGroup("Bumpers", theme_.bumper);
        for (const Wall* wall : bumpers)
            paintWall(*wall);
        for (const Mover& mover : level_.movers)
            paintMover(mover, moving);
    }

    void paintMover(const Mover& mover, std::unordered_map<WallId, const Wall*>& shown) {
        const QColor color = colorOf(mover, theme_, level_.types);
        sink_.beginGroup(mover.name, color);
        Box bounds;
        for (const WallId id : mover.walls) {
            const Wall* wall = shown[id];
            if (!wall)
                continue;
            bounds.include(boundsOf(segmentOf(*wall)));
            if (const Vec2 side = leftOf(normalized(wall->to - wall->from)) * (3.5 * pixel_);
                isCalledDoor(mover) && !mover.hidden) {
                const std::vector<Vec2> leaf{wall->from + side, wall->to + side, wall->to - side,
                                             wall->from - side};
                sink_.addArea({&leaf, 1}, 1);
            }
            paintWall(*wall, mover.hidden);
        }
        if (mover.needs.empty() || bounds.isEmpty())
            return;
        const double reach = smallestIcon / 2 * pixel_;
        sink_.beginGroup(mover.needs, theme_.floor);
        sink_.addDisc(bounds.centre(), 1.2 * reach);
        sink_.addIcon(occupy(bounds.centre(), reach), {"thing-lock", color}, mover.needs);
    }

    void paintBodies() {
        const auto paintBody = [this](const auto& body) {
            const double radius = std::max(body.radius, smallestDisc * pixel_);
            sink_.addDisc(occupy(body.position, radius).centre(), radius);
        };
        sink_.beginGroup("Balls", theme_.ball);
        QColor last = theme_.ball;
        for (const Ball& ball : level_.balls) {
            if (const QColor color = colorOf(ball, level_, theme_); std::exchange(last, color) != color)
                sink_.beginGroup("Balls", color);
            if (shows(ball))
                paintBody(ball);
        }
        sink_.beginGroup("Player", theme_.player);
        if (level_.player && shows(*level_.player))
            isBoxed(*level_.player) ? paintBox(*level_.player) : paintBody(*level_.player);
    }

    void paintBox(const Player& player) {
        constexpr int sidesOfACorner = 8;
        const auto [size, corner] = roundedBoxOf(player);
        const double growth = std::max(1.0, 2 * smallestDisc * pixel_ / std::min(size.x, size.y));
        std::vector<Vec2> outline;
        for (int quarter = 0; quarter < 4; ++quarter) {
            const Vec2 way = directionOf(90 * quarter + 45);
            const Vec2 centre{std::copysign(size.x / 2 - corner, way.x),
                              std::copysign(size.y / 2 - corner, way.y)};
            for (int i = 0; i <= (corner > 0 ? sidesOfACorner : 0); ++i)
                outline.push_back(player.position +
                                  (centre + directionOf(90 * (quarter + 1.0 * i / sidesOfACorner)) * corner) *
                                      growth);
        }
        occupy(player.position, growth * std::max(size.x, size.y) / 2);
        sink_.addArea({&outline, 1}, 1);
    }

    void paintMarkers() {
        sink_.beginGroup("Markers", theme_.marker);
        for (const Marker& marker : level_.markers) {
            pace_.tick();
            if (!shows(marker))
                continue;
            const ThingType* type = types_.find(marker.type);
            const bool isDot = level_.markers.size() > mostIcons;
            const double reach =
                isDot ? smallestDisc * pixel_ : std::max(extentOf(marker, type), smallestIcon / 2 * pixel_);
            const Box place = occupy(marker.position, reach);
            if (isDot)
                sink_.addDisc(marker.position, reach);
            else
                sink_.addIcon(place, lookOf(marker), marker.name);
            if (const auto [min, max] = place.grown(3 * pixel_); marker.hidden && !isDot)
                paintDashed(std::array{min, Vec2{max.x, min.y}, max, Vec2{min.x, max.y}});
            // The icon says as much as the type's name.
            if (marker.name != marker.type)
                labels_.push_back({marker.position, reach, marker.name});
        }
    }

    void paintLabels() {
        if (!options_.map.labels || labels_.empty())
            return;
        const World walls(level_);
        const auto liesOnWall = [&](const QRectF& place) {
            return isCrossed(walls, {pointOf(place.topLeft()), pointOf(place.bottomRight())});
        };
        sink_.beginGroup("Labels", theme_.text);
        for (const Label& label : labels_) {
            pace_.tick();
            const QString text = QString::fromStdString(excerpt(label.text)).simplified();
            QRectF wanted(0, 0, sink_.widthOf(text) + 4, labelHeight);
            const double above = label.reach > 0 ? label.reach * frame_.scale + labelHeight / 2 + 4 : 0;
            wanted.moveCenter(pixelOf(label.anchor) - QPointF(0, above));
            if (const auto place =
                    text.isEmpty() ? std::nullopt : layout_.place(wanted, pixelOf(label.anchor), liesOnWall))
                sink_.addLabel(pointOf(place->center()), text);
        }
    }

    const Level& level_;
    const WriteOptions& options_;
    MapFrame frame_;
    double pixel_; ///< In units.
    PictureSink& sink_;
    Pace pace_;
    Theme theme_;
    TypeIndex types_{level_.types};
    LabelLayout layout_;
    std::vector<Label> labels_;
    std::vector<HeightLabel> heights_;
    std::size_t wallsDrawn_ = 0;
};

QStringList pictureLosses(const Level& level) {
    QStringList notes{
        note(CAROM_TEXT("core", "A picture does not carry ids, bounce, speeds or properties."))};
    const QStringList drawnOrNamed{"oneWay", "name", "bounce", "speed", "velocity", "hidden"};
    QStringList labels = labelsInUse<Physics>({&level.physics, 1});
    forEachKind([&]<typename T>() {
        const std::span<const T> things = thingsOf<T>(level);
        if (!std::is_same_v<T, Group>)
            labels +=
                labelsInUse(things, drawnOrNamed + QStringList(std::is_same_v<T, Marker> ? "" : "radius"));
        if (!std::is_same_v<T, Wall> &&
            std::ranges::any_of(things, [](const T& thing) { return thing.layer != noLayer; }))
            labels << translated(CAROM_TEXT("core", "Layer"));
    });
    if (ruleCountOf(level) > 0)
        labels << translated(CAROM_TEXT("core", "Rules"));
    if (level.par > 0)
        labels << translated(CAROM_TEXT("core", "Par"));
    labels.removeDuplicates();
    if (!labels.isEmpty())
        notes << note(CAROM_TEXT("core", "A picture does not carry these settings either: %1."), labels);
    if (!level.movers.empty())
        notes << note(CAROM_TEXT(
            "core", "A picture shows the walls of movers at rest, without their names or pivots."));
    if (!level.types.empty())
        notes << note(CAROM_TEXT("core", "A picture shows the look of types, but not their fields."));
    if (!std::ranges::all_of(level.layers, &Layer::visible))
        notes << note(CAROM_TEXT("core", "Hidden layers were left out of the picture."));
    return notes;
}

} // namespace

QSizeF mapSizeOf(const Level& level, std::optional<double> scale) {
    return pixelsOf(mapFrameOf(level, scale, pictureMargin));
}

QStringList drawPicture(const Level& level, const WriteOptions& options, PictureSink& sink) {
    const MapFrame frame = mapFrameOf(level, options.map.scale, pictureMargin);
    if (!(std::max(pixelsOf(frame).width(), pixelsOf(frame).height()) <= largestMapPixels))
        refuse(ErrorCode::OverLimit,
               CAROM_TEXT("core", "At this scale the map would be longer than the limit of %1 pixels."),
               largestMapPixels);
    MapPainter(level, options, frame, sink).paint();
    return pictureLosses(level);
}

Box areaOfThumbnail(const Level& level, int pixels) {
    return thumbnailFrameOf(level, pixels).area;
}

void drawThumbnail(const Level& level, const WriteOptions& options, int pixels, PictureSink& sink) {
    MapPainter(level, options, thumbnailFrameOf(level, pixels), sink).paint();
}

} // namespace carom
