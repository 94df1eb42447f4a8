#include "formats/ldtk/ldtk.h"

#include "formats/base/files.h"
#include "formats/format.h"
#include "formats/merging/shape_merger.h"
#include "formats/reading/parsers.h"

#include <QFileInfo>

#include <array>

namespace carom {

namespace {

constexpr std::int64_t largestInt = std::numeric_limits<int>::max();
constexpr qsizetype mostNamesOfAValue = 8;
using ValueNames = std::map<int, QStringList>;

/// See ReadChoices::values.
bool listsValues(const ReadOptions& options, const Node& layerName) {
    return !options.values.isEmpty() || isChosen(options.layers, layerNameFrom(layerName.text()));
}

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

/// The values of the IntGrid layers that the options take. One that has several names gets them all.
ValueNames definedValues(const Node& project, const ReadOptions& options) {
    ValueNames values;
    for (const Node& layer : project["defs"]["layers"].children()) {
        if (layer["__type"].text() != "IntGrid" || !listsValues(options, layer["identifier"]))
            continue;
        const bool chosen = isChosen(options.layers, layerNameFrom(layer["identifier"].text()));
        for (const Node& value : layer["intGridValues"].children()) {
            QStringList& names = values[static_cast<int>(value["value"].integerIn(1, largestInt))];
            const QString name = value["identifier"].string();
            if (chosen && !name.isEmpty() && names.size() < mostNamesOfAValue && !names.contains(name))
                names << name;
        }
    }
    return values;
}

/// One IntGrid layer of a level.
class IntGrid {
public:
    explicit IntGrid(const Node& layer)
        : cells_(layer["intGridCsv"]), columns_(layer["__cWid"].integerIn(1, largestInt)),
          rows_(layer["__cHei"].integerIn(1, largestInt)),
          size_(layer["__gridSize"].numberIn(1, limits::coordinate)),
          offset_{layer["__pxTotalOffsetX"].number(0), layer["__pxTotalOffsetY"].number(0)} {}

    /// `isSolid` is asked about each cell that has a value. `reach` gets the share done.
    std::vector<StyledEdge> outline(const std::function<bool(int)>& isSolid,
                                    const std::function<void(double)>& reach, LevelBuilder& builder,
                                    Pace& pace) const {
        constexpr double windowCells = 32;
        ShapeMerger merger(Vec2{size_, size_} * windowCells, false, builder, pace);
        std::size_t count = 0;
        std::size_t run = 0; // Solid cells that the merger does not have yet.
        const auto endRun = [&](std::size_t end, std::size_t row) {
            if (run > 0)
                merger.add(std::array{toFixed(cornerAt(end - run, row)), toFixed(cornerAt(end, row)),
                                      toFixed(cornerAt(end, row + 1)),
                                      toFixed(cornerAt(end - run, row + 1))});
            run = 0;
        };
        cells_.required().forEachInteger([&](std::uint64_t cell) {
            pace.tick();
            if (cell != 0 && isSolid(static_cast<int>(std::min<std::uint64_t>(cell, largestInt))))
                ++run;
            else
                endRun(count % columns_, count / columns_);
            if (++count % columns_ != 0)
                return;
            const std::size_t rowsDone = count / columns_;
            endRun(columns_, rowsDone - 1);
            merger.mergeBehind([top = cornerAt(0, rowsDone).y](Vec2 point) { return point.y < top; });
            reach(static_cast<double>(std::min(rowsDone, rows_)) / static_cast<double>(rows_));
        });
        if (count != columns_ * rows_)
            cells_.refuse(ErrorCode::Invalid,
                          CAROM_TEXT("core", "The layer claims %1 × %2 cells, but its data holds %3."),
                          columns_, rows_, count);
        return merger.finish();
    }

private:
    Vec2 cornerAt(std::size_t column, std::size_t row) const {
        return offset_ + Vec2{static_cast<double>(column), static_cast<double>(row)} * size_;
    }

    Node cells_;
    std::size_t columns_;
    std::size_t rows_;
    double size_;
    Vec2 offset_;
};

void readLdtkLayers(const Node& level, const ReadOptions& options, ValueNames values, LevelBuilder& builder,
                    Pace& pace) {
    const std::vector<Node> layers = level["layerInstances"].required().children();
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (layers[i]["__type"].text() != "IntGrid") {
            builder.count(CAROM_TEXT("core", "Layers skipped because they are not IntGrid layers: %1."));
            continue;
        }
        const std::string name = layerNameFrom(layers[i]["__identifier"].text());
        const std::uint32_t index = builder.addLayer({name});
        const bool chosen = isChosen(options.layers, name);
        const bool listed = listsValues(options, layers[i]["__identifier"]);
        const auto isSolid = [&](int value) {
            if (listed)
                values.try_emplace(value);
            return chosen && (options.values.isEmpty() || options.values.contains(value));
        };
        const auto reach = [&](double share) { reachInPart(pace, i, layers.size(), share); };
        for (const StyledEdge& edge : IntGrid(layers[i]).outline(isSolid, reach, builder, pace))
            builder.addWall({.from = fromFixed(edge.from), .to = fromFixed(edge.to), .layer = index});
    }
    for (const auto& [value, names] : values)
        builder.choices().values.append({value, names.join(" / ")});
}

/// LDtk keeps the levels of `world.ldtk` in the folder `world`. Only the project has the names of their
/// values.
std::optional<Tree> projectOf(const QString& levelPath) {
    const QString path = QFileInfo(levelPath).absolutePath() + ".ldtk";
    if (!QFileInfo(path).isFile())
        return {};
    Pace pace;
    return parseJson(valueOrRefuse(readFile(path)), path, pace);
}

Imported readLdtk(const QByteArray& bytes, const QString& path, const ReadOptions& options) {
    Pace pace(options.progress, 0, parsingShare);
    const Tree tree = parseJson(bytes, path, pace);
    if (!isLdtk(tree))
        refuse(ErrorCode::Invalid, CAROM_TEXT("core", "This is not an LDtk project or level."));
    return importLdtk(tree, path, options);
}

} // namespace

bool isLdtk(const Tree& tree) {
    return tree.root()["layerInstances"] || tree.root()["levels"] || tree.root()["worlds"];
}

Imported importLdtk(const Tree& tree, const QString& path, const ReadOptions& options) {
    const Node root = tree.root();
    QStringList maps;
    Node level = root["layerInstances"] ? root : chooseLevel(root, options.map, maps);
    double share = parsingShare;
    std::optional<Tree> external;
    if (!level["layerInstances"]) {
        share += parsingShare;
        Pace pace(options.progress, parsingShare, share);
        const Node reference = level["externalRelPath"];
        level = external.emplace(parseJson(reference.readReferredFile(), reference.filePath(), pace)).root();
    }
    if (options.plan) {
        const std::optional<Tree> project = root["layerInstances"] ? projectOf(path) : std::nullopt;
        Imported imported = importLdtkByRoles(project ? project->root() : root, level, options, share);
        imported.choices.maps = maps;
        return imported;
    }
    return buildLevel(options.progress, share, [&](LevelBuilder& builder, Pace& pace) {
        builder.choices().maps = maps;
        readLdtkLayers(level, options, definedValues(root, options), builder, pace);
    });
}

Format ldtkFormat() {
    return {CAROM_TEXT("core", "LDtk project"), {"ldtk", "ldtkl"}, readLdtk};
}

} // namespace carom
