// A game written against release 1.0, in every style that its headers allowed. It is frozen: when it stops
// compiling, or stops printing expected.txt, a release has broken its promise.

#include <carom/error.h>
#include <carom/level.h>
#include <carom/simulation.h>
#include <carom/world.h>

#include <iostream>
#include <type_traits>

using namespace carom;

// Names and operators that 1.0 left to the game.
struct Game {};
struct Input {};
struct Event {};
struct Box {};
struct Segment {};
struct Query {};
struct Field {};
struct Kind {};
struct Recording {};
struct Progress {};
namespace detail {
const int precision = 17;
}
namespace limits {
const int steps = 120;
}

static Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
static Vec2 operator*(Vec2 a, double factor) {
    return {a.x * factor, a.y * factor};
}
static double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static std::ostream& operator<<(std::ostream& out, Vec2 point) {
    const auto [x, y] = point;
    return out << '(' << x << ", " << y << ')';
}

static_assert(Ball{{1, 2}, {3, 4}} == Ball{{1, 2}, {3, 4}, 8});
static_assert(Player{{1, 2}} == Player{{1, 2}, 16, 240, PlayerMode::Slide});
static_assert(std::is_trivially_copyable_v<Ball> && std::is_trivially_copyable_v<Player>);
static_assert(std::is_trivially_copyable_v<Hit> && std::is_trivially_copyable_v<Motion>);
static_assert(stepsPerSecond == 60 && playerBody == -1);

static void print(const Hit& hit) {
    const auto& [wall, t, point, normal] = hit;
    std::cout << "hit " << wall << ' ' << t << ' ' << point << ' ' << normal << '\n';
}

static void print(Motion motion) {
    auto&& [position, velocity, stuck, capped] = motion;
    static_assert(std::is_same_v<decltype(position), Vec2>);
    std::cout << "motion " << position << ' ' << velocity << ' ' << stuck << capped << '\n';
}

static Level builtByPosition() {
    const Properties properties{{"text", std::string("a")}, {"whole", std::int64_t{2}}, {"flag", true}};
    const EditorNotes notes{
        EditorNotes::ReferenceImage{"plan.png", {1, 2}, 3, 0.25}, true, {{"leak", {1, 2}, {3, 4}}}};
    return {32.0,
            Player{{80, 60}, 12, 300, PlayerMode::PushOut},
            {Ball{{100, 200}, {900, 370}, 4}},
            {Marker{"door", {5, 6}, properties}},
            {Layer{"Walls", "", true, false}, Layer{"Ice", "#0000ff", false, true}},
            {Wall{1, {0, 0}, {400, 20}, 0.5, true, 1, properties}},
            properties,
            notes};
}

static const char* const sameAsText = R"({"format": "carom", "version": 1, "cellSize": 32,
  "player": {"position": [80, 60], "radius": 12, "speed": 300, "mode": "pushOut"},
  "balls": [{"position": [100, 200], "velocity": [900, 370], "radius": 4}],
  "markers": [{"name": "door", "position": [5, 6], "properties": {"text": "a", "whole": 2, "flag": true}}],
  "layers": [{"name": "Walls"}, {"name": "Ice", "color": "#0000ff", "visible": false, "locked": true}],
  "properties": {"text": "a", "whole": 2, "flag": true},
  "editor": {"reference": {"path": "plan.png", "position": [1, 2], "scale": 3, "opacity": 0.25},
    "meantToBeOpen": true, "dismissed": [{"kind": "leak", "walls": [1, 2], "position": [3, 4]}]},
  "walls": [{"id": 1, "from": [0, 0], "to": [400, 20], "bounce": 0.5, "oneWay": true, "layer": "Ice",
    "properties": {"text": "a", "whole": 2, "flag": true}}]})";

static void takeALevelApart() {
    Result<Level> (*const parse)(std::string_view) = parseLevel;
    const auto parseAgain = &parseLevel;
    std::cout << "equal " << (*parse(sameAsText) == builtByPosition()) << bool(parseAgain(sameAsText))
              << '\n';

    auto [cellSize, player, balls, markers, layers, walls, properties, notes] = builtByPosition();
    const auto& [start, radius, speed, mode] = *player;
    std::cout << *cellSize << ' ' << start << ' ' << radius << ' ' << speed << '\n';
    std::cout << (mode == PlayerMode::PushOut) << '\n';
    for (auto& [position, velocity, size] : balls)
        position = position + velocity * size;
    std::cout << balls[0].position << '\n';
    for (const auto& [name, position, own] : markers)
        std::cout << name << ' ' << position << ' ' << own.size() << '\n';
    for (const auto& [name, color, visible, locked] : layers)
        std::cout << name << ' ' << color << ' ' << visible << locked << '\n';
    for (const auto& [id, from, to, bounce, oneWay, layer, own] : walls)
        std::cout << id << from << to << bounce << ' ' << oneWay << layer << own.size() << '\n';
    for (const auto& [name, value] : properties)
        std::cout << name << ' ' << value.index() << '\n';

    const auto& [reference, meantToBeOpen, dismissed] = notes;
    const auto& [path, corner, scale, opacity] = *reference;
    const auto& [kind, named, place] = dismissed.front();
    std::cout << path << corner << scale << ' ' << opacity << ' ' << meantToBeOpen << ' ' << kind
              << named.size() << place << '\n';
}

static void takeAnErrorApart() {
    const Result<Level> refused =
        parseLevel(R"({"format": "carom", "version": 1, "walls": [{"bounce": 1.5}]})");
    const auto& [code, message, file, line, path] = refused.error();
    const auto& [pattern, arguments] = message;
    std::cout << (code == ErrorCode::Invalid) << file << line << ' ' << path << '\n';
    std::cout << pattern << ' ' << arguments.front() << '\n' << describe(refused.error()) << '\n';
    std::cout << describe(Error{ErrorCode::Syntax, Message{"%2, %1", {"a", "b"}}, "file", 3, "path"}) << '\n';
}

static void askAWorld(const Level& level) {
    // As a binding to a scripting language takes them: an overload or a new parameter would break these.
    const auto castRay = &World::castRay;
    const auto castCircle = &World::castCircle;
    const auto pushOut = &World::pushOut;
    const auto slide = &World::slide;
    const auto bounce = &World::bounce;

    World world(level.walls, 64.0);
    std::vector<Hit> hits;
    print((world.*castRay)({50, 100}, {500, 30}).value_or(Hit{}));
    print((world.*castCircle)({50, 100}, {0, 500}, 10).value_or(Hit{0, 0, {}, {}}));
    print((world.*pushOut)({50, 10}, 16, &hits));
    print((world.*slide)({50, 100}, {-300, 40}, 16, &hits));
    print((world.*bounce)(Ball{{50, 100}, {700, 300}, 8}, 1, &hits));
    print(Motion{{1, 2}, {3, 4}, true, false});
    std::cout << hits.size() << ' ' << dot(hits.back().normal, {1, 1}) << '\n';

    std::cout << world.addWall({.id = 9, .from = {60, 0}, .to = {60, 200}})
              << world.moveWall(9, {70, 0}, {70, 200});
    std::cout << world.castRay({50, 100}, {100, 0})->wall << world.removeWall(9) << world.removeWall(9);
    std::cout << ' ' << world.wallCount() << ' ' << world.cellSize() << ' ' << World().wallCount() << '\n';
}

static void play(const Level& level) {
    const auto advance = &step;
    const World world(level);
    Bodies bodies{level.player, level.balls};
    StepReport report;
    for (int i = 0; i < limits::steps; ++i) {
        advance(world, bodies, steer(*bodies.player, {1, -1}), &report);
        const auto& [hits, stuck, capped] = report;
        for (const auto& [body, hit] : hits) {
            if (body != playerBody || !stuck.empty() || !capped.empty())
                print(hit);
        }
    }
    const auto [player, balls] = bodies;
    std::cout << player->position << ' ' << balls[0].position << ' ' << balls[0].velocity << '\n';
}

int main(int argc, char** argv) try {
    [[maybe_unused]] const std::size_t ownNames = sizeof(Game) + sizeof(Input) + sizeof(Event) + sizeof(Box) +
                                                  sizeof(Segment) + sizeof(Query) + sizeof(Field) +
                                                  sizeof(Kind) + sizeof(Recording) + sizeof(Progress);
    const auto load = &loadLevel;
    const Result<Level> level = load(argc == 2 ? argv[1] : "");
    if (!level) {
        std::cerr << describe(level.error()) << '\n';
        return 2;
    }
    std::cout.precision(detail::precision);
    takeALevelApart();
    takeAnErrorApart();
    askAWorld(*level);
    play(*level);
} catch (const std::exception& exception) {
    std::cerr << exception.what() << '\n';
    return 2;
}
