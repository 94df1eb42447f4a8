#pragma once

// A level in Tiled's terms, for tmx.cpp and tmj.cpp to spell out.

#include "formats/base/errors.h"
#include "formats/formats.h"

#include <carom/progress.h>

namespace carom::tiled {

struct ExportedObject {
    std::size_t id = 0;
    std::string name;
    std::string type;
    Vec2 position;
    const char* shape = "point"; ///< Or "polyline" or "polygon".
    std::vector<Vec2> points;    ///< From `position`.
    Properties properties;
};

/// Of the places of a layer's tiles, in any order. It tells an import that someone has painted there.
class SolidsChecksum {
public:
    void add(std::uint64_t column, std::uint64_t row) {
        sum_ += ((column + 1) * 2654435761U) ^ ((row + 1) * 2246822519U);
    }
    /// It has few digits, which every editor keeps.
    double value() const { return static_cast<double>(sum_ % 999'983); }

private:
    std::uint64_t sum_ = 0;
};

/// The cells that are solid, row by row from the map's corner, as tiles of one picture.
struct ExportedTiles {
    std::size_t id = 0;
    std::size_t columns = 0;
    double size = 0;
    std::string image; ///< Relative to the map.
    std::vector<bool> cells;

    std::size_t rows() const { return cells.size() / columns; }
    double checksum() const {
        SolidsChecksum sum;
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            if (cells[cell])
                sum.add(cell % columns, cell / columns);
        }
        return sum.value();
    }
};
inline constexpr const char* solidsName = "Solids";

/// Either writer gets these calls in the order of the file.
class MapSink {
public:
    virtual ~MapSink() = default;
    /// `attributes` are the map's own fields, which both forms name alike.
    virtual void beginMap(const Properties& attributes, const Properties& properties,
                          const std::optional<ExportedTiles>& tiles) = 0;
    virtual void beginLayer(std::size_t id, const Layer& layer, Vec2 offset,
                            const Properties& properties) = 0;
    virtual void addObject(const ExportedObject& object) = 0;
    virtual void endLayer() = 0;
    virtual void endMap() = 0;
};

void exportMap(const Level& level, MapSink& sink, const WriteOptions& options);

/// Tiled's name for the type.
const char* typeOf(const Property::Value& value);

} // namespace carom::tiled
