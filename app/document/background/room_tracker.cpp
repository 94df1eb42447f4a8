#include "document/background/room_tracker.h"

namespace carom::editor {
namespace {

/// With up to this many walls and things, a room map takes a few milliseconds.
constexpr std::size_t maxMappedAtOnce = 1500;

} // namespace

/// A map that is worked out once, by the worker or by an edit, whichever asks first.
class RoomTracker::Pending {
public:
    /// `pace` can give up waiting for the other thread.
    std::shared_ptr<const RoomMap> get(const std::function<std::shared_ptr<const RoomMap>()>& make,
                                       const Pace& pace) {
        std::unique_lock lock(mutex_, std::defer_lock);
        // GCC's thread sanitizer does not see a lock that is timed by the steady clock.
        while (!lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(20)))
            pace.poll();
        if (!map_)
            map_ = make();
        return map_;
    }

private:
    std::timed_mutex mutex_;
    std::shared_ptr<const RoomMap> map_;
};

RoomTracker::RoomTracker(const EditableLevel& level, Notices& notices, std::function<Snapshot()> snapshot)
    : level_(level), snapshot_(std::move(snapshot)), worker_([&notices](const QString& reason) {
          notices.warn("rooms", tr("The rooms could not be worked out. %1").arg(reason));
      }) {
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &RoomTracker::start);
}

std::shared_ptr<const RoomMap> RoomTracker::mapFor(Draft& draft) const {
    if (committed_)
        return committed_;
    const auto goesOn = [&draft](double /*share*/) {
        draft.pace().poll();
        return true;
    };
    const std::shared_ptr<Pending> pending = pending_;
    return pending->get(
        [&] { return std::make_shared<RoomMap>(draft.original().level(), goesOn, hasNeighbours_); },
        draft.pace());
}

void RoomTracker::note(const Edit& edit) {
    if (!committed_ || !committed_->holdsAfter(edit))
        invalidate();
}

void RoomTracker::invalidate() {
    committed_.reset();
    worker_.cancel();
    worker_.dispose(std::exchange(pending_, std::make_shared<Pending>()));
    soon_.stop();
}

void RoomTracker::follow(State state) {
    const Level& level = level_.level();
    if (state == State::Opened) {
        show(std::make_shared<RoomMap>(Level()), {}, true);
        invalidate();
    }
    if (level.walls.size() + level.markers.size() + level.balls.size() <= maxMappedAtOnce) {
        const auto map = std::make_shared<RoomMap>(level, Progress(), hasNeighbours_);
        show(map, map->differenceFrom(*latest_), state != State::Previewed);
    } else if (committed_ && state == State::Committed && committed_ != latest_) {
        show(committed_, committed_->differenceFrom(*latest_), true);
    } else if (!committed_ && state != State::Previewed && !worker_.isBusy()) {
        soon_.start();
    }
}

void RoomTracker::setHasNeighbours(bool has) {
    if (std::exchange(hasNeighbours_, has) == has)
        return;
    invalidate();
    follow(snapshot_().isPreview() ? State::Previewed : State::Committed);
}

void RoomTracker::start() {
    if (snapshot_().isPreview())
        return;
    worker_.start([this, level = snapshot_(), old = latest_, pending = pending_,
                   hasNeighbours = hasNeighbours_](const Progress& progress) -> Worker::Delivery {
        const auto map = pending->get(
            [&] { return std::make_shared<RoomMap>(level.copy(), progress, hasNeighbours); }, Pace(progress));
        return [this, map, difference = map->differenceFrom(*old)] { show(map, difference, true); };
    });
}

void RoomTracker::show(std::shared_ptr<const RoomMap> map, const Box& difference, bool isCommitted) {
    if (isCommitted) {
        committed_ = map;
        walledOff_ = static_cast<int>(std::ranges::count(map->enclosures(), true, &Enclosure::isWalledOff));
    }
    const bool flipsOutside = map->isOutsideSolid() != latest_->isOutsideSolid();
    worker_.dispose(std::const_pointer_cast<RoomMap>(std::exchange(latest_, std::move(map))));
    emit changed(flipsOutside ? Box::around({}, 2 * limits::coordinate) : difference);
}

} // namespace carom::editor
