// Universal VTT, which map makers such as Dungeondraft write and virtual tabletops read.

#include "formats/base/files.h"
#include "formats/format.h"
#include "formats/reading/parsers.h"
#include "formats/roles/role_importer.h"
#include "formats/writing/chains.h"
#include "formats/writing/values.h"
#include "looks/ground.h"
#include "looks/mover_kinds.h"
#include "looks/theme.h"

#include <carom/pace.h>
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

    void read(RoleImporter& out) const {
        out.frame = {area_.size().x > 0 && area_.size().y > 0 ? area_ : Box(), {square_, square_}, true};
        out.builder.level().properties = {
            {squareProperty,
             square_ == std::floor(square_) ? Property::Value(static_cast<std::int64_t>(square_)) : square_}};
        std::size_t part = 0;
        for (const auto& [key, layer] : {std::pair("line_of_sight", "Walls"),
                                         {"objects_line_of_sight", "Objects"},
                                         {"portals", "Doors"}}) {
            const std::vector<Node> lines = root_[key].children();
            for (const Node& line : lines) {
                reachInPart(out.pace, part, 3,
                            static_cast<double>(&line - lines.data()) / static_cast<double>(lines.size()));
                if (std::string_view(key) != "portals")
                    addLine(line, layer, ImportRole::Wall, {}, out);
                else if (line["closed"].flag(true))
                    addLine(line["bounds"].required(), layer, ImportRole::Door, {}, out);
                else // A portal that lets the light through is a window.
                    addLine(line["bounds"].required(), "Windows", ImportRole::Wall,
                            {.passes = {std::string(passesSight)}}, out);
            }
            ++part;
        }
        if (!root_["lights"].children().empty())
            out.builder.addNote(
                note(CAROM_TEXT("core", "Lights skipped: %1."), root_["lights"].children().size()));
    }

    /// Absent if there is none or, with a note, if it cannot be shown.
    std::optional<ImportedArt> art(QStringList& notes) const {
        const std::string_view text = root_["image"].text();
        QByteArray bytes = QByteArray::fromBase64(QByteArray::fromRawData(text.data(), std::ssize(text)));
        QBuffer buffer(&bytes);
        const QSize size = QImageReader(&buffer).size();
        if (4.0 * size.width() * size.height() > largestImageMebibytes * 0x1p20)
            notes << note(
                CAROM_TEXT("core",
                           "The map's image of %1 × %2 pixels is past the limit of 1 GiB, and was left out."),
                size.width(), size.height());
        else if (!size.isEmpty())
            return ImportedArt{bytes, QMimeDatabase().mimeTypeForData(bytes).preferredSuffix(), area_.min,
                               area_.size().x > 0 ? area_.size().x / size.width() : 1};
        else if (!text.empty())
            notes << note(CAROM_TEXT("core", "The map's image cannot be read."));
        return {};
    }

private:
    void addLine(const Node& points, const char* layer, ImportRole role, const Wall& style,
                 RoleImporter& out) const {
        const RoleTable::Id source =
            out.roles.enter(RoleSource::Kind::Layer, layer, {role, Meaning::Evidence::Collision});
        ForeignShape chain{.closed = false, .style = style};
        for (const Node& point : points.children())
            chain.points.push_back(pointOf(point));
        if (chain.points.size() > 1)
            out.add({.name = role == ImportRole::Door ? "door" : "",
                     .layer = layer,
                     .shapes = {std::move(chain)}},
                    {&source, 1});
    }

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
    Imported imported = importByRoles(options, parsingShare, [&](RoleImporter& out) { map.read(out); });
    imported.art = map.art(imported.notes);
    return imported;
}

/// The picture under the level, and what it covers. Both are empty if there is none that can be read.
struct Backdrop {
    QByteArray bytes;
    QImage image;
    Box area;
};

Backdrop backdropOf(const Level& level, const WriteOptions& options) {
    const auto place = options.art ? options.art->referenceAt({}) : level.notes.reference;
    if (!place)
        return {};
    const Result<QByteArray> bytes =
        options.art ? options.art->bytes
                    : readFile(QDir(options.folder).filePath(QString::fromStdString(place->path)));
    const QImage image = bytes ? QImage::fromData(*bytes) : QImage();
    if (image.isNull())
        return {};
    return {
        *bytes,
        image,
        {place->position, place->position + Vec2{1.0 * image.width(), 1.0 * image.height()} * place->scale}};
}

/// The file of the backdrop where it lies, or else of the floors and walls.
QByteArray tabletopImageOf(const Level& level, const Backdrop& backdrop, const Box& area, double scale,
                           const Progress& progress) {
    const QSize size = QSizeF(area.size().x * scale, area.size().y * scale).toSize().expandedTo({1, 1});
    const QStringList usual{"image/png", "image/jpeg", "image/webp"};
    if (backdrop.area == area && backdrop.image.size() == size &&
        usual.contains(QMimeDatabase().mimeTypeForData(backdrop.bytes).name()))
        return backdrop.bytes;
    const Theme theme = Theme::light();
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(theme.background);
    const bool isBare = backdrop.image.isNull();
    if (isBare)
        fillGround(image, area, level, RoomMap(level, progress), theme);
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(-area.min.x, -area.min.y);
    if (const auto [min, max] = backdrop.area; !isBare) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(QRectF(QPointF(min.x, min.y), QPointF(max.x, max.y)), backdrop.image);
    }
    painter.setPen(QPen(theme.wall, 3 / scale, Qt::SolidLine, Qt::RoundCap));
    for (const Wall& wall : isBare ? std::span(level.walls) : std::span<const Wall>())
        painter.drawLine(QLineF(wall.from.x, wall.from.y, wall.to.x, wall.to.y));
    painter.end();
    QBuffer png;
    image.save(&png, "png");
    return png.data();
}

double squareOf(const Level& level) {
    const Property::Value* kept = valueOf(level.properties, squareProperty);
    const auto* whole = kept ? std::get_if<std::int64_t>(kept) : nullptr;
    return whole && *whole > 0 && *whole <= 100'000 ? static_cast<double>(*whole) : 64;
}

QStringList writeVtt(const Level& level, QIODevice& device, const WriteOptions& options) {
    const Backdrop backdrop = backdropOf(level, options);
    const double longestImageSide = backdrop.image.isNull() ? 8192 : largestMapPixels;
    const double square = squareOf(level);
    const Box shown = !backdrop.image.isNull() ? backdrop.area
                      : level.walls.empty()    ? Box{{}, {square, square}}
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
        doorWalls.insert(mover.walls.begin(), isCalledDoor(mover) ? mover.walls.end() : mover.walls.begin());
    const std::set<WallId> hidden = hiddenWallsOf(level);
    std::vector<Wall> lines;
    out.key("portals").beginArray(JsonWriter::Layout::Lines);
    for (const Wall& wall : level.walls) {
        if (hidden.contains(wall.id))
            continue;
        const bool isOfDoor = doorWalls.contains(wall.id);
        if (!isOfDoor && !wall.passes.has(passesSight)) {
            lines.push_back({wall.id, wall.from, wall.to});
            continue;
        }
        if (!isOfDoor && wall.passes.has(passesPlayer))
            continue;
        out.beginObject().key("position");
        writePoint((wall.from + wall.to) / 2 / square);
        out.key("bounds").beginArray();
        writePoint(wall.from / square);
        writePoint(wall.to / square);
        out.end().member("rotation", std::atan2(wall.to.y - wall.from.y, wall.to.x - wall.from.x));
        out.member("closed", isOfDoor).member("freestanding", false).end();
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
    const QByteArray image = tabletopImageOf(level, backdrop, {squares.min * square, squares.max * square},
                                             pixels / square, partOfProgress(options.progress, 0.5, 1));
    device.write(QByteArray::fromStdString(out.member("image", image.toBase64().toStdString()).end().take()));

    QStringList notes{
        note(CAROM_TEXT(
                 "core",
                 "A tabletop map has only the walls, windows and doors, and an image. A square is %1 units."),
             square)};
    notes << note(
        CAROM_TEXT("core", "It does not carry the ids of walls, or these settings: %1."),
        QStringList{translated(CAROM_TEXT("core", "Layer")), translated(CAROM_TEXT("core", "Properties"))} +
            labelsInUse<Wall>(level.walls));
    if (!hidden.empty())
        notes << note(CAROM_TEXT("core", "Walls that start hidden are left out: %1."), hidden.size());
    if (pixels < square)
        notes << note(CAROM_TEXT("core", "To keep the image within %1 pixels, a square has only %2."),
                      longestImageSide, pixels);
    if (level.notes.reference && backdrop.image.isNull())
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
            .art = ArtPlace::Embedded};
}

} // namespace carom
