#include "formats/web/page_setup.h"

#include "controls/controls.h"
#include "formats/base/errors.h"
#include "formats/web/page_goals.h"
#include "formats/web/page_help.h"
#include "formats/writing/values.h"
#include "looks/figures.h"
#include "looks/ground.h"
#include "looks/surfaces.h"

#include <carom/atlas.h>
#include <carom/geometry.h>
#include <carom/pace.h>
#include <carom/rooms.h>
#include <carom/types.h>

#include <QBuffer>
#include <QDir>
#include <QJsonArray>

#include <set>

namespace carom {
namespace {

// Along the longer side. They keep a page with a dozen images under a megabyte.
constexpr int pageWallPixels = 256;
constexpr int pageFigurePixels = 128;
/// A near wall is magnified, and so are the flaws of the usual quality.
constexpr int pageJpegQuality = 90;

/// Without the faintest shades, a drawn figure's PNG is a third smaller.
QImage coarsened(QImage image) {
    image.convertTo(QImage::Format_ARGB32);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb))) {
        // Five bits of each channel, repeated so that white stays white, and opaque stays opaque.
        pixel = (pixel & 0xf8f8f8f8U) | ((pixel >> 5U) & 0x07070707U);
        pixel = qAlpha(pixel) == 0 ? 0 : pixel;
    }
    return image;
}

QImage fitted(const QImage& image, int mostPixels) {
    return std::max(image.width(), image.height()) > mostPixels
               ? image.scaled(mostPixels, mostPixels, Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : image;
}

/// What the levels of one page share.
struct PagePictures {
    QJsonArray all;
    std::map<WallLook, int> surfaces;
    std::map<std::string, QJsonValue> floors;
    std::map<std::tuple<FigureBuild, QString, QRgb, QString>, int> figures;
};

class SetupBuilder {
public:
    SetupBuilder(const Level& level, const WriteOptions& options, PagePictures& pictures, QStringList& notes)
        : level_(level), options_(options), pictures_(pictures), notes_(notes),
          pace_(options.progress, 0.8, 1) {}

    /// `drawn` is the level without what a campaign adds to it.
    QJsonObject setup(const Level& drawn) {
        const RoomMap rooms(drawn, partOfProgress(options_.progress, 0, 0.8), options_.hasNeighbours);
        const QColor outside = showsVoidAsSolid(level_, rooms) ? theme_.solid : theme_.background;
        QJsonObject all{
            {"buttons", pageButtons(level_)},
            {"heading", level_.player ? openestHeading(Game(level_), level_.player->position) : 0},
            {"climbs", hasLadders(level_)},
            {"showsHealth", canBeHurt(level_)},
            {"counters", pageCounters(level_)},
            {"colors", QJsonObject{{"background", theme_.background.name()},
                                   {"outside", outside.name()},
                                   {"floor", theme_.floor.name()},
                                   {"lowFloor", theme_.lowFloor.name()},
                                   {"levelFloor", theme_.levelFloor.name()},
                                   {"highFloor", theme_.highFloor.name()},
                                   {"player", theme_.player.name()},
                                   {"checkpoint", theme_.earliest.name()},
                                   {"ball", theme_.ball.name()},
                                   {"text", theme_.text.name()}}},
            {"balls", balls()},
            {"grounds", grounds(rooms)},
        };
        all["walls"] = walls();
        all["floors"] = floors();
        all["markers"] = markers();
        all["zones"] = zones();
        all["goals"] = pageGoals(level_, all["markers"].toArray(), all["zones"].toArray());
        all["wallLooks"] = wallLooks_;
        if (const std::optional<Box> frame = level_.player ? cameraFrameOf(*level_.player, {}) : std::nullopt)
            all["cameraFrame"] = QJsonObject{{"x", frame->min.x},
                                             {"y", frame->min.y},
                                             {"width", frame->size().x},
                                             {"height", frame->size().y}};
        return all;
    }

private:
    bool shows(const auto& thing) const { return layerAt(level_.layers, thing.layer).visible; }

    QString pathOf(const QString& image) const {
        return image.isEmpty() ? image : QDir(options_.folder).filePath(image);
    }

    /// Returns its place among the pictures.
    int addPicture(const QImage& image) {
        const bool isPng = image.hasAlphaChannel() || image.colorCount() > 0;
        const char* format = isPng ? "png" : "jpeg";
        QBuffer file;
        image.save(&file, format, isPng ? -1 : pageJpegQuality);
        pictures_.all << QString("data:image/%1;base64,%2").arg(format, file.data().toBase64());
        return static_cast<int>(pictures_.all.size()) - 1;
    }

    int figure(FigureBuild build, Appearance look) {
        look.image = pathOf(look.image);
        const auto [known, isNew] =
            pictures_.figures.try_emplace({build, look.icon, look.color.rgb(), look.image});
        if (!isNew)
            return known->second;
        const QImage image = fitted(figureOf(build, look), pageFigurePixels);
        return known->second = addPicture(look.image.isEmpty() ? coarsened(image) : image);
    }

    int surface(const WallLook& look) {
        const auto [known, isNew] = pictures_.surfaces.try_emplace(look);
        if (!isNew)
            return known->second;
        QImage image = wallImageAt(look.image, options_, notes_);
        const bool isPattern = image.isNull();
        image = (isPattern ? patternOf(look) : image).convertToFormat(QImage::Format_ARGB32);
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                               image.sizeInBytes() / sizeof(QRgb));
        if (std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; }))
            image.convertTo(QImage::Format_RGB32);
        // A pattern has few colours, so a PNG with a palette is far smaller than a JPEG.
        if (isPattern && !image.hasAlphaChannel())
            image.convertTo(QImage::Format_Indexed8, Qt::AvoidDither);
        return known->second = addPicture(fitted(image, pageWallPixels));
    }

    QJsonArray grounds(const RoomMap& rooms) const {
        QJsonArray all;
        for (const Enclosure& enclosure : rooms.enclosures()) {
            if (enclosure.ground == Ground::Void)
                continue;
            QJsonArray outlines;
            for (const std::vector<Vec2>& outline : enclosure.outlines) {
                QJsonArray numbers;
                for (const Vec2 point : outline)
                    numbers << point.x << point.y;
                outlines << numbers;
            }
            all << QJsonObject{
                {"color", (enclosure.ground == Ground::Floor ? theme_.floor : theme_.solid).name()},
                {"outlines", outlines}};
        }
        return all;
    }

    QJsonArray walls() {
        auto owners = moversByWall(level_);
        std::map<std::tuple<WallLook, QRgb, bool, bool>, int> known;
        QJsonArray all;
        for (const Wall& wall : level_.walls) {
            pace_.reach(all.size(), level_.walls.size());
            if (!shows(wall)) {
                all << QJsonValue();
                continue;
            }
            const auto owner = owners.find(wall.id);
            const Mover* mover = owner == owners.end() ? nullptr : owner->second;
            const Layer& layer = level_.layers[wall.layer];
            const WallLook look = lookOf(wall, level_, mover);
            if (mover && (isSecret(wall) || (isStill(*mover) && wall.kick > 0)))
                mover = nullptr; // It is drawn as a plain wall, or as a bumper.
            const QColor color = mover           ? colorOf(*mover, theme_, level_.types)
                                 : wall.kick > 0 ? theme_.bumper
                                                 : theme_.colorOf(layer);
            const bool isThick = mover && isCalledDoor(*mover),
                       isDashed = wall.oneWay || !wall.passes.empty();
            const auto [entry, isNew] =
                known.try_emplace({look, color.rgb(), isThick, isDashed}, wallLooks_.size());
            if (isNew)
                wallLooks_ << QJsonObject{{"color", color.name()},
                                          {"thick", isThick},
                                          {"dashed", isDashed},
                                          {"picture", surface(look)},
                                          {"continuous", look.isContinuous()}};
            all << entry->second;
        }
        return all;
    }

    QJsonValue floorPicture(const RareText& own) {
        if (!isImage(own.text()))
            return {};
        const auto [known, isNew] = pictures_.floors.try_emplace(own.text());
        if (isNew && !wallImageAt(own.text(), options_, notes_).isNull())
            known->second = surface({.image = own.text()});
        return known->second;
    }

    QJsonArray floors() {
        std::map<ThingId, const Mover*> lifts;
        for (const Mover& mover : level_.movers) {
            for (const ThingId id : mover.floors)
                lifts.emplace(id, &mover);
        }
        QJsonArray all;
        for (const Floor& floor : level_.floors) {
            pace_.tick();
            QJsonObject look{{"picture", floorPicture(floor.surface)},
                             {"ceilingPicture", floorPicture(floor.ceilingSurface)}};
            if (const auto lift = lifts.find(floor.id); lift != lifts.end())
                look["liftColor"] = colorOf(*lift->second, theme_, level_.types).name();
            all << (shows(floor) ? look : QJsonValue());
        }
        return all;
    }

    QJsonArray balls() {
        QJsonArray all;
        for (const Ball& ball : level_.balls)
            all << figure(FigureBuild::Ball, {{}, colorOf(ball, level_, theme_)});
        return all;
    }

    QJsonArray markers() {
        QJsonArray all;
        for (const Marker& marker : level_.markers) {
            pace_.tick();
            const ThingType* type = types_.find(marker.type);
            const Appearance look = appearanceOf(marker, type, theme_);
            all << (shows(marker)
                        ? QJsonObject{{"picture",
                                       figure(marker.enemy ? FigureBuild::Enemy : FigureBuild::Token, look)},
                                      {"radius", extentOf(marker, type)},
                                      {"ownImage", !look.image.isEmpty()}}
                        : QJsonValue());
        }
        return all;
    }

    QJsonArray zones() {
        QJsonArray all;
        for (const Zone& zone : level_.zones) {
            pace_.tick();
            const Appearance look = appearanceOf(zone, types_.find(zone.type), theme_);
            all << (shows(zone)
                        ? QJsonObject{{"color", look.color.name()},
                                      {"picture",
                                       look.icon.isEmpty() ? QJsonValue() : figure(FigureBuild::Token, look)}}
                        : QJsonValue());
        }
        return all;
    }

    const Level& level_;
    const WriteOptions& options_;
    PagePictures& pictures_;
    QStringList& notes_;
    Pace pace_;
    Theme theme_;
    TypeIndex types_{level_.types};
    QJsonArray wallLooks_;
};

/// Those of all levels, so that a button or a counter stays the same from one to the next.
QJsonArray unionOf(const QJsonArray& setups, const QString& key) {
    QJsonArray all;
    std::set<QString> names;
    for (const auto& setup : setups) {
        for (const auto& item : setup.toObject().value(key).toArray()) {
            if (names.insert(item.toObject().value("name").toString()).second)
                all << item;
        }
    }
    return all;
}

} // namespace

QJsonObject pageSetupOf(std::span<const Level> levels, const WriteOptions& options, QStringList& notes) {
    if (std::ranges::none_of(levels, [](const Level& level) { return level.player || !level.balls.empty(); }))
        notes << note(
            CAROM_TEXT("core", "The level has no player and no ball, so the page has nothing to play."));
    if (std::ranges::any_of(
            levels, [](const Level& level) { return !std::ranges::all_of(level.layers, &Layer::visible); }))
        notes << note(
            CAROM_TEXT("core", "Hidden layers are not drawn in the page, but their walls still block."));
    const std::optional<Atlas> atlas =
        options.campaign ? std::optional(Atlas(*options.campaign)) : std::nullopt;
    PagePictures pictures;
    QJsonArray setups;
    for (const Level& level : levels) {
        const double share = 1 / static_cast<double>(levels.size());
        const double done = share * static_cast<double>(setups.size());
        WriteOptions own = options;
        own.progress = partOfProgress(options.progress, done / 2, (done + share) / 2);
        const auto index = static_cast<std::size_t>(setups.size());
        own.hasNeighbours = atlas && !atlas->neighboursOf(index).empty();
        setups << SetupBuilder(level, own, pictures, notes)
                      .setup(own.hasNeighbours && (*atlas)[index].level ? *(*atlas)[index].level : level);
    }
    return {{"fileName", options.name},
            {"texts", pageTexts()},
            {"buttons", unionOf(setups, "buttons")},
            {"counters", unionOf(setups, "counters")},
            {"pictures", pictures.all},
            {"levels", setups}};
}

} // namespace carom
