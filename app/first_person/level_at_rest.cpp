#include "first_person/level_at_rest.h"

namespace carom::editor {

LevelAtRest::Mapped::Mapped(std::span<const Floor> floors, const Progress& progress) : map(floors, progress) {
    for (const Floor& floor : floors) {
        ids.push_back(floor.id);
        points.insert(points.end(), floor.points.begin(), floor.points.end());
        ends.push_back(points.size());
    }
}

bool LevelAtRest::Mapped::hasShapesOf(std::span<const Floor> floors) const {
    if (floors.size() != ids.size())
        return false;
    for (std::size_t index = 0, first = 0; index < ids.size(); first = ends[index++]) {
        if (floors[index].id != ids[index] ||
            !std::ranges::equal(floors[index].points, std::span(points).subspan(first, ends[index] - first)))
            return false;
    }
    return true;
}

LevelAtRest::LevelAtRest(Document& document)
    : document_(document), worker_([&document](const QString& reason) {
          document.notices().warn("floor-map", tr("The floors could not be shown. %1").arg(reason));
      }) {
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.level)
            isReliefFresh_ = areFloorsFresh_ = false;
        if (change.cause == Change::Cause::Opening) {
            worker_.cancel();
            game_.reset();
            mapped_.reset();
        }
    });
}

void LevelAtRest::refresh(bool withFloors) {
    // So many corners take a few milliseconds.
    constexpr std::size_t mostCornersAtOnce = 4000;
    const Level& level = document_.level();
    if (!std::exchange(isReliefFresh_, true))
        relief_ = raycaster::reliefOf(level);
    if (!withFloors || std::exchange(areFloorsFresh_, true))
        return;
    worker_.cancel();
    if (mapped_ && mapped_->hasShapesOf(level.floors))
        return;
    std::size_t corners = 0;
    for (const Floor& floor : level.floors)
        corners += floor.points.size();
    if (corners <= mostCornersAtOnce) {
        mapped_ = level.floors.empty() ? nullptr : std::make_shared<Mapped>(level.floors, Progress());
        return;
    }
    worker_.start([this, snapshot = document_.snapshot()](const Progress& progress) -> Worker::Delivery {
        return [this, made = std::make_shared<Mapped>(snapshot.copy().floors, progress)] {
            worker_.dispose(std::exchange(mapped_, made));
            emit mapped();
        };
    });
}

const Game& LevelAtRest::game() const {
    const Level& level = document_.level();
    if (level.floors.empty())
        return document_.gameAtStart();
    if (!game_ || game_->first != document_.playRevision()) {
        const Level bare{.player = level.player,
                         .balls = level.balls,
                         .markers = level.markers,
                         .physics = level.physics,
                         .movers = level.movers,
                         .zones = level.zones,
                         .types = level.types,
                         .rules = level.rules};
        game_.emplace(document_.playRevision(), Game(bare, document_.content().sharedWorld()));
    }
    return game_->second;
}

const Floor* LevelAtRest::floorOf(FloorIndex floor) const {
    if (floor == noFloor || !mapped_)
        return nullptr;
    const std::vector<Floor>& floors = document_.level().floors;
    const ThingId id = mapped_->ids[floor];
    return floor < std::ssize(floors) && floors[floor].id == id ? &floors[floor]
                                                                : document_.content().find<Floor>(id);
}

} // namespace carom::editor
