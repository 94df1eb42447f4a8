// Universal VTT, which map makers such as Dungeondraft write and virtual tabletops read.

#include "formats/format.h"
#include "formats/reading/parsers.h"
#include "formats/roles/furnisher.h"
#include "formats/writing/chains.h"
#include "formats/writing/values.h"
#include "looks/ground.h"
#include "looks/theme.h"

#include <carom/rooms.h>
#include <carom/types.h>

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QMimeDatabase>
#include <QPainter>

namespace carom {
namespace {

/// The level's property that keeps the size of a square, for the way back.
constexpr const char* squareProperty = "pixels_per_grid";

class TabletopMap {
public:
    explicit TabletopMap(const Node& root) : root_(root) {
        if (!root["resolution"])
            refuse(ErrorCode::Invalid, CAROM_TEXT("core", "This is not a Universal VTT map."));
        const Node resolution = root["resolution"];
        square_ = resolution["pixels_per_grid"].numberIn(0.001, 100'000);
        const Vec2 origin = resolution["map_origin"] ? pointOf(resolution["map_origin"]) : Vec2{};
        area_ = Box::spanning(origin,
                              origin + (resolution["map_size"] ? pointOf(resolution["map_size"]) : Vec2{}));
    }

    void furnish(Furnisher& out) const {
        out.frame = {area_.size().x > 0 && area_.size().y > 0 ? area_ : Box(), {square_, square_}, true};
        out.builder.level().properties = {
            {squareProperty,
             square_ == std::floor(square_) ? Property::Value(static_cast<std::int64_t>(square_)) : square_}};
        std::size_t part = 0;
        for (const auto& [key, layer] : {std::pair("line_of_sight", "Walls"),
                                         {"objects_line_of_sight", "Objects"},
                                         {"portals", "Doors"}}) {
            const bool isDoor = std::string_view(key) == "portals";
            const RoleBook::Id source =
                out.book.enter(RoleSource::Kind::Layer, layer,
                               {isDoor ? ImportRole::Door : ImportRole::Wall, Meaning::Evidence::Collision});
            const std::vector<Node> lines = root_[key].children();
            for (const Node& line : lines) {
                reachInPart(out.pace, part, 3,
                            static_cast<double>(&line - lines.data()) / static_cast<double>(lines.size()));
                ForeignShape chain{.closed = false};
                for (const Node& point : (isDoor ? line["bounds"].required() : line).children())
                    chain.points.push_back(pointOf(point));
                if (chain.points.size() > 1)
                    out.add({.name = isDoor ? "door" : "", .layer = layer, .shapes = {std::move(chain)}},
                            {&source, 1});
            }
            ++part;
        }
        if (!root_["lights"].children().empty())
            out.builder.addNote(
                note(CAROM_TEXT("core", "Lights skipped: %1."), root_["lights"].children().size()));
    }

    std::optional<ImportedArt> art() const {
        const std::string_view text = root_["image"].text();
        QByteArray bytes = QByteArray::fromBase64(QByteArray::fromRawData(text.data(), std::ssize(text)));
        QBuffer buffer(&bytes);
        const int width = QImageReader(&buffer).size().width();
        if (width <= 0)
            return {};
        return ImportedArt{bytes, QMimeDatabase().mimeTypeForData(bytes).preferredSuffix(), area_.min,
                           area_.size().x > 0 ? area_.size().x / width : 1};
    }

private:
    Vec2 pointOf(const Node& point) const {
        return point.blaming([&] {
            return withinLimits(Vec2{point["x"].number(), point["y"].number()} * square_);
        });
    }

    Node root_;
    double square_ = 0;
    Box area_;
};

Imported readVtt(const QByteArray& bytes, const QString& path, const ReadOptions& options) {
    Pace parsing(options.progress, 0, parsingShare);
    const Tree tree = parseJson(bytes, path, parsing);
    const TabletopMap map(tree.root());
    ReadOptions planned = options;
    planned.plan = options.plan.value_or(ImportPlan());
    Imported imported = importByRoles(planned, parsingShare, [&](Furnisher& out) {
        out.makesUpStart = options.plan.has_value();
        map.furnish(out);
    });
    imported.art = map.art();
    if (!imported.art && !tree.root()["image"].text().empty())
        imported.notes << note(CAROM_TEXT("core", "The map's image cannot be read."));
    return imported;
}

/// The reference image where it lies, or else the floors and walls.
QImage tabletopImageOf(const Level& level, const QImage& reference, const Box& area, double scale,
                       const Progress& progress) {
    const Theme theme = Theme::light();
    QImage image(QSizeF(area.size().x * scale, area.size().y * scale).toSize().expandedTo({1, 1}),
                 QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(theme.background);
    if (reference.isNull())
        fillGround(image, area, RoomMap(level, progress), theme);
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(-area.min.x, -area.min.y);
    if (const auto& place = level.notes.reference; !reference.isNull()) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(
            QRectF({place->position.x, place->position.y}, QSizeF(reference.size()) * place->scale),
            reference);
    }
    painter.setPen(QPen(theme.wall, 3 / scale, Qt::SolidLine, Qt::RoundCap));
    for (const Wall& wall : reference.isNull() ? std::span(level.walls) : std::span<const Wall>())
        painter.drawLine(QLineF(wall.from.x, wall.from.y, wall.to.x, wall.to.y));
    painter.end();
    return image;
}

double squareOf(const Level& level) {
    const Property::Value* kept = valueOf(level.properties, squareProperty);
    const auto* whole = kept ? std::get_if<std::int64_t>(kept) : nullptr;
    return whole && *whole > 0 && *whole <= 100'000 ? static_cast<double>(*whole) : 64;
}

QStringList writeVtt(const Level& level, QIODevice& device, const WriteOptions& options) {
    constexpr double longestImageSide = 8192;
    const auto& place = level.notes.reference;
    const QImage reference =
        place ? QImage(QDir(options.folder).filePath(QString::fromStdString(place->path))) : QImage();
    const double square = squareOf(level);
    const Box shown =
        !reference.isNull()
            ? Box{place->position,
                  place->position + Vec2{1.0 * reference.width(), 1.0 * reference.height()} * place->scale}
        : level.walls.empty() ? Box{{}, {square, square}}
                              : boundsOf(level.walls).grown(square / 2);
    const Box squares{{std::floor(shown.min.x / square), std::floor(shown.min.y / square)},
                      {std::ceil(shown.max.x / square), std::ceil(shown.max.y / square)}};
    const double fitting = longestImageSide / std::max({squares.size().x, squares.size().y, 1.0});
    const double pixels = std::min(square, fitting < 1 ? fitting : std::floor(fitting));

    JsonWriter out;
    const auto writePoint = [&](Vec2 point) {
        out.beginObject().member("x", point.x).member("y", point.y).end();
    };
    out.beginObject(JsonWriter::Layout::Lines)
        .member("format", 0.3)
        .key("resolution")
        .beginObject()
        .key("map_origin");
    writePoint(squares.min);
    out.key("map_size");
    writePoint(squares.size());
    out.member("pixels_per_grid", pixels).end();

    std::set<WallId> doorWalls;
    for (const Mover& mover : level.movers)
        doorWalls.insert(mover.walls.begin(), isDoor(mover) ? mover.walls.end() : mover.walls.begin());
    std::vector<Wall> lines;
    out.key("portals").beginArray(JsonWriter::Layout::Lines);
    for (const Wall& wall : level.walls) {
        if (!doorWalls.contains(wall.id)) {
            if (!wall.passes.has(passesSight))
                lines.push_back({wall.id, wall.from, wall.to});
            continue;
        }
        out.beginObject().key("position");
        writePoint((wall.from + wall.to) / 2 / square);
        out.key("bounds").beginArray();
        writePoint(wall.from / square);
        writePoint(wall.to / square);
        out.end().member("rotation", std::atan2(wall.to.y - wall.from.y, wall.to.x - wall.from.x));
        out.member("closed", true).member("freestanding", false).end();
    }
    out.end().key("line_of_sight").beginArray(JsonWriter::Layout::Lines);
    Pace pace(options.progress, 0, 0.5);
    for (const Chain& chain : chainsOf(lines, pace)) {
        out.beginArray();
        writePoint(chain.links.front().start() / square);
        for (const Chain::Link& link : chain.links)
            writePoint(link.end() / square);
        out.end();
    }
    out.end().key("objects_line_of_sight").beginArray().end().key("lights").beginArray().end();
    out.key("environment")
        .beginObject()
        .member("baked_lighting", true)
        .member("ambient_light", std::string_view("ffffffff"))
        .end();
    QBuffer png;
    tabletopImageOf(level, reference, {squares.min * square, squares.max * square}, pixels / square,
                    partOfProgress(options.progress, 0.5, 1))
        .save(&png, "png");
    device.write(
        QByteArray::fromStdString(out.member("image", png.data().toBase64().toStdString()).end().take()));

    QStringList notes{note(
        CAROM_TEXT(
            "core",
            "A tabletop map has only the walls that stop sight, doors and an image. A square is %1 units."),
        square)};
    notes << note(CAROM_TEXT("core", "It does not carry these settings of walls: %1."),
                  QStringList{"id", "layer", "properties"} + settingsInUse<Wall>(level.walls));
    if (pixels < square)
        notes << note(CAROM_TEXT("core", "To keep the image within %1 pixels, a square has only %2."),
                      longestImageSide, pixels);
    if (place && reference.isNull())
        notes << note(
            CAROM_TEXT("core", "The reference image cannot be read, so the map shows the floors and walls."));
    return notes;
}

} // namespace

Format vttFormat() {
    return {.name = CAROM_TEXT("core", "Universal VTT map"),
            .extensions = {"dd2vtt", "uvtt", "df2vtt"},
            .read = readVtt,
            .write = writeVtt,
            .isLossy = true,
            .keepsArt = true};
}

} // namespace carom
