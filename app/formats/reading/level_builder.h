#pragma once

#include "formats/formats.h"

#include <map>

namespace carom {

/// Gathers an imported level, and refuses whatever would take it past a limit.
class LevelBuilder {
public:
    LevelBuilder() { imported_.level.layers.clear(); }

    /// For the parts that need no checking here.
    Level& level() { return imported_.level; }
    ReadChoices& choices() { return imported_.choices; }

    /// Foreign layers that share a name become one layer, which looks like the first of them.
    std::uint32_t addLayer(const Layer& layer);
    /// A wall with no id is given one at the end, or dropped if it has no length.
    void addWall(const Wall& wall);
    void addMarker(Marker marker);
    void addBall(const Ball& ball);
    void setPlayer(const Player& player);
    /// Counts what the file unpacks or expands to.
    void spend(std::size_t bytes);
    /// Every wall of a shape gets its own copy of the properties, so a small file can ask for a vast level.
    void spendOn(const Properties& properties, std::size_t copies);
    /// Counts one more case for a note. `pattern` may show the count as %1.
    void count(const char* pattern);
    void addNote(const QString& text) { imported_.notes << text; }

    Imported finish();

private:
    void assignIds();

    Imported imported_;
    std::map<std::string, std::uint32_t> layerByName_;
    std::map<std::string_view, std::size_t> counts_;
    std::size_t spent_ = 0;
};

/// Returns `point`, unless it lies past the limit.
Vec2 withinLimits(Vec2 point);
/// Whether an import that takes `names` takes this layer.
bool isChosen(const QStringList& names, const std::string& layer);
/// The name under which a foreign layer is imported.
std::string layerNameFrom(std::string_view name);

} // namespace carom
