#include "document/background/room_tracker.h"

namespace carom::editor {
namespace {

/// With up to this many walls and things, a room map takes a few milliseconds.
constexpr std::size_t maxMappedAtOnce = 1500;

} // namespace

RoomTracker::RoomTracker(const EditableLevel& level, Notices& notices, std::function<Snapshot()> snapshot)
    : level_(level), snapshot_(std::move(snapshot)), worker_([&notices](const QString& reason) {
          notices.warn("rooms", tr("The rooms could not be worked out. %1").arg(reason));
      }) {
    debounce_.setSingleShot(true);
    debounce_.setInterval(30);
    connect(&debounce_, &QTimer::timeout, this, &RoomTracker::start);
}

std::shared_ptr<const RoomMap> RoomTracker::mapFor(Draft& draft) const {
    return committed_ ? committed_
                      : std::make_shared<RoomMap>(
                            draft.original().level(),
                            [&draft](double /*share*/) {
                                draft.pace().poll();
                                return true;
                            },
                            hasNeighbours_);
}

void RoomTracker::follow(State state) {
    const Level& level = level_.level();
    if (state == State::Opened)
        show(std::make_shared<RoomMap>(Level()), {}, true);
    if (state == State::Opened || state == State::Edited) {
        committed_.reset();
        worker_.cancel();
        debounce_.stop();
    }
    if (level.walls.size() + level.markers.size() + level.balls.size() <= maxMappedAtOnce) {
        const auto map = std::make_shared<RoomMap>(level, Progress(), hasNeighbours_);
        show(map, map->differenceFrom(*latest_), state != State::Previewed);
    } else if (committed_ && state == State::Restored && committed_ != latest_) {
        show(committed_, committed_->differenceFrom(*latest_), true);
    } else if (!committed_ && state != State::Previewed && !worker_.isBusy()) {
        debounce_.start();
    }
}

void RoomTracker::setHasNeighbours(bool has) {
    if (std::exchange(hasNeighbours_, has) != has)
        follow(State::Edited);
}

void RoomTracker::start() {
    if (snapshot_().isPreview())
        return;
    worker_.start([this, level = snapshot_(), old = latest_,
                   hasNeighbours = hasNeighbours_](const Progress& progress) -> Worker::Delivery {
        const auto map = std::make_shared<RoomMap>(level.copy(), progress, hasNeighbours);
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
