#include "scenes.h"
#include "support/halls.h"
#include "support/suite.h"

#include <carom/editing.h>
#include <carom/fixes.h>
#include <carom/geometry.h>

using namespace carom;
using namespace carom::scenes;

class FixTest : public QObject {
    Q_OBJECT
    /// A level with problems of the kind, more than one where the kind allows it.
    static Level levelWith(ProblemKind kind) {
        Level level = room();
        switch (kind) {
        case ProblemKind::Leak:
            return roomWithHole(64);
        case ProblemKind::UnreachableMarker:
            return roomWithDoor(30);
        case ProblemKind::StartInWall:
            level.player->position = {8, 100};
            level.balls = {{{198, 197}}};
            break;
        case ProblemKind::LowCeiling:
            level.floors = {{.points = {{900, 0}, {950, 0}, {900, 50}}, .ceiling = -1}};
            break;
        case ProblemKind::Unfinishable:
            level.markers = {{.position = {900, 0}, .exit = true}};
            break;
        case ProblemKind::Softlock:
            level.markers = {{.position = {30, 30}, .exit = true}};
            level.walls.push_back({5, {120, 0}, {120, 200}, 1, true});
            break;
        case ProblemKind::BadValue:
            level.types = {{.name = "crate", .fields = {{"label"}}}};
            [[fallthrough]];
        case ProblemKind::MissingReference:
            level.markers = {{.position = {30, 30}, .properties = {{"label", true}}, .type = "crate"}};
            break;
        case ProblemKind::BrokenRule:
            level.rules = {{.then = {{.kind = ActionKind::Open, .target = "mover:1"}}}};
            break;
        case ProblemKind::NotProved:
            level.player.reset();
            level.balls = {{{100, 100}}};
            level.physics = {.drag = 100, .fastestShot = 1};
            level.markers = {{.position = {30, 30}, .exit = true}};
            break;
        case ProblemKind::BallTrap:
        case ProblemKind::UnreachedTarget:
            level.player.reset();
            level.balls = {{.position = {100, 100}, .bounce = 0}};
            level.physics.gravity = {0, 980};
            addChain(level.walls, {{20, 100}, {60, 100}});
            level.movers = {
                {.walls = {5}, .slide = {0, -20}, .when = MoverTrigger::Button, .button = "lift"}};
            level.markers = {{.position = {30, 30}, .exit = true}};
            break;
        case ProblemKind::TightJump:
            level = generated::hallWithGap(160);
            level.player->leastWindow = 10;
            return level;
        case ProblemKind::UnreachableKey:
            addChain(level.walls, {{120, 0}, {120, 200}});
            level.movers = {{.walls = {5}, .slide = {0, -200}, .when = MoverTrigger::Touch, .needs = "red"}};
            level.markers = {{.position = {170, 100}, .gives = "red"}};
            break;
        case ProblemKind::LockBypassed:
            addChain(level.walls, {{120, 0}, {120, 100}});
            level.movers = {{.walls = {5}, .slide = {0, -100}, .when = MoverTrigger::Touch, .needs = "red"}};
            break;
        case ProblemKind::BlockedPatrol:
            level.markers = {{.position = {150, 50}, .enemy = true, .enemyPatrol = {{900, 0}, {150, 195}}}};
            break;
        case ProblemKind::TightGap:
            addChain(level.walls, {{100, 25}, {100, 175}});
            break;
        case ProblemKind::NearMiss:
            level.walls[0].from.x = 3.6;
            addChain(level.walls, {{100, 2}, {100, 197}});
            break;
        case ProblemKind::ZeroLength:
            addChain(level.walls, {{150, 150}, {150, 150}, {150, 150}});
            break;
        case ProblemKind::Duplicate:
            addChain(level.walls, {{200, 0}, {0, 0}, {0, 50}});
            addChain(level.walls, {{150, 200}, {250, 200}});
            break;
        case ProblemKind::Crossing:
            addChain(level.walls, {{100, -50}, {100, 250}});
            addChain(level.walls, {{70, -30}, {160, 60}});
            break;
        case ProblemKind::MissingLevel: // No level has these by itself.
        case ProblemKind::BrokenExit:
        case ProblemKind::UnreachableLevel:
            break;
        }
        return placed(level, 0.3, {});
    }

    static std::size_t countOf(const Level& level, ProblemKind kind) {
        return problemsOf(level, kind).size();
    }

    static void addKindRows() {
        QTest::addColumn<ProblemKind>("kind");
        for (const ProblemKind kind : problemKinds()) {
            if (kind != ProblemKind::MissingLevel && kind != ProblemKind::BrokenExit &&
                kind != ProblemKind::UnreachableLevel)
                QTest::newRow(infoOf(kind).id) << kind;
        }
    }

private slots:
    void eachFixClearsItsProblem_data() { addKindRows(); }

    void eachFixClearsItsProblem() {
        QFETCH(ProblemKind, kind);
        const Level level = levelWith(kind);
        const std::vector<Problem> problems = problemsOf(level, kind);
        QVERIFY(!problems.empty());
        const bool hasFix = infoOf(kind).fixName != nullptr;
        for (const Problem& problem : problems) {
            QCOMPARE(problem.fixable, hasFix);
            QCOMPARE(countOf(fixed(level, {&problem, 1}), kind) < problems.size(), hasFix);
        }
        if (hasFix)
            QCOMPARE(summaryOf(mended(level, kind)), "sealed");
    }

    void tidyingNeverChangesWhereThePlayerCanGo() {
        const auto maskOf = [](const Level& level) {
            return reportOf(level).reach->mask(Box::around({0.1, 0.2}, 250), 53, 53, {});
        };
        for (int seed = 0; seed < 100; ++seed) {
            Random random(seed);
            Level level = placed(snapped(random), seed % 2 * 0.6, {});
            const auto before = maskOf(level);
            for (const ProblemKind kind : {ProblemKind::Duplicate, ProblemKind::Crossing}) {
                level = mended(level, kind);
                QCOMPARE(countOf(level, kind), 0U);
                QCOMPARE(maskOf(level), before);
            }
        }
    }

    void aWeldKeepsWallsSquare() {
        Level level = room();
        level.walls[3].to.y = 3.6;
        QCOMPARE(mended(level, ProblemKind::NearMiss), room());
    }

    void threeLooseEndsWeldIntoOneCorner() {
        Level level;
        addChain(level.walls, {{-100, 0}, {-1, 0}});
        addChain(level.walls, {{100, 0}, {2, 0}});
        addChain(level.walls, {{0, 100}, {0, 3}});
        const std::vector<Wall> walls = mended(level, ProblemKind::NearMiss).walls;
        QCOMPARE(walls[0].to, walls[1].to);
        QCOMPARE(walls[0].to, walls[2].to);
    }

    void piecesKeepTheirWallsSettings() {
        Level level;
        level.walls = {{1, {0, 0}, {100, 0}, 0.5, true, 0, {{"texture", "ice"}}}, {2, {40, -50}, {40, 50}}};
        Wall piece = level.walls[0];
        piece.id = 3;
        piece.from = {40, 0};
        QCOMPARE(mended(level, ProblemKind::Crossing).walls.at(2), piece);
    }

    void noFixThrowsAwayAWallsOwnData() {
        const std::array<std::function<void(Wall&)>, 4> ways{[](Wall& wall) {
                                                                 wall.properties = {{"door", true}};
                                                             },
                                                             [](Wall& wall) { wall.layer = 1; },
                                                             [](Wall& wall) { wall.bounce = 0.5; },
                                                             [](Wall& wall) { wall.oneWay = true; }};
        for (const auto& differ : ways) {
            Level level = room();
            level.layers.push_back({"Triggers"});
            addChain(level.walls, {{50, 0}, {90, 0}});
            differ(level.walls.back());
            QCOMPARE(countOf(level, ProblemKind::Duplicate), 1U);
            QCOMPARE(mended(level, ProblemKind::Duplicate), level);
        }
    }

    void noFixTouchesAHiddenOrLockedLayer_data() { addKindRows(); }

    void noFixTouchesAHiddenOrLockedLayer() {
        QFETCH(ProblemKind, kind);
        for (const Layer& closed : {Layer{"Shut", "", false, false}, Layer{"Shut", "", true, true}}) {
            Level level = levelWith(kind);
            level.layers = {closed};
            forEachKind([&]<typename T>() {
                std::ranges::for_each(thingsOf<T>(level), [](T& thing) { thing.layer = 0; });
            });
            const EditableLevel editable(level);
            Draft draft(editable);
            fixProblems(draft, problemsOf(level, kind));
            const Result<Edit> edit = draft.finish();
            QVERIFY(infoOf(kind).fixName
                        ? !edit &&
                              describe(edit.error()).find("“Shut” is hidden or locked") != std::string::npos
                        : edit->isEmpty());
        }
    }

    void aDoorThatFitsIsNotClosed() {
        QCOMPARE(mended(roomWithDoor(33), ProblemKind::TightGap), roomWithDoor(33));
    }
};

CAROM_TEST_SUITE(fix_test, FixTest)
#include "fix_test.moc"
