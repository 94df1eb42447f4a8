// Doom maps in their three forms: Doom's and Hexen's binary records, and UDMF text.

#include "formats/format.h"
#include "formats/reading/level_builder.h"
#include "formats/reading/parsers.h"

#include <QtEndian>

#include <span>

namespace carom {

namespace {

struct Lump {
    QString name;
    QByteArrayView bytes;
};

/// Sizes and offsets in bytes.
struct RecordLayout {
    qsizetype lineSize;
    qsizetype backSideAt;
    std::uint16_t blockingFlags;
    qsizetype thingSize;
    qsizetype thingPositionAt;
    qsizetype thingTypeAt;
};
constexpr RecordLayout doomRecords{14, 12, 0x0001, 10, 0, 6};
constexpr RecordLayout hexenRecords{16, 14, 0xC001, 20, 2, 10};
constexpr int playerStartType = 1;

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

void readBinaryMap(std::span<const Lump> map, const Progress& progress, LevelBuilder& builder) {
    const auto has = [map](const QString& name) { return std::ranges::count(map, name, &Lump::name) > 0; };
    if (has("LEAFS"))
        refuse(ErrorCode::Unsupported,
               CAROM_TEXT("core", "Carom does not read Doom 64 or PlayStation maps."));
    const RecordLayout& layout = has("BEHAVIOR") ? hexenRecords : doomRecords;

    std::vector<Vec2> vertices;
    const QByteArrayView corners = recordsOf(map, "VERTEXES", 4);
    for (qsizetype at = 0; at < corners.size(); at += 4)
        vertices.push_back(positionAt(corners, at));

    Pace pace(progress);
    const QByteArrayView lines = recordsOf(map, "LINEDEFS", layout.lineSize);
    for (qsizetype at = 0; at < lines.size(); at += layout.lineSize) {
        pace.reach(at, lines.size());
        const Wall wall{.from = vertexOf(vertices, fieldAt<quint16>(lines, at), at / layout.lineSize),
                        .to = vertexOf(vertices, fieldAt<quint16>(lines, at + 2), at / layout.lineSize)};
        const bool oneSided = fieldAt<quint16>(lines, at + layout.backSideAt) == 0xFFFF;
        if (oneSided || (fieldAt<quint16>(lines, at + 4) & layout.blockingFlags) != 0)
            builder.addWall(wall);
    }

    const QByteArrayView things = recordsOf(map, "THINGS", layout.thingSize);
    for (qsizetype at = 0; at < things.size(); at += layout.thingSize) {
        if (fieldAt<quint16>(things, at + layout.thingTypeAt) == playerStartType)
            builder.setPlayer({positionAt(things, at + layout.thingPositionAt)});
    }
}

void readTextMap(QByteArrayView text, const QString& path, const Progress& progress, LevelBuilder& builder) {
    Pace pace(progress);
    const Tree tree = parseUdmf(text, path, pace);
    tree.root()["linedef"].required();
    const std::vector<Node> blocks = tree.root().children();
    const auto positionOf = [](const Node& block) { return Vec2{block["x"].number(), -block["y"].number()}; };

    std::vector<Vec2> vertices;
    for (const Node& block : blocks) {
        if (block.name() == "vertex")
            vertices.push_back(positionOf(block));
        else if (block.name() == "thing" && block["type"].number() == playerStartType)
            builder.setPlayer({positionOf(block)});
    }
    for (const Node& block : blocks) {
        if (block.name() != "linedef")
            continue;
        pace.tick();
        const Wall wall{.from = vertices[block["v1"].integerIn(0, std::ssize(vertices) - 1)],
                        .to = vertices[block["v2"].integerIn(0, std::ssize(vertices) - 1)]};
        if (block["sideback"].number(-1) < 0 || block["blocking"].flag() || block["blockplayers"].flag() ||
            block["blockeverything"].flag())
            builder.addWall(wall);
    }
}

Imported readWad(const QByteArray& bytes, const QString& path, const ReadOptions& options) {
    const std::vector<Lump> lumps = readDirectory(bytes);
    LevelBuilder builder;
    QStringList& maps = builder.choices().maps;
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

    if (chosen.front().name == "TEXTMAP")
        readTextMap(chosen.front().bytes, path, options.progress, builder);
    else
        readBinaryMap(binaryMapIn(chosen), options.progress, builder);
    builder.addNote(note(CAROM_TEXT("core", "Heights are not considered, so doors and steps are open.")));
    return builder.finish();
}

} // namespace

Format wadFormat() {
    return {CAROM_TEXT("core", "Doom WAD"), {"wad"}, readWad};
}

} // namespace carom
