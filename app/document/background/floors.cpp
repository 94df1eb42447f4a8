#include "document/background/floors.h"

namespace carom::editor {
namespace {

/// With up to this many walls and things, a room map takes a few milliseconds.
constexpr std::size_t maxMappedAtOnce = 1500;

} // namespace

Floors::Floors(const EditableLevel& level, Notices& notices, std::function<Snapshot()> snapshot)
    : level_(level), snapshot_(std::move(snapshot)), worker_([&notices](const QString& reason) {
          notices.warn("floors", tr("The rooms could not be worked out. %1").arg(reason));
      }) {
    debounce_.setSingleShot(true);
    debounce_.setInterval(30);
    connect(&debounce_, &QTimer::timeout, this, &Floors::start);
}

std::shared_ptr<const RoomMap> Floors::ofDraft(Draft& draft) const {
    return settled_ ? settled_
                    : std::make_shared<RoomMap>(draft.original().level(), [&draft](double /*share*/) {
                          draft.pace().poll();
                          return true;
                      });
}

void Floors::follow(State state) {
    const Level& level = level_.level();
    if (state == State::Opened)
        show(std::make_shared<RoomMap>(Level()), {}, true);
    if (state == State::Opened || state == State::Edited) {
        settled_.reset();
        worker_.cancel();
        debounce_.stop();
    }
    if (level.walls.size() + level.markers.size() + level.balls.size() <= maxMappedAtOnce) {
        const auto map = std::make_shared<RoomMap>(level);
        show(map, map->differenceFrom(*shown_), state != State::Previewed);
    } else if (settled_ && state == State::Restored && settled_ != shown_) {
        show(settled_, settled_->differenceFrom(*shown_), true);
    } else if (!settled_ && state != State::Previewed && !worker_.isBusy()) {
        debounce_.start();
    }
}

void Floors::start() {
    if (snapshot_().isPreview())
        return;
    worker_.start([this, level = snapshot_(), old = shown_](const Progress& progress) -> Worker::Delivery {
        const auto map = std::make_shared<RoomMap>(level.copy(), progress);
        return [this, map, difference = map->differenceFrom(*old)] { show(map, difference, true); };
    });
}

void Floors::show(std::shared_ptr<const RoomMap> map, const Box& difference, bool isSettled) {
    if (isSettled) {
        settled_ = map;
        walledOff_ = static_cast<int>(std::ranges::count(map->enclosures(), true, &Enclosure::isWalledOff));
    }
    worker_.dispose(std::const_pointer_cast<RoomMap>(std::exchange(shown_, std::move(map))));
    emit changed(difference);
}

} // namespace carom::editor
