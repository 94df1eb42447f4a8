// Doom maps in their three forms: Doom's and Hexen's binary records, and UDMF text.

#include "formats/doom/episode.h"
#include "formats/doom/games.h"
#include "formats/format.h"
#include "formats/reading/parsers.h"
#include "formats/roles/fitting.h"

#include <carom/ids.h>
#include <carom/pace.h>

#include <QColor>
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
    constexpr int lineTeleport = 215;
    constexpr int setLineId = 121;
    line.id = !hexen || line.special == lineTeleport || line.special == setLineId ? line.arguments[0] : 0;
    using enum Linedef::Activation;
    if (hexen) // The others are for monsters and shots.
        line.activation = std::array{Cross, Use, Other, Other, Use, Other, Use, Use}.at(flags >> 10U & 7U);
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
    if (std::ranges::count(lumps, "SECTORS", &Lump::name) == 0)
        return;
    const QByteArrayView sides = recordsOf(lumps, "SIDEDEFS", sideBytes);
    for (qsizetype at = 0; at < sides.size(); at += sideBytes)
        map.sectorOfSide.push_back(fieldAt<quint16>(sides, at + 28));
    const QByteArrayView sectors = recordsOf(lumps, "SECTORS", sectorBytes);
    const auto nameAt = [&](qsizetype at) {
        return QByteArray(sectors.data() + at, static_cast<qsizetype>(qstrnlen(sectors.data() + at, 8)))
            .toUpper();
    };
    for (qsizetype at = 0; at < sectors.size(); at += sectorBytes)
        map.sectors.push_back({1.0 * fieldAt<qint16>(sectors, at), 1.0 * fieldAt<qint16>(sectors, at + 2),
                               nameAt(at + 4), fieldAt<quint16>(sectors, at + 22),
                               fieldAt<quint16>(sectors, at + 24), nameAt(at + 12),
                               fieldAt<qint16>(sectors, at + 20)});
}

/// A flat is 64 by 64 places in the palette.
void readFlatColors(std::span<const Lump> lumps, DoomMap& map) {
    constexpr qsizetype flatBytes = 4096;
    constexpr qsizetype paletteBytes = 768;
    constexpr int brightening = 170; // Percent. A plain colour looks darker than a pattern with that mean.
    const auto palette = std::ranges::find(lumps, "PLAYPAL", &Lump::name);
    if (palette == lumps.end() || palette->bytes.size() < paletteBytes)
        return;
    for (const Lump& lump : lumps) {
        if (lump.bytes.size() != flatBytes)
            continue;
        std::array<int, 3> sums{};
        for (const char pixel : lump.bytes) {
            for (qsizetype channel = 0; channel < 3; ++channel)
                sums.at(channel) +=
                    fieldAt<quint8>(palette->bytes, 3 * qsizetype{static_cast<quint8>(pixel)} + channel);
        }
        const auto [red, green, blue] = sums;
        map.flatColors[lump.name.toLatin1()] =
            QColor(red >> 12, green >> 12, blue >> 12).lighter(brightening).name().toStdString();
    }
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
    readSectors(lumps, map);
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
    const QString space = tree.root()["namespace"].string();
    DoomMap map{.hexenSpecials = !doomSpecials.contains(space)};
    // The namespaces of Doom and Hexen are used for other games too.
    if (space == "heretic" || space == "strife")
        map.game = space == "heretic" ? WadGame::Heretic : WadGame::Strife;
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
                                   block["texturefloor"].string().toUtf8().toUpper(),
                                   wholeIn(block["special"]), wholeIn(block["id"]),
                                   block["textureceiling"].string().toUtf8().toUpper(),
                                   block["lightlevel"] ? wholeIn(block["lightlevel"]) : 160});
    }
    for (const Node& block : blocks) {
        if (block.name() != "linedef")
            continue;
        pace.tick();
        using enum Linedef::Activation;
        const auto isSet = [&](const char* flag) { return block[flag].flag(); };
        const bool isByOthers =
            isSet("monstercross") || isSet("monsteruse") || isSet("impact") || isSet("missilecross");
        // In Doom's namespace, the id is the tag too.
        const int first = wholeIn(block["arg0"].orElse(map.hexenSpecials ? Node() : block["id"]));
        map.lines.push_back({vertices[block["v1"].integerIn(0, std::ssize(vertices) - 1)],
                             vertices[block["v2"].integerIn(0, std::ssize(vertices) - 1)],
                             block["sideback"].number(-1) < 0 || block["blocking"].flag() ||
                                 block["blockplayers"].flag() || block["blockeverything"].flag(),
                             wholeIn(block["special"]),
                             {first, wholeIn(block["arg1"]), wholeIn(block["arg2"]), wholeIn(block["arg3"]),
                              wholeIn(block["arg4"])},
                             block["sidefront"] ? wholeIn(block["sidefront"]) : -1,
                             block["sideback"] ? wholeIn(block["sideback"]) : -1,
                             block["id"] || map.hexenSpecials ? wholeIn(block["id"]) : first,
                             wholeIn(block["locknumber"]),
                             isSet("playercross") || isSet("anycross")   ? Cross
                             : isSet("playeruse") || isSet("playerpush") ? Use
                             : isByOthers                                ? Other
                                                                         : Unknown});
    }
    return map;
}

/// A map that has only lines is flat.
void supplySectors(DoomMap& map) {
    if (!map.sectors.empty())
        return;
    map.sectors = {{0, Wall().height}};
    map.sectorOfSide = {0};
    for (Linedef& line : map.lines) {
        line.frontSide = 0;
        line.backSide = std::min(line.backSide, 0);
    }
}

/// `lumps` begin with the map's own. Its BEHAVIOR is there even with no script, and then has only a header.
bool hasScripts(std::span<const Lump> lumps, const DoomMap& map) {
    constexpr qsizetype emptyBytes = 16;
    const Numbers callsScript("80 83-85 158 226");
    const auto end = std::find_if(lumps.begin() + 1, lumps.end(), [](const Lump& lump) {
        return lump.name == "THINGS" || lump.name == "TEXTMAP";
    });
    const auto isScript = [](const Lump& lump) {
        return lump.name == "BEHAVIOR" && lump.bytes.size() > emptyBytes;
    };
    const auto calls = [&](const Linedef& line) { return callsScript.has(line.special); };
    return map.hexenSpecials &&
           (std::any_of(lumps.begin(), end, isScript) || std::ranges::any_of(map.lines, calls));
}

/// A game's own WAD has lumps that no other has.
std::optional<WadGame> gameOfLumps(std::span<const Lump> lumps) {
    using enum WadGame;
    for (const auto& [name, game] :
         {std::pair("ENDSTRF", Strife), {"WINNOWR", Hexen}, {"MUS_E1M1", Heretic}, {"ENDOOM", Doom}}) {
        if (std::ranges::count(lumps, name, &Lump::name) > 0)
            return game;
    }
    return {};
}

/// Absent if the games that fit would find different keys, so that the designer must choose.
std::optional<WadGame> proposeGame(const DoomMap& map, LevelBuilder& builder) {
    const std::vector<WadGame> games = gamesFitting(map);
    QStringList names;
    for (const WadGame game : games)
        names << wadGameNames().at(static_cast<qsizetype>(game));
    if (std::ranges::any_of(games, [&](WadGame other) { return findsOtherKeys(map, games[0], other); })) {
        builder.setObstacle(failure(
            ErrorCode::Invalid,
            CAROM_TEXT(
                "core",
                "The map fits several games, whose keys and monsters differ. Choose one, in carom-cli with --game: %1."),
            names));
        return {};
    }
    if (games.size() > 1 && map.things.size() > 1)
        builder.addNote(note(
            CAROM_TEXT("core", "The map fits several games, and was read as the first of them: %1."), names));
    return games[0];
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
    if (options.asCampaign)
        return importEpisode(path, maps, options);

    Pace reading(options.progress, 0, parsingShare);
    DoomMap map = chosen.front().name == "TEXTMAP" ? readTextMap(chosen.front().bytes, path, reading)
                                                   : readBinaryMap(binaryMapIn(chosen), reading);
    supplySectors(map);
    readFlatColors(lumps, map);
    map.hasScripts = hasScripts(chosen, map);
    std::optional<WadGame> game = options.plan.game ? options.plan.game
                                  : map.game        ? map.game
                                                    : gameOfLumps(lumps);
    const std::size_t polyobjects = placePolyobjects(map, reading);
    Imported imported = buildLevel(options.progress, parsingShare, [&](LevelBuilder& builder, Pace& pace) {
        builder.choices().maps = maps;
        // Every map has these two, so that a script can ask any map for its blocking lines.
        builder.addLayer({"Walls"});
        builder.addLayer({"Fences", "#8a919c"});
        game = game ? game : proposeGame(map, builder);
        if (game)
            addThings(map, *game, builder);
        addGeometry(map, game.value_or(WadGame::Doom), builder, pace);
        if (polyobjects > 0)
            builder.addNote(
                note(CAROM_TEXT("core", "Polyobjects that stand still, where the game first puts them: %1."),
                     polyobjects));
    });
    if (std::optional<Player>& player = imported.level.player; player)
        imported.plan.radius = player->radius = options.plan.radius.value_or(player->radius);
    imported.plan.game = game;
    imported.choices.hasGames = true;
    forgetUnnamedIds(imported.level);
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
