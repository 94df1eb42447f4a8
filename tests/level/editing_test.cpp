#include "level/fixtures.h"
#include "support/generated.h"
#include "support/suite.h"

#include <carom/editing.h>
#include <carom/inspect.h>
#include <carom/level_file.h>
#include <carom/pace.h>

using namespace carom;

class EditingTest : public QObject {
    Q_OBJECT

    /// Two things of each kind but the player. The second of each, and the player, are on the second layer.
    static Level twoLayers() {
        Level level{.layers = {{"First"}, {"Second"}}};
        forEachKind([&]<typename T>() { listOf<T>(level) = {T{.layer = 1}}; });
        level.balls.insert(level.balls.begin(), Ball{.layer = 0});
        level.markers.insert(level.markers.begin(), Marker{.layer = 0});
        level.walls.insert(level.walls.begin(), Wall{});
        level.movers[0].walls = {2};
        level.zones[0].points = level.floors[0].points = {{0, 0}, {9, 0}, {0, 9}};
        return level;
    }

    static QString refusalOf(const EditableLevel& level, const std::function<void(Draft&)>& editing) {
        Draft draft(level);
        editing(draft);
        return errorText(draft.finish());
    }

    static void edit(EditableLevel& level, const std::function<void(Draft&)>& editing) {
        Draft draft(level);
        editing(draft);
        level.apply(*draft.finish());
    }

    template <typename T>
    static void changeAtRandom(Draft& draft, generated::Random& random) {
        const std::span<const T> things = thingsOf<T>(draft.original().level());
        const T* old = things.empty() ? nullptr : draft.find<T>(things[random.below(things.size())].id);
        T thing = old ? *old : T{};
        thing.layer = random.below(draft.layers().size());
        if constexpr (isPolygon<T>)
            thing.points.resize(3);
        forEachValue<Vec2>(thing, FieldRole::Place, [&](const FieldInfo&, Vec2& place) {
            place = random.within(Box::around({}, 300));
        });
        const std::size_t way = random.below(3);
        if (old && way == 0)
            draft.remove<T>(old->id);
        else if (old && way == 1)
            draft.set(thing);
        else
            draft.add(thing);
    }

private slots:
    void anEditKeepsOnlyWhatItChanged() {
        Level source{.balls = std::vector<Ball>(1000)};
        generated::addRoom(source.walls, {{0, 0}, {320, 256}});
        const EditableLevel level(source);
        Draft draft(level);
        draft.set(Ball{.radius = 2, .id = 500});
        draft.set(source.walls[0]);
        draft.remove<Wall>(3);
        draft.settings();
        const Edit made = *draft.finish();
        QCOMPARE(made.of<Ball>().before.size(), 1U);
        QCOMPARE(made.of<Wall>().before.size(), 1U);
        QVERIFY(made.of<Wall>().after.empty() && made.settings.after.empty());
    }

    void aLiftLosesItsFloorsAndGoesWithTheLast() {
        const std::vector<Vec2> points{{0, 0}, {9, 0}, {0, 9}};
        EditableLevel level(Level{.movers = {{.floors = {1, 2}, .rise = 8}},
                                  .floors = {{.points = points, .id = 1}, {.points = points, .id = 2}}});
        edit(level, [](Draft& draft) { draft.remove<Floor>(1); });
        QVERIFY(level.level().movers.at(0).floors == std::vector<ThingId>{2});
        QVERIFY(level.liftsOf(1).empty() && level.liftsOf(2).size() == 1);
        edit(level, [](Draft& draft) { draft.remove<Floor>(2); });
        QVERIFY(level.level().movers.empty() && level.liftsOf(2).empty());
    }

    void nothingOnAHiddenOrLockedLayerCanBeTouched() {
        for (const Layer& closed : {Layer{"Second", "", false, false}, Layer{"Second", "", true, true}}) {
            Level source = twoLayers();
            source.layers[1] = closed;
            const EditableLevel level(source);
            forEachKind([&]<typename T>() {
                T thing = thingsOf<T>(level.level()).back();
                const auto refuses = [&](const std::function<void(Draft&)>& editing) {
                    return refusalOf(level, editing).contains("“Second” is hidden or locked");
                };
                QVERIFY(refuses([&](Draft& draft) { draft.remove<T>(thing.id); }));
                QVERIFY(refuses([&](Draft& draft) { draft.add(thing); }));
                thing.layer = 0;
                QVERIFY(refuses([&](Draft& draft) { draft.set(thing); }));
            });
            QCOMPARE(refusalOf(level, [](Draft& draft) { draft.set(Marker{.layer = 1, .id = 1}); }).isEmpty(),
                     !closed.locked);
            QCOMPARE(refusalOf(level, [](Draft& draft) { draft.removeLayer(1); }).isEmpty(), !closed.locked);
            QCOMPARE(refusalOf(level, [](Draft& draft) { draft.swapLayers(0, 1); }), "");
        }
    }

    void whatAFileCouldNotHoldIsRefused() {
        const EditableLevel level(twoLayers());
        const std::vector<std::pair<std::function<void(Draft&)>, const char*>> cases{
            {[](Draft& draft) {
                 draft.add(Marker{"", {2e7, 0}});
             },
             "within ±10000000"},
            {[](Draft& draft) {
                 draft.add(Wall{.to = {0, std::nan("")}});
             },
             "within ±10000000"},
            {[](Draft& draft) { draft.add(Wall{.bounce = 1.5}); }, "1.5 is out of range"},
            {[](Draft& draft) {
                 draft.add(Ball{{}, {5e8, 5e8}});
             },
             "past the limit of 600000000"},
            {[](Draft& draft) { draft.add(Player{}); }, "more players than the limit of 1"},
            {[](Draft& draft) { draft.add(Ball{.layer = 2}); }, "no such layer"},
            {[](Draft& draft) { draft.set(Ball{.id = 77}); }, "no such thing"},
            {[](Draft& draft) { draft.settings().layers.pop_back(); }, "no such layer"},
            {[](Draft& draft) { draft.settings().layers[1].name = "First"; }, "is repeated"},
            {[](Draft& draft) { draft.settings().layers[1].color = "red"; }, "not a colour"},
            {[](Draft& draft) { draft.settings().cellSize = 0; }, "greater than 0"}};
        for (const auto& [editing, reason] : cases)
            QVERIFY2(refusalOf(level, editing).contains(reason), reason);
    }

    void thingsKeepTheirLayerWhenLayersMoveOrGo() {
        EditableLevel level(twoLayers());
        edit(level, [](Draft& draft) { draft.swapLayers(0, 1); });
        // The group, which was empty, is gone.
        forEachKind([&]<typename T>() {
            if (!std::is_same_v<T, Group>)
                QCOMPARE(thingsOf<T>(level.level()).back().layer, 0U);
        });
        edit(level, [](Draft& draft) { draft.removeLayer(0); });
        QVERIFY(!level.level().player);
        QVERIFY(level.level().balls == (std::vector{Ball{.layer = 0, .id = 1}}));
        QVERIFY(level.level().markers == (std::vector{Marker{.layer = 0, .id = 1}}));
    }

    void thingsOnNoLayerAreLeftAloneByWhatIsDoneToLayers() {
        EditableLevel level(Level{
            .player = Player{}, .markers = {{}}, .layers = {{"a"}, {"b"}}, .walls = {{}, {.layer = 1}}});
        edit(level, [](Draft& draft) { draft.swapLayers(0, 1); });
        edit(level, [](Draft& draft) { draft.removeLayer(0); });
        QVERIFY(level.level().player && level.level().markers.size() == 1);
        QVERIFY(level.level().walls == std::vector{Wall{1}});
        edit(level, [](Draft& draft) { draft.settings().layers[0].locked = true; });
        QCOMPARE(refusalOf(level, [](Draft& draft) { draft.set(Marker{.name = "free", .id = 1}); }), "");
        QVERIFY(refusalOf(level, [](Draft& draft) {
                    draft.add(Wall{.layer = noLayer});
                }).contains("no such layer"));
    }

    void anIdIsNeverGivenAgainButAPreviewUsesNoneUp() {
        EditableLevel level(twoLayers());
        edit(level, [](Draft& draft) { draft.remove<Marker>(2); });
        Draft preview(level);
        QCOMPARE(preview.add(Marker{}), 3U);
        Edit tried = *preview.finish();
        level.tryOut(tried);
        tried.invert();
        level.tryOut(tried);
        QCOMPARE(Draft(level).add(Marker{}), 3U);
        const EditableLevel crowded(Level{.walls = {{1}, {limits::wallId}}});
        QCOMPARE(Draft(crowded).add(Wall{}), 2U);
    }

    void randomEditsInvertExactlyAndTheWorldFollows() {
        generated::Random random(7);
        Level source = twoLayers();
        source.markers = {{.id = 9}, {.id = 4}, {.id = 6}};
        source.cellSize = 32;
        EditableLevel level(source);
        const Level start = level.level();
        std::vector<Edit> done;
        while (done.size() < 300) {
            Draft draft(level);
            for (std::size_t i = random.below(4); i > 0; --i)
                forEachKind([&]<typename T>() { changeAtRandom<T>(draft, random); });
            if (random.below(10) == 0)
                draft.swapLayers(0, 1);
            if (const Result<Edit> made = draft.finish())
                level.apply(done.emplace_back(*made));
            const Box area = Box::around(random.within(Box::around({}, 300)), 60);
            QCOMPARE(wallsIn(level.world(), area), wallsIn(World(level.level()), area));
        }
        QVERIFY(level.level() != start && parseLevel(levelText(level.level())));
        for (; !done.empty(); done.pop_back()) {
            done.back().invert();
            level.apply(done.back());
        }
        Level saved = level.level();
        QVERIFY(saved == start);
        level.fileOrder().restore(saved);
        QVERIFY(saved.markers == source.markers);
    }

    void aMoverFollowsItsWallsAsTheyComeAndGo() {
        Level source{.movers = {{.walls = {1, 2}}, {.walls = {3}}}};
        generated::addRoom(source.walls, {{0, 0}, {320, 256}});
        EditableLevel level(source);
        const auto walls = [&] {
            std::vector<std::vector<WallId>> lists;
            for (const Mover& mover : level.level().movers)
                lists.push_back(mover.walls);
            return lists;
        };
        using Lists = std::vector<std::vector<WallId>>;
        edit(level, [](Draft& draft) {
            draft.addPiece(*draft.find<Wall>(draft.addPiece(*draft.find<Wall>(2))));
            draft.addPiece(*draft.find<Wall>(4));
            draft.remove<Wall>(2);
        });
        QVERIFY(walls() == (Lists{{1, 5, 6}, {3}}) && level.moverOf(6) == 1 && level.moverOf(2) == 0);
        edit(level, [](Draft& draft) { draft.add(Mover{.walls = {3, 5, 5, 99}}); });
        QVERIFY(walls() == (Lists{{1, 6}, {3, 5}}) && level.moverOf(3) == 3);
        edit(level, [](Draft& draft) {
            draft.remove<Wall>(1);
            draft.remove<Wall>(6);
        });
        QVERIFY(walls() == (Lists{{3, 5}}) && !checkMovers(level.level()));
    }

    void aDraftCanBeCancelled() {
        const EditableLevel level(twoLayers());
        Draft draft(level, {}, [](double) { return false; });
        QVERIFY_THROWS_EXCEPTION(WorkCancelled, draft.add(Wall{}));
    }
};

CAROM_TEST_SUITE(editing_test, EditingTest)
#include "editing_test.moc"
