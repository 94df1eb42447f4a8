#include "scenes.h"

#include <carom/editing.h>
#include <carom/fixes.h>
#include <carom/geometry.h>
#include <carom/level_file.h>

#include <numbers>

namespace carom::scenes {
namespace {

Vec2 towards(double angle, double far) {
    return Vec2{std::cos(angle), std::sin(angle)} * far;
}

} // namespace

Level withPlayer(Vec2 start, double radius) {
    return {.player = Player{start, radius}};
}

Level room() {
    Level level = withPlayer();
    addRoom(level.walls, {{0, 0}, {200, 200}});
    return level;
}

Level roomWithHole(double width, double radius) {
    Level level = withPlayer({60, 100}, radius);
    addChain(level.walls,
             {{200, 100 + width / 2}, {200, 200}, {0, 200}, {0, 0}, {200, 0}, {200, 100 - width / 2}});
    return level;
}

Level roomWithDoor(double width) {
    Level level = room();
    addChain(level.walls, {{100, 0}, {100, 100 - width / 2}});
    addChain(level.walls, {{100, 100 + width / 2}, {100, 200}});
    level.markers.push_back({"exit", {160, 100}});
    return level;
}

Level roomWithPile(int walls) {
    Level level = room();
    Random random(5);
    const auto somewhere = [&] { return Vec2{random.between(100, 160), random.between(70, 130)}; };
    for (int i = 0; i < walls; ++i)
        addChain(level.walls, {somewhere(), somewhere()});
    return level;
}

Level maze(int cells, double pitch, unsigned seed) {
    Random random(seed);
    std::vector<std::array<bool, 2>> open(cells * cells); // To the right, and below.
    std::vector<bool> seen(open.size());
    for (std::vector<int> trail{0}; !trail.empty();) {
        const int at = trail.back();
        seen[at] = true;
        std::vector<int> choices;
        for (const int next : {at - 1, at + 1, at - cells, at + cells}) {
            const bool beside = next / cells == at / cells || next % cells == at % cells;
            if (next >= 0 && next < cells * cells && beside && !seen[next])
                choices.push_back(next);
        }
        if (choices.empty()) {
            trail.pop_back();
            continue;
        }
        trail.push_back(choices[random.below(choices.size())]);
        open[std::min(at, trail.back())][std::abs(at - trail.back()) == 1 ? 0 : 1] = true;
    }
    open.back()[0] = true;

    Level level = withPlayer({pitch / 2, pitch / 2});
    addChain(level.walls, {{cells * pitch, 0}, {0, 0}, {0, cells * pitch}});
    for (int at = 0; at < cells * cells; ++at) {
        const int row = at / cells;
        const Vec2 corner = Vec2{at % cells + 1.0, row + 1.0} * pitch;
        if (!open[at][0])
            addChain(level.walls, {corner, corner - Vec2{0, pitch}});
        if (!open[at][1])
            addChain(level.walls, {corner, corner - Vec2{pitch, 0}});
    }
    return level;
}

Level diagonals(int walls) {
    Level level = withPlayer({-100, 100});
    const double width = 28.0 * walls;
    for (int i = 0; i < walls; ++i)
        addChain(level.walls, {{28.0 * i, 0}, {28.0 * i + width, width}});
    return level;
}

Level fan(int walls, double hubRadius) {
    Level level = withPlayer({-100, -100});
    for (int i = 0; i < walls; ++i) {
        const double angle = std::numbers::pi / 2 * i / walls;
        addChain(level.walls, {towards(angle, hubRadius), towards(angle, hubRadius + 28.0 * walls)});
    }
    return level;
}

Level nestedPolygons(int walls, int sides) {
    Level level = withPlayer({0, 0});
    for (int ring = 0; ring < walls / sides; ++ring) {
        std::vector<Vec2> corners;
        corners.reserve(sides);
        for (int corner = 0; corner < sides; ++corner)
            corners.push_back(towards(2 * std::numbers::pi * corner / sides, 100 + 42.0 * ring));
        generated::addLoop(level.walls, corners);
    }
    return level;
}

Level looseRing(Random& random) {
    Level level = withPlayer({0, 0});
    constexpr int sides = 9;
    constexpr double step = 2 * std::numbers::pi / sides;
    for (int side = 0; side < sides; ++side) {
        addChain(level.walls, {towards(side * step + random.between(-0.1, 0.2), random.between(135, 165)),
                               towards((side + 1) * step, random.between(135, 165))});
    }
    for (int count = random.below(40); count > 0; --count) {
        const Vec2 from = towards(random.between(0, 7), random.between(60, 220));
        addChain(level.walls, {from, from + towards(random.between(0, 7), random.between(0, 40))});
    }
    return level;
}

Level snapped(Random& random) {
    const auto lattice = [&](int steps) {
        const auto pick = [&] { return 16.0 * (random.below(2 * steps + 1) - steps); };
        return Vec2{pick(), pick()};
    };
    Level level = withPlayer({0, 0});
    for (int count = 60 + random.below(120); count > 0; --count) {
        const Vec2 from = lattice(12);
        const Vec2 to = from + lattice(3);
        if (distance(Segment{from, to}, {0, 0}) >= 16)
            addChain(level.walls, {from, to});
    }
    return level;
}

Level tangle(Random& random) {
    // On a lattice, so that ends meet and walls overlap, or else a little off it.
    const double jitter = std::array{0.0, 0.0, 3.0}[random.below(3)];
    const auto point = [&] {
        const Vec2 onLattice{40.0 * random.below(7), 40.0 * random.below(7)};
        return onLattice + random.within(Box::around({}, jitter));
    };
    // Never right on a wall, where the order of the walls says which way the player is freed.
    const auto inRoom = [](Vec2 at) {
        return Vec2{std::clamp(at.x, 20.0, 220.0) + 0.13, std::clamp(at.y, 20.0, 220.0) + 0.37};
    };
    Level level = withPlayer(inRoom(point() + Vec2{20, 20}));
    level.player->radius = std::array{8.0, 16.0, 20.0}[random.below(3)];
    // The slit is a hair too narrow, and the start may be right beside it.
    const double slit = random.below(3) == 0 ? level.player->radius * 0.9 : 0;
    addChain(level.walls, {{0, 100 - slit}, {0, 0}, {240, 0}, {240, 240}, {0, 240}, {0, 100 + slit}});
    for (int chain = 0; chain < 5; ++chain) {
        const std::size_t first = level.walls.size();
        std::vector<Vec2> points{point(), point()};
        for (int more = random.below(3); more > 0; --more)
            points.push_back(point());
        addChain(level.walls, points);
        const int kind = random.below(6);
        using enum MoverTrigger;
        Mover door{.slide = point() - Vec2{120, 120},
                   .seconds = 0.2,
                   .when = std::array{Touch, Touch, Given, Given, Button, Always}[random.below(6)],
                   .wait = 0.5,
                   .button = "use",
                   .needs = std::array{"a", "a", "b", "b", ""}[random.below(5)],
                   .spends = random.below(2) == 0};
        // A gate that comes to rest on the start, where a restart then puts the player.
        if (random.below(4) == 0)
            door.slide =
                level.player->position - (points[0] + points[1]) / 2 + random.within(Box::around({}, 6));
        else if (random.below(4) == 0)
            std::tie(door.slide, door.pivot, door.turn) = std::tuple(Vec2{}, points[0], 90);
        for (Wall& wall : std::span(level.walls).subspan(first)) {
            wall.oneWay = kind < 2 || random.below(12) == 0;
            door.walls.push_back(wall.id);
        }
        if (kind == 2 || kind == 3)
            level.movers.push_back(door);
    }
    // The second key often lies on a door, which is then touched in the same step.
    level.markers = {{.position = point() + Vec2{9, 13}, .gives = "a"},
                     {.position = point(), .gives = "b"},
                     {.position = point() + Vec2{20, 5}, .exit = true}};
    for (Marker& marker : level.markers)
        marker.radius = std::array{0.0, 0.0, 12.0, 40.0, 300.0}[random.below(5)];
    for (int zones = random.below(3); zones > 0; --zones) {
        const Vec2 corner = point();
        Zone& zone =
            level.zones.emplace_back(Zone{"pad", {corner, corner + Vec2{30, 0}, corner + Vec2{0, 30}}});
        zone.restart = random.below(2) == 0;
        if (!zone.restart)
            zone.teleport = inRoom(point() + Vec2{5, 20});
    }
    return level;
}

Level placed(Level level, double angle, Vec2 shift) {
    const auto turned = [&](Vec2 way) { return way * std::cos(angle) - leftOf(way) * std::sin(angle); };
    const auto place = [&](Vec2& point) { point = turned(point) + shift; };
    forEachKind([&]<typename T>() {
        for (T& thing : thingsOf<T>(level)) {
            for (const FieldRole role : {FieldRole::Place, FieldRole::Destination})
                forEachValue<Vec2>(thing, role, [&](const FieldInfo&, Vec2& point) { place(point); });
            forEachValue<Vec2>(thing, FieldRole::Shift,
                               [&](const FieldInfo&, Vec2& way) { way = turned(way); });
        }
    });
    return level;
}

namespace {

Game playedOn(Game game, const InputScript& inputs) {
    game.removeEnemies();
    for (std::uint64_t step = 1; const Input* input = inputs.inputOf(step); ++step)
        game.step(*input);
    return game;
}

} // namespace

Game played(const Level& level, const InputScript& inputs) {
    return playedOn(Game(level), inputs);
}

Game played(const Campaign& campaign, const InputScript& inputs) {
    return playedOn(Game(campaign), inputs);
}

CheckReport reportOf(const Campaign& campaign) {
    return CampaignChecker().check(campaign).value();
}

bool isSolved(const Campaign& campaign, const CheckReport& report) {
    return report.finishable == true && report.solution &&
           played(campaign, *report.solution).situation().finished;
}

CheckReport reportOf(const Level& level) {
    return checkLevel(level).value();
}

std::vector<Problem> problemsOf(const Level& level, ProblemKind kind) {
    std::vector<Problem> problems = reportOf(level).problems;
    std::erase_if(problems, [&](const Problem& problem) { return problem.kind != kind; });
    return problems;
}

Level exampleLevel(const std::string& name) {
    return *loadLevel(CAROM_SOURCE_DIR "/resources/examples/" + name + ".carom");
}

QString kindsOf(const CheckReport& report) {
    QString kinds;
    for (const Problem& problem : report.problems)
        kinds += (kinds.isEmpty() ? "" : " ") + QString(infoOf(problem.kind).id);
    return kinds;
}

QString messageOf(const Problem& problem) {
    return QString::fromStdString(describe(problem.message));
}

bool isSolved(const Level& level, const CheckReport& report) {
    return report.finishable == true && report.solution &&
           played(level, *report.solution).situation().finished;
}

QString summaryOf(const Level& level) {
    const CheckReport report = reportOf(level);
    QString summary = report.sealed ? (*report.sealed ? "sealed" : "open") : "undecided";
    for (const Problem& problem : report.problems)
        summary += QString(" ") + infoOf(problem.kind).id;
    return summary;
}

Level fixed(const Level& level, std::span<const Problem> problems) {
    EditableLevel editable(level);
    Draft draft(editable);
    fixProblems(draft, problems);
    editable.apply(*draft.finish());
    return *parseLevel(levelText(editable.level())); // As saved, with no ids but the walls'.
}

Level mended(const Level& level, ProblemKind kind) {
    return fixed(level, problemsOf(level, kind));
}

QString faultOfRoute(const Level& level, const std::vector<Vec2>& path) {
    if (path.empty() || path.front() != level.player->position)
        return "it does not begin at the start";
    if (boundsOf(level.walls).grown(level.player->radius).contains(path.back()))
        return "it ends among the walls";
    const World world(level);
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (const auto hit = world.castCircle(path[i - 1], path[i] - path[i - 1], level.player->radius))
            return QString("leg %1 hits wall %2").arg(i).arg(hit->wall);
    }
    return {};
}

} // namespace carom::scenes
