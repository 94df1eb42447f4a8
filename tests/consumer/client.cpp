// A game and a level generator that follow the manual, with nothing but the installed headers.

#include <carom/checks.h>
#include <carom/game.h>
#include <carom/geometry.h>
#include <carom/level_file.h>
#include <carom/paths.h>
#include <carom/query.h>
#include <carom/recording.h>

#include <iostream>

namespace {

/// Two rooms with a locked door between them.
carom::Level makeDungeon() {
    carom::Level level;
    level.player = carom::Player{{64, 64}};
    const std::vector<carom::Vec2> corners{{256, 0}, {512, 0}, {512, 128}, {0, 128},
                                           {0, 0},   {256, 0}, {256, 128}};
    for (std::size_t i = 1; i < corners.size(); ++i)
        level.walls.push_back({.from = corners[i - 1], .to = corners[i]});
    carom::completeIds(level.walls);
    level.movers = {
        {.walls = {6}, .slide = {0, -128}, .when = carom::MoverTrigger::Touch, .wait = 9, .needs = "red"}};
    level.markers = {{.name = "key", .position = {128, 64}, .gives = "red"},
                     {.name = "way-out", .position = {480, 64}, .exit = true}};
    carom::numberThings(level);
    return level;
}

void askAboutWalls(const carom::Level& level) {
    const carom::World world(level);
    std::vector<carom::WallId> near;
    carom::Query(world).overlapCircle({250, 6}, 10, near);
    std::cout << world.castRay({64, 64}, {1000, 0}).value_or(carom::Hit()).wall << ' ' << near.size() << ' '
              << world.slide({64, 64}, {0, 100}, 16).position.y << ' '
              << carom::PathFinder(world, carom::passesPlayer, carom::withoutDoors(level))
                     .find({64, 64}, {400, 64}, 16)
                     .length
              << ' ';
}

void play(const carom::Level& level) {
    carom::Game game(level);
    const carom::Game::State start = game.state();
    const carom::Input input{carom::steer(level.player.value_or(carom::Player()), {1, 0}), {"fire"}};
    while (!game.situation().finished && game.state().step < 600) {
        for (const carom::Event& event : game.step(input)) {
            if (event.kind == carom::Event::Kind::Take || event.kind == carom::Event::Kind::Finish)
                std::cout << event.name << '@' << game.state().step << ' ';
        }
    }
    std::cout << game.placementOf(6)(carom::Vec2{256, 0}).y << ' ';
    game.restore(start);
    std::cout << (carom::replay(game, *carom::record(game, {{200, input}})) ? "differs" : "same") << ' ';
}

} // namespace

int main() try {
    const carom::Result<carom::Level> level = carom::parseLevel(carom::levelText(makeDungeon()));
    if (!level) {
        std::cerr << carom::describe(level.error()) << '\n';
        return 1;
    }
    askAboutWalls(*level);
    play(*level);
    const carom::CheckReport report = carom::checkLevel(*level).value_or(carom::CheckReport());
    std::cout << (report.sealed == true && report.finishable == true ? "proved" : "unproved") << '\n';
} catch (const std::exception& exception) {
    std::cerr << exception.what() << '\n';
    return 2;
}
