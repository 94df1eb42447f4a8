#include "bench/engines/engine.h"

#include <carom/game.h>

namespace carom::bench {
namespace {

class CaromArena : public Arena {
public:
    explicit CaromArena(const Level& level) : game_(level) {}
    void step() override { game_.step(); }
    std::vector<Ball> balls() const override { return game_.bodies().balls; }

private:
    Game game_;
};

} // namespace

std::unique_ptr<Arena> caromArena(const Level& level) {
    return std::make_unique<CaromArena>(level);
}

} // namespace carom::bench
