// Doom maps in their three forms: Doom's and Hexen's binary records, and UDMF text.

#include "formats/doom/doom_map.h"
#include "formats/format.h"
#include "formats/reading/parsers.h"
#include "formats/roles/fitting.h"

#include <QtEndian>

#include <span>

namespace carom::doom {

namespace {

struct Lump {
    QString name;
    QByteArrayView bytes;
};

template <typename T>
T fieldAt(QByteArrayView record, qsizetype offset) {
    return qFromLittleEndian<T>(record.data() + offset);
}

/// Doom's y points up.
Vec2 positionAt(QByteArrayView record, qsizetype offset) {
    return {1.0 * fieldAt<qint16>(record, offset), -1.0 * fieldAt<qint16>(record, offset + 2)};
}

QByteArrayView partOf(QByteArrayView wad, qint64 start, qint64 size) {
    if (start + size > wad.size())
        refuse(ErrorCode::Syntax, CAROM_TEXT("core", "The file is cut off."));
    return wad.sliced(start, size);
}

std::vector<Lump> readDirectory(QByteArrayView wad) {
    constexpr qint64 entrySize = 16;
    if (!wad.startsWith("IWAD") && !wad.startsWith("PWAD"))
        refuse(ErrorCode::Syntax, CAROM_TEXT("core", "This is not a WAD file."));
    const QByteArrayView header = partOf(wad, 0, 12);
    const QByteArrayView directory =
        partOf(wad, fieldAt<quint32>(header, 8), fieldAt<quint32>(header, 4) * entrySize);
    std::vector<Lump> lumps;
    for (qsizetype at = 0; at < directory.size(); at += entrySize) {
        const char* const name = directory.data() + at + 8;
        const auto size = fieldAt<quint32>(directory, at + 4);
        // The offset of an empty lump means nothing.
        lumps.push_back({QString::fromLatin1(name, static_cast<qsizetype>(qstrnlen(name, 8))).toUpper(),
                         partOf(wad, size == 0 ? 0 : fieldAt<quint32>(directory, at), size)});
    }
    return lumps;
}

/// The lumps of the map whose data come first in `lumps`.
std::span<const Lump> binaryMapIn(std::span<const Lump> lumps) {
    const QStringList parts{"LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS",     "SSECTORS", "NODES",
                            "SECTORS",  "REJECT",   "BLOCKMAP", "BEHAVIOR", "SCRIPTS",  "LEAFS"};
    return {lumps.begin(), std::find_if(lumps.begin() + 1, lumps.end(),
                                        [&](const Lump& lump) { return !parts.contains(lump.name); })};
}

QByteArrayView recordsOf(std::span<const Lump> map, const QString& name, qsizetype recordSize) {
    const auto lump = std::ranges::find(map, name, &Lump::name);
    if (lump == map.end())
        refuse(ErrorCode::Invalid, CAROM_TEXT("core", "The map has no %1 lump."), name);
    if (lump->bytes.size() % recordSize != 0)
        refuse(ErrorCode::Syntax, CAROM_TEXT("core", "The map's %1 lump is cut off."), name);
    return lump->bytes;
}

Vec2 vertexOf(const std::vector<Vec2>& vertices, std::size_t index, std::size_t line) {
    if (index >= vertices.size())
        refuse(
            ErrorCode::Invalid,
            CAROM_TEXT("core", "Linedef %1 uses vertex %2, which is out of range: the vertex count is %3."),
            line, index, vertices.size());
    return vertices[index];
}

/// Without its ends.
Linedef linedefOf(QByteArrayView record, bool hexen) {
    constexpr std::uint16_t blocking = 0x0001;
    constexpr std::uint16_t zdoomBlocking = 0xC000; // Players, or everything.
    constexpr std::uint16_t mbf21Blocking = 0x2000;
    constexpr std::uint16_t reserved = 0x0800; // Old editors set every unused flag, so this voids the newer.
    const auto flags = fieldAt<quint16>(record, 4);
    const bool flagged =
        (flags & blocking) != 0 ||
        (hexen ? (flags & zdoomBlocking) != 0 : (flags & (mbf21Blocking | reserved)) == mbf21Blocking);
    const auto sideAt = [&](qsizetype fromEnd) {
        const int side = fieldAt<quint16>(record, record.size() - fromEnd);
        return side == 0xFFFF ? -1 : side;
    };
    Linedef line{.blocksPlayer = sideAt(2) < 0 || flagged,
                 .special = hexen ? fieldAt<quint8>(record, 6) : fieldAt<quint16>(record, 6),
                 .arguments = {fieldAt<quint16>(record, 8)},
                 .frontSide = sideAt(4),
                 .backSide = sideAt(2)};
    for (qsizetype index = 0; hexen && index < std::ssize(line.arguments); ++index)
        line.arguments.at(index) = fieldAt<quint8>(record, 7 + index);
    return line;
}

MapThing mapThingOf(QByteArrayView record, bool hexen) {
    constexpr unsigned hard = 0x4;
    constexpr unsigned multiplayerOnly = 0x10;
    constexpr unsigned single = 0x100;
    if (hexen)
        return {
            positionAt(record, 2),       fieldAt<quint16>(record, 10),
            fieldAt<qint16>(record, 8),  fieldAt<quint8>(record, 15),
            fieldAt<quint16>(record, 0), (fieldAt<quint16>(record, 12) & (hard | single)) == (hard | single)};
    return {.position = positionAt(record, 0),
            .type = fieldAt<quint16>(record, 6),
            .angle = fieldAt<qint16>(record, 4),
            .isInGame = (fieldAt<quint16>(record, 8) & (hard | multiplayerOnly)) == hard};
}

void readSectors(std::span<const Lump> lumps, DoomMap& map) {
    constexpr qsizetype sideBytes = 30;
    constexpr qsizetype sectorBytes = 26;
    const QByteArrayView sides = recordsOf(lumps, "SIDEDEFS", sideBytes);
    for (qsizetype at = 0; at < sides.size(); at += sideBytes)
        map.sectorOfSide.push_back(fieldAt<quint16>(sides, at + 28));
    const QByteArrayView sectors = recordsOf(lumps, "SECTORS", sectorBytes);
    for (qsizetype at = 0; at < sectors.size(); at += sectorBytes)
        map.sectors.push_back({1.0 * fieldAt<qint16>(sectors, at), 1.0 * fieldAt<qint16>(sectors, at + 2),
                               QByteArray(sectors.data() + at + 4,
                                          static_cast<qsizetype>(qstrnlen(sectors.data() + at + 4, 8))),
                               fieldAt<quint16>(sectors, at + 22), fieldAt<quint16>(sectors, at + 24)});
}

DoomMap readBinaryMap(std::span<const Lump> lumps, Pace& pace) {
    const auto has = [lumps](const QString& name) {
        return std::ranges::count(lumps, name, &Lump::name) > 0;
    };
    if (has("LEAFS"))
        refuse(ErrorCode::Unsupported,
               CAROM_TEXT("core", "Carom does not read Doom 64 or PlayStation maps."));
    const bool hexen = has("BEHAVIOR");
    const qsizetype lineBytes = hexen ? 16 : 14;
    const qsizetype thingBytes = hexen ? 20 : 10;

    std::vector<Vec2> vertices;
    const QByteArrayView corners = recordsOf(lumps, "VERTEXES", 4);
    for (qsizetype at = 0; at < corners.size(); at += 4)
        vertices.push_back(positionAt(corners, at));

    DoomMap map{.hexenSpecials = hexen};
    const QByteArrayView lines = recordsOf(lumps, "LINEDEFS", lineBytes);
    for (qsizetype at = 0; at < lines.size(); at += lineBytes) {
        pace.reach(at, lines.size());
        Linedef& line = map.lines.emplace_back(linedefOf(lines.sliced(at, lineBytes), hexen));
        line.from = vertexOf(vertices, fieldAt<quint16>(lines, at), at / lineBytes);
        line.to = vertexOf(vertices, fieldAt<quint16>(lines, at + 2), at / lineBytes);
    }
    const QByteArrayView things = recordsOf(lumps, "THINGS", thingBytes);
    for (qsizetype at = 0; at < things.size(); at += thingBytes)
        map.things.push_back(mapThingOf(things.sliced(at, thingBytes), hexen));
    return map;
}

DoomMap readTextMap(QByteArrayView text, const QString& path, Pace& pace) {
    const Tree tree = parseUdmf(text, path, pace);
    tree.root()["linedef"].required();
    const std::vector<Node> blocks = tree.root().children();
    const auto positionOf = [](const Node& block) { return Vec2{block["x"].number(), -block["y"].number()}; };
    // An argument may be a string, which the parser leaves empty.
    const auto wholeIn = [](const Node& node) { return QByteArrayView(node.text()).toInt(); };

    const QStringList doomSpecials{"doom", "heretic", "strife", "zdoomtranslated"};
    DoomMap map{.hexenSpecials = !doomSpecials.contains(tree.root()["namespace"].string())};
    std::vector<Vec2> vertices;
    for (const Node& block : blocks) {
        if (block.name() == "vertex")
            vertices.push_back(positionOf(block));
        else if (block.name() == "thing")
            map.things.push_back({positionOf(block), static_cast<int>(block["type"].numberIn(-1e9, 1e9)),
                                  wholeIn(block["angle"]), wholeIn(block["arg0"]), wholeIn(block["id"]),
                                  block["skill4"].text() == "true" && block["single"].text() == "true"});
        else if (block.name() == "sidedef")
            map.sectorOfSide.push_back(wholeIn(block["sector"]));
        else if (block.name() == "sector")
            map.sectors.push_back({1.0 * wholeIn(block["heightfloor"]), 1.0 * wholeIn(block["heightceiling"]),
                                   block["texturefloor"].string().toUtf8(), wholeIn(block["special"]),
                                   wholeIn(block["id"])});
    }
    for (const Node& block : blocks) {
        if (block.name() != "linedef")
            continue;
        pace.tick();
        map.lines.push_back(
            {vertices[block["v1"].integerIn(0, std::ssize(vertices) - 1)],
             vertices[block["v2"].integerIn(0, std::ssize(vertices) - 1)],
             block["sideback"].number(-1) < 0 || block["blocking"].flag() || block["blockplayers"].flag() ||
                 block["blockeverything"].flag(),
             wholeIn(block["special"]),
             {wholeIn(block["arg0"]), wholeIn(block["arg1"]), wholeIn(block["arg2"]), wholeIn(block["arg3"])},
             block["sidefront"] ? wholeIn(block["sidefront"]) : -1,
             block["sideback"] ? wholeIn(block["sideback"]) : -1});
    }
    return map;
}

/// A start's first argument tells the ways into a hub's map apart, and a new game takes 0. Of several starts
/// for one way, the last is the player's.
void placePlayer(const DoomMap& map, LevelBuilder& builder) {
    constexpr int playerStartType = 1;
    const MapThing* start = nullptr;
    for (const MapThing& thing : map.things) {
        const auto wayIn = [](const MapThing& any) { return static_cast<unsigned>(any.firstArgument); };
        if (thing.type == playerStartType && (!start || wayIn(thing) <= wayIn(*start)))
            start = &thing;
    }
    if (!start)
        return;
    builder.addThing(Player{start->position});
    if (start->firstArgument != 0)
        builder.addNote(note(
            CAROM_TEXT("core",
                       "The map has no start for a new game, so the player is at the hub's entrance %1."),
            start->firstArgument));
}

void addBlockingLines(const DoomMap& map, LevelBuilder& builder, Pace& pace) {
    for (std::size_t i = 0; i < map.lines.size(); ++i) {
        pace.reach(i, map.lines.size());
        if (map.lines[i].blocksPlayer)
            builder.addWall({.from = map.lines[i].from, .to = map.lines[i].to});
    }
    builder.addNote(note(CAROM_TEXT("core", "Heights are not considered, so doors and steps are open.")));
}

Imported readWad(const QByteArray& bytes, const QString& path, const ReadOptions& options) {
    const std::vector<Lump> lumps = readDirectory(bytes);
    QStringList maps;
    std::span<const Lump> chosen;
    // A map is a lump of any name with the map's data after it. Of two with one name, the later counts.
    for (std::size_t i = 1; i < lumps.size(); ++i) {
        if (lumps[i].name != "THINGS" && lumps[i].name != "TEXTMAP")
            continue;
        maps << lumps[i - 1].name;
        if (maps.last() == (options.map.isEmpty() ? maps.first() : options.map.toUpper()))
            chosen = std::span(lumps).subspan(i);
    }
    maps.removeDuplicates();
    if (maps.isEmpty())
        refuse(ErrorCode::Invalid, CAROM_TEXT("core", "The file holds no map."));
    if (chosen.empty())
        refuseUnknownMap(options.map, maps);

    Pace reading(options.progress, 0, parsingShare);
    DoomMap map = chosen.front().name == "TEXTMAP" ? readTextMap(chosen.front().bytes, path, reading)
                                                   : readBinaryMap(binaryMapIn(chosen), reading);
    if (options.plan && chosen.front().name != "TEXTMAP")
        readSectors(binaryMapIn(chosen), map);
    const std::size_t polyobjects = placePolyobjects(map, reading);
    Imported imported = buildLevel(options.progress, parsingShare, [&](LevelBuilder& builder, Pace& pace) {
        builder.choices().maps = maps;
        options.plan ? addGame(map, builder, pace) : addBlockingLines(map, builder, pace);
        if (polyobjects > 0)
            builder.addNote(
                note(CAROM_TEXT("core", "Polyobjects that stand still, where the game first puts them: %1."),
                     polyobjects));
        placePlayer(map, builder);
    });
    if (std::optional<Player>& player = imported.level.player; player && options.plan)
        imported.plan.radius = player->radius = options.plan->radius.value_or(player->radius);
    if (options.plan)
        freeBodies(imported.level, World(imported.level.walls));
    return imported;
}

} // namespace

} // namespace carom::doom

namespace carom {

Format wadFormat() {
    return {CAROM_TEXT("core", "Doom WAD"), {"wad"}, doom::readWad};
}

} // namespace carom
