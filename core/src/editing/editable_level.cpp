#include <carom/editing.h>
#include <carom/types.h>

#include <cassert>

namespace carom {
namespace {

/// With up to this many walls, building a new grid takes a few milliseconds.
constexpr std::size_t quickRebuild = 20'000;

Level numbered(Level level) {
    [[maybe_unused]] const std::optional<Error> repeated = numberThings(level);
    assert(!repeated);
    // Room that is never written costs no memory, and spares an edit the copying of every wall.
    level.walls.reserve(level.walls.size() + level.walls.size() / 4);
    return level;
}

void applyToWorld(const Exchange<Wall>& walls, World& world) {
    const auto isKept = [](const Wall& wall, const std::vector<Wall>& others) {
        const Wall* other = findById<Wall>(others, wall.id);
        return other && playsAlike(wall, *other);
    };
    for (const Wall& old : walls.before) {
        if (!isKept(old, walls.after))
            world.removeWall(old.id);
    }
    for (const Wall& now : walls.after) {
        if (!isKept(now, walls.before))
            world.addWall(now);
    }
}

} // namespace

FileOrder::FileOrder(Level& level) {
    forEachKind([&]<typename T>() {
        const std::span<T> things = thingsOf<T>(level);
        if (std::ranges::is_sorted(things, {}, &T::id))
            return;
        std::ranges::transform(things, std::back_inserter(ids_[static_cast<std::size_t>(kindOf<T>())]),
                               &T::id);
        std::ranges::sort(things, {}, &T::id);
    });
}

void FileOrder::restore(Level& level) const {
    forEachKind([&]<typename T>() {
        const std::vector<ThingId>& ids = ids_[static_cast<std::size_t>(kindOf<T>())];
        if (ids.empty())
            return;
        const std::span<T> things = thingsOf<T>(level);
        const std::vector<T> inIdOrder(things.begin(), things.end());
        std::vector<bool> placed(things.size());
        auto next = things.begin();
        const auto place = [&](const T* thing) {
            if (thing && !placed[thing - inIdOrder.data()]) {
                placed[thing - inIdOrder.data()] = true;
                *next++ = *thing;
            }
        };
        for (const ThingId id : ids)
            place(findById<T>(inIdOrder, id));
        for (const T& thing : inIdOrder)
            place(&thing);
    });
}

EditableLevel::EditableLevel(Level level)
    : level_(numbered(std::move(level))), fileOrder_(level_), world_(std::make_shared<World>(level_)) {
    // A new thing must not become what a dangling reference names.
    const ReferredIds referred(level_);
    for (std::size_t kind = 0; kind < kindCount; ++kind)
        lastIds_[kind] = referred.of(ThingKind{kind}).empty() ? 0 : referred.of(ThingKind{kind}).back();
    retireIds();
    followMovers({.after = level_.movers});
    followGroups({.after = level_.groups});
    for (const Floor& floor : level_.floors)
        floorIndex_.add(floor.id, boundsOf(floor.points));
}

ThingId EditableLevel::moverOf(WallId wall) const {
    const auto found = moverOfWall_.find(wall);
    return found == moverOfWall_.end() ? 0 : found->second;
}

void EditableLevel::followMovers(const Exchange<Mover>& movers) {
    for (const Mover& mover : movers.before) {
        for (const WallId wall : mover.walls)
            moverOfWall_.erase(wall);
        for (const ThingId floor : mover.floors)
            liftsOfFloors_.erase({floor, mover.id});
    }
    for (const Mover& mover : movers.after) {
        for (const WallId wall : mover.walls)
            moverOfWall_[wall] = mover.id;
        for (const ThingId floor : mover.floors)
            liftsOfFloors_.emplace(floor, mover.id);
    }
}

std::vector<ThingId> EditableLevel::liftsOf(ThingId floor) const {
    std::vector<ThingId> lifts;
    for (auto next = liftsOfFloors_.lower_bound({floor, 0});
         next != liftsOfFloors_.end() && next->first == floor; ++next)
        lifts.push_back(next->second);
    return lifts;
}

void EditableLevel::followFloors(const Exchange<Floor>& floors) {
    for (const Floor& floor : floors.before)
        floorIndex_.remove(floor.id, boundsOf(floor.points));
    for (const Floor& floor : floors.after)
        floorIndex_.add(floor.id, boundsOf(floor.points));
}

ThingId EditableLevel::groupOf(ThingRef thing) const {
    const auto& groups = groupOfThing_[static_cast<std::size_t>(thing.kind)];
    const auto found = groups.find(thing.id);
    return found == groups.end() ? 0 : found->second;
}

void EditableLevel::followGroups(const Exchange<Group>& groups) {
    forEachMemberKind([&]<typename T>(auto list) {
        auto& groupOfThing = groupOfThing_[static_cast<std::size_t>(kindOf<T>())];
        for (const Group& group : groups.before) {
            for (const ThingId id : group.*list)
                groupOfThing.erase(id);
        }
        for (const Group& group : groups.after) {
            for (const ThingId id : group.*list)
                groupOfThing[id] = group.id;
        }
    });
}

void EditableLevel::apply(const Edit& edit) {
    tryOut(edit);
    retireIds();
}

void EditableLevel::tryOut(const Edit& edit) {
    const std::optional<double> cellSize = level_.cellSize;
    edit.applyTo(level_);
    followMovers(edit.of<Mover>());
    followGroups(edit.of<Group>());
    followFloors(edit.of<Floor>());
    const Exchange<Wall>& walls = edit.of<Wall>();
    const bool touchesMost =
        walls.before.size() + walls.after.size() > std::max(quickRebuild, level_.walls.size() / 2);
    if (cellSize != level_.cellSize || (touchesMost && edit.affectsPlay()))
        *world_ = World(level_);
    else
        applyToWorld(walls, *world_);
}

void EditableLevel::retireIds() {
    forEachKind([&]<typename T>() {
        ThingId& last = lastIds_[static_cast<std::size_t>(kindOf<T>())];
        if (!thingsOf<T>(level_).empty())
            last = std::max(last, thingsOf<T>(level_).back().id);
    });
}

} // namespace carom
