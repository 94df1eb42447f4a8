// A game and a build step written against release 1.1, with every header and the C API. It is frozen: when it
// stops compiling, or stops printing expected.txt, a release has broken its promise.

#include <carom.h>
#include <carom/checks.h>
#include <carom/editing.h>
#include <carom/error.h>
#include <carom/fields.h>
#include <carom/game.h>
#include <carom/geometry.h>
#include <carom/inspect.h>
#include <carom/level.h>
#include <carom/level_file.h>
#include <carom/paths.h>
#include <carom/progress.h>
#include <carom/query.h>
#include <carom/recording.h>
#include <carom/rooms.h>
#include <carom/simulation.h>
#include <carom/text.h>
#include <carom/types.h>
#include <carom/vec2.h>
#include <carom/world.h>

#include <iostream>

using namespace carom;

// Other languages spell these layouts out for themselves.
static_assert(sizeof(carom_hit) == 48 && sizeof(carom_event) == 80 && sizeof(carom_body) == 56 &&
              sizeof(carom_motion) == 88 && sizeof(carom_sweep) == 40 && sizeof(carom_ball) == 56 &&
              sizeof(carom_mover) == 56 && sizeof(carom_segment) == 40 && sizeof(carom_path) == 24);

namespace {

std::ostream& operator<<(std::ostream& out, Vec2 point) {
    return out << '(' << numberText(point.x) << ' ' << numberText(point.y) << ')';
}

/// Two rooms with a locked door between them.
Result<Level> drawn() {
    EditableLevel level(Level{.player = Player{{64, 64}}});
    Draft draft(level);
    const std::vector<Vec2> corners{{256, 0}, {512, 0}, {512, 128}, {256, 128}, {0, 128}, {0, 0}, {256, 0}};
    for (std::size_t i = 1; i < corners.size(); ++i)
        draft.add(Wall{.from = corners[i - 1], .to = corners[i]});
    const WallId door = draft.add(Wall{.from = {256, 0}, .to = {256, 128}, .passes = {"sight"}});
    draft.add(Mover{.name = "door",
                    .walls = {door},
                    .slide = {0, -128},
                    .when = MoverTrigger::Touch,
                    .wait = 9,
                    .needs = "red"});
    draft.setType(
        "prize", {.name = "prize", .fields = {{.name = "worth", .kind = ValueKind::Number, .initial = 2.5}}});
    draft.add(Marker{.name = "key", .position = {128, 64}, .gives = "red", .type = "prize"});
    draft.add(Zone{.name = "way out", .points = {{448, 0}, {512, 0}, {512, 128}, {448, 128}}, .exit = true});
    const Result<Edit> edit = draft.finish();
    if (!edit)
        return edit.error();
    level.apply(*edit);
    return parseLevel(levelText(level.level()), [](double) { return true; });
}

void inspectLevel(const Level& level) {
    const CheckReport report = checkLevel(level).value_or(CheckReport());
    std::cout << versionHolding(level) << ' ' << (report.sealed == true) << (report.finishable == true) << ' '
              << report.problems.size() << ' ' << RoomMap(level).enclosures().size() << ' '
              << plainText(*valueOf(level.markers[0].properties, "worth")) << ' '
              << infoOf(kindOf<Zone>()).key << '\n';
}

void askAboutWalls(const Level& level) {
    const World world(level);
    const WallFilter opaque =
        wallsWhere(level, [](const Wall& wall) { return !wall.passes.has(passesSight); });
    const std::array casts{Cast{{64, 64}, {1000, 0}, 0}, Cast{{64, 64}, {0, 96}, 16}};
    std::array<std::optional<Hit>, 2> hits;
    Query(world, opaque).castCircles(casts, hits);
    for (const std::optional<Hit>& hit : hits)
        std::cout << hit.value_or(Hit()).wall << hit.value_or(Hit()).point << ' ';
    std::vector<WallId> near;
    Query(world).overlapCircle({250, 6}, 10, near);
    std::cout << near.size() << ' ' << Query(world).slide({64, 112}, {3, 16}, 16).velocity << ' '
              << cellsOfWall(world, 1).empty() << ' '
              << static_cast<bool>(PathFinder(world).find({64, 64}, {400, 64}, 16))
              << PathFinder(world, passesPlayer, withoutDoors(level)).find({64, 64}, {400, 64}, 16).length
              << '\n';
}

void playLevel(const Level& level) {
    Game game(level);
    const Game::State start = game.state();
    const Input input{{4, 0}, {"fire"}};
    while (!game.situation().finished && game.state().step < 600) {
        for (const Event& event : game.step(input)) {
            if (event.kind == Event::Kind::Take || event.kind == Event::Kind::Finish)
                std::cout << event.name << '@' << game.state().step << ' ';
        }
    }
    std::cout << game.situation().keys.at("red") << game.isHeld("fire") << game.placementOf(7)(Vec2{256, 0})
              << ' ';
    game.restore(start);
    const Result<Recording> recording = parseRecording(recordingText(*record(game, {{200, input}})));
    std::cout << replay(game, *recording).has_value() << game.removeBall(game.addBall({{32, 32}})) << '\n';
}

bool playInC(const std::string& text) {
    carom_level level = 0;
    carom_game game = 0;
    carom_body player{};
    const bool works = carom_level_parse(text.data(), text.size(), &level) == CAROM_OK &&
                       carom_game_create(level, CAROM_RECORD, &game) == CAROM_OK &&
                       carom_game_step(game, -100, 0) == CAROM_OK &&
                       carom_game_bodies(game, &player, 1, nullptr) == CAROM_OK &&
                       carom_free(level) == CAROM_OK && carom_free(game) == CAROM_OK;
    std::cout << player.position.x << ' ' << carom_game_step(game, 0, 0) << '\n';
    return works;
}

} // namespace

int main() try {
    const Result<Level> level = drawn();
    if (!level) {
        std::cerr << describe(level.error()) << '\n';
        return 1;
    }
    inspectLevel(*level);
    askAboutWalls(*level);
    playLevel(*level);
    return playInC(levelText(*level)) ? 0 : 1;
} catch (const std::exception& exception) {
    std::cerr << exception.what() << '\n';
    return 2;
}
