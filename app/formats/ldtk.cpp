// The IntGrid layers of one level of an LDtk project.

#include "formats/format.h"
#include "formats/reading/level_builder.h"
#include "formats/reading/outline.h"
#include "formats/reading/parsers.h"

namespace carom {

namespace {

constexpr std::int64_t largestInt = std::numeric_limits<int>::max();
using ValueNames = std::map<int, QString>;

/// Lists the project's levels in `names`, as "World/Level" where there are several worlds.
Node chooseLevel(const Node& project, const QString& wanted, QStringList& names) {
    std::vector<Node> worlds = project["worlds"].children();
    if (worlds.empty())
        worlds.push_back(project);
    Node chosen;
    for (const Node& world : worlds) {
        const QString prefix = worlds.size() > 1 ? world["identifier"].string() + '/' : QString();
        for (const Node& level : world["levels"].required().children()) {
            const QString name = level["identifier"].required().string();
            names << prefix + name;
            if (wanted.isEmpty() || wanted == name || wanted == names.last())
                chosen = chosen.orElse(level);
        }
    }
    if (names.isEmpty())
        refuse(ErrorCode::Invalid, CAROM_TEXT("core", "The file holds no map."));
    if (!chosen)
        refuseUnknownMap(wanted, names);
    return chosen;
}

ValueNames definedValues(const Node& project) {
    ValueNames names;
    for (const Node& layer : project["defs"]["layers"].children()) {
        if (layer["__type"].text() != "IntGrid")
            continue;
        for (const Node& value : layer["intGridValues"].children())
            names.emplace(value["value"].integerIn(1, largestInt), value["identifier"].string());
    }
    return names;
}

/// Adds the values that the layer uses to `values`.
Outline outlineOfGrid(const Node& layer, const QList<int>& solidValues, ValueNames& values, Pace& pace) {
    const auto columns = static_cast<std::size_t>(layer["__cWid"].integerIn(1, largestInt));
    const auto rows = static_cast<std::size_t>(layer["__cHei"].integerIn(1, largestInt));
    const double size = layer["__gridSize"].numberIn(1, limits::coordinate);
    const Vec2 offset{layer["__pxTotalOffsetX"].number(0), layer["__pxTotalOffsetY"].number(0)};
    const auto cornerAt = [&](std::size_t column, std::size_t row) {
        return toFixed(offset + Vec2{static_cast<double>(column), static_cast<double>(row)} * size);
    };

    Outline outline;
    const Node cells = layer["intGridCsv"].required();
    std::size_t count = 0;
    std::size_t run = 0; // Solid cells that are not in the outline yet.
    const auto endRun = [&](std::size_t column, std::size_t row) {
        if (run > 0)
            outline.addRectangle(cornerAt(column - run, row), cornerAt(column, row + 1));
        run = 0;
    };
    cells.forEachInteger([&](std::uint64_t cell) {
        pace.tick();
        const auto value = static_cast<int>(std::min<std::uint64_t>(cell, largestInt));
        if (value != 0)
            values.try_emplace(value);
        if (value != 0 && (solidValues.isEmpty() || solidValues.contains(value)))
            ++run;
        else
            endRun(count % columns, count / columns);
        if (++count % columns == 0)
            endRun(columns, count / columns - 1);
    });
    if (count != columns * rows)
        cells.refuse(ErrorCode::Invalid,
                     CAROM_TEXT("core", "The layer claims %1 × %2 cells, but its data holds %3."), columns,
                     rows, count);
    return outline;
}

void readLdtkLayers(const Node& level, const ReadOptions& options, ValueNames values, LevelBuilder& builder) {
    Pace pace(options.progress, 0.6, 1);
    const std::vector<Node> layers = level["layerInstances"].required().children();
    for (std::size_t i = 0; i < layers.size(); ++i) {
        pace.reach(i, layers.size());
        if (layers[i]["__type"].text() != "IntGrid") {
            builder.count(CAROM_TEXT("core", "Layers skipped because they are not IntGrid layers: %1."));
            continue;
        }
        const std::string name = layerNameFrom(layers[i]["__identifier"].text());
        const std::uint32_t index = builder.addLayer({name});
        const Outline outline = outlineOfGrid(layers[i], options.values, values, pace);
        if (!isChosen(options.layers, name))
            continue;
        for (const Segment& segment : outline.segments())
            builder.addWall({.from = segment.from, .to = segment.to, .layer = index});
    }
    for (const auto& [value, name] : values)
        builder.choices().values.append({value, name});
}

Imported readLdtk(const QByteArray& bytes, const QString& path, const ReadOptions& options) {
    Pace pace(options.progress, 0, 0.3);
    const Tree tree = parseJson(bytes, path, pace);
    const Node root = tree.root();
    if (!root["layerInstances"] && !root["levels"] && !root["worlds"])
        refuse(ErrorCode::Invalid, CAROM_TEXT("core", "This is not an LDtk project or level."));

    LevelBuilder builder;
    const Node level = root["layerInstances"] ? root : chooseLevel(root, options.map, builder.choices().maps);
    if (level["layerInstances"]) {
        readLdtkLayers(level, options, definedValues(root), builder);
    } else {
        Pace levelPace(options.progress, 0.3, 0.6);
        const Node reference = level["externalRelPath"];
        const Tree external = parseJson(reference.readReferredFile(), reference.filePath(), levelPace);
        readLdtkLayers(external.root(), options, definedValues(root), builder);
    }
    return builder.finish();
}

} // namespace

Format ldtkFormat() {
    return {CAROM_TEXT("core", "LDtk project"), {"ldtk", "ldtkl"}, readLdtk};
}

} // namespace carom
