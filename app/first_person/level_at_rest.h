#pragma once

#include "document/background/worker.h"
#include "document/document.h"
#include "raycaster/relief.h"

namespace carom::editor {

/// What the first-person view needs of the level while it is edited. A game would work out the floors'
/// borders anew after each edit. This keeps them until a floor's shape changes, and then maps many in the
/// background.
class LevelAtRest : public QObject {
    Q_OBJECT
public:
    explicit LevelAtRest(Document& document);

    /// Brings the rest up to date. A playtest has floors of its own, and needs only the relief.
    void refresh(bool withFloors);

    const raycaster::LevelRelief& relief() const { return relief_; }
    /// It has not begun, and knows of no floors.
    const Game& game() const;
    /// Null if there are none. That of a large level lags behind its edits.
    const FloorMap* floors() const { return mapped_ ? &mapped_->map : nullptr; }
    /// One of that map's. Null if it has been deleted since.
    const Floor* floorOf(FloorIndex floor) const;
    bool isUpToDate() const { return !worker_.isBusy(); }

signals:
    void mapped();

private:
    struct Mapped {
        Mapped(std::span<const Floor> floors, const Progress& progress);
        bool hasShapesOf(std::span<const Floor> floors) const;

        FloorMap map;
        std::vector<ThingId> ids;
        std::vector<std::size_t> ends; ///< Of each floor's points.
        std::vector<Vec2> points;
    };

    Document& document_;
    bool isReliefFresh_ = false;
    bool areFloorsFresh_ = false;
    raycaster::LevelRelief relief_;
    mutable std::optional<std::pair<Revision, Game>> game_;
    std::shared_ptr<Mapped> mapped_;
    Worker worker_;
};

} // namespace carom::editor
