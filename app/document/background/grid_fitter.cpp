#include "document/background/grid_fitter.h"

#include <carom/inspect.h>

namespace carom::editor {
namespace {

/// Up to this many walls, fitting the grid takes too little time to be felt.
constexpr std::size_t wallsFittedAtOnce = 5000;

/// Null if the size in use is still the right one.
std::shared_ptr<World> refitted(const Level& level, double sizeInUse) {
    if ((level.cellSize ? *level.cellSize : automaticCellSize(level.walls)) == sizeInUse)
        return nullptr;
    auto world = std::make_shared<World>(level);
    return world->cellSize() == sizeInUse ? nullptr : world;
}

} // namespace

GridFitter::GridFitter(EditableLevel& level, Notices& notices)
    : level_(level), worker_([&notices](const QString& reason) {
          notices.warn("grid", tr("The cell size could not be chosen again. %1").arg(reason));
      }) {
    debounce_.setSingleShot(true);
    debounce_.setInterval(500);
    connect(&debounce_, &QTimer::timeout, this, &GridFitter::start);
}

bool GridFitter::fit(Snapshot level) {
    if (level_.level().walls.size() <= wallsFittedAtOnce) {
        const std::shared_ptr<World> world = refitted(level_.level(), level_.world().cellSize());
        if (world)
            level_.replaceWorld(std::move(*world));
        return world != nullptr;
    }
    if (level_.level().cellSize != level_.world().cellSize()) {
        snapshot_ = std::move(level);
        debounce_.start();
    }
    return false;
}

void GridFitter::cancel() {
    debounce_.stop();
    worker_.cancel();
    snapshot_.reset();
}

void GridFitter::start() {
    worker_.start(
        [this, level = *snapshot_, size = level_.world().cellSize()](const Progress&) -> Worker::Delivery {
            return [this, world = refitted(level.copy(), size)] {
                if (world && held_) {
                    debounce_.start();
                } else if (world) {
                    worker_.dispose(std::make_shared<World>(level_.replaceWorld(std::move(*world))));
                    emit fitted();
                }
            };
        });
}

} // namespace carom::editor
