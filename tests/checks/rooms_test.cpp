#include "rooms/near_pairs.h"
#include "support/generated.h"
#include "support/suite.h"

#include <carom/editing.h>
#include <carom/pace.h>
#include <carom/rooms.h>

using namespace carom;

class RoomsTest : public QObject {
    Q_OBJECT
    static Level levelOfRooms(const std::vector<Box>& rooms, std::optional<Vec2> player = {}) {
        Level level;
        for (const Box& room : rooms)
            generated::addRoom(level.walls, room);
        if (player)
            level.player = Player{*player};
        return level;
    }

    static qsizetype walledOffIn(const Level& level) {
        return std::ranges::count(RoomMap(level).enclosures(), true, &Enclosure::isWalledOff);
    }

    static Box roomBoundsAt(const Level& level, Vec2 point) {
        return boundsOf(roomAround(level, World(level), point));
    }

    /// Each `step` makes another kind of change.
    static void changeSomething(Draft& draft, int step, Vec2 place) {
        const Level& level = draft.original().level();
        Wall wall = level.walls[static_cast<std::size_t>(place.x) % level.walls.size()];
        Marker marker = level.markers.back();
        const std::vector<Vec2> pad{place, place + Vec2{32, 0}, place + Vec2{0, 32}};
        switch (step % 12) {
        case 0:
            marker.position = place;
            break;
        case 1:
            draft.add(Marker{.position = place});
            break;
        case 2:
            draft.add(Ball{place});
            break;
        case 3:
            wall.bounce /= 2;
            break;
        case 4:
            wall.oneWay = !wall.oneWay;
            break;
        case 5:
            draft.add(Zone{.points = pad});
            break;
        case 6:
            draft.add(Zone{.points = pad, .teleport = Vec2{place.y, place.x}});
            break;
        case 7:
            draft.add(Mover{.walls = {wall.id}});
            break;
        case 8:
            draft.settings().physics.gravity.y = step % 24 == 8 ? 900 : 0;
            break;
        case 9:
            draft.settings().notes.tile = step % 24 == 9 ? std::optional(32.0) : std::nullopt;
            break;
        case 10:
            draft.settings().layers.back().locked = step % 24 == 10;
            break;
        default:
            if (Player player = level.player.value_or(Player()); level.player) {
                player.position = place;
                draft.set(player);
            }
        }
        draft.set(wall);
        draft.set(marker);
    }

private slots:
    void floorSolidAndVoidFollowFromNesting() {
        for (const bool hasPlayer : {false, true}) {
            // A thick outer wall, a room, and a pillar in that.
            const RoomMap map(
                levelOfRooms({{{-16, -16}, {416, 416}}, {{0, 0}, {400, 400}}, {{100, 100}, {164, 164}}},
                             hasPlayer ? std::optional(Vec2{300, 300}) : std::nullopt));
            QCOMPARE(map.groundAt({-50, 200}), Ground::Void);
            QCOMPARE(map.groundAt({-8, 200}), Ground::Solid);
            QCOMPARE(map.groundAt({50, 100}), Ground::Floor);
            QCOMPARE(map.groundAt({130, 130}), Ground::Solid);
            QCOMPARE(map.enclosures().size(), 3U);
        }
    }

    void aRoomWithinARoomIsFloorIfItHasADoorOrAThing() {
        Level level = levelOfRooms({{{0, 0}, {400, 400}}, {{100, 100}, {200, 200}}}, Vec2{300, 300});
        QCOMPARE(RoomMap(level).groundAt({150, 150}), Ground::Solid);
        level.markers = {{"chest", {150, 150}}};
        QCOMPARE(RoomMap(level).groundAt({120, 120}), Ground::Floor);
        QCOMPARE(walledOffIn(level), 1);
        level.markers.clear();
        level.movers = {{.walls = {5}, .when = MoverTrigger::Touch}};
        QCOMPARE(RoomMap(level).groundAt({120, 120}), Ground::Floor);
        QCOMPARE(walledOffIn(level), 0);
    }

    void doorsAcrossARingOfCorridorsLeaveItsMiddleOutside() {
        for (const bool reversed : {false, true}) {
            Level level = levelOfRooms({{{0, 0}, {600, 600}}, {{64, 64}, {536, 536}}}, Vec2{32, 32});
            for (Wall& wall : level.walls)
                std::tie(wall.from, wall.to) =
                    reversed ? std::pair(wall.to, wall.from) : std::pair(wall.from, wall.to);
            generated::addChain(level.walls, {{300, 0}, {300, 64}});
            generated::addChain(level.walls, {{300, 536}, {300, 600}});
            level.movers = {{.walls = {9}, .when = MoverTrigger::Touch},
                            {.walls = {10}, .when = MoverTrigger::Touch}};
            QCOMPARE(RoomMap(level).groundAt({300, 300}), Ground::Void);
            QCOMPARE(RoomMap(level).groundAt({570, 300}), Ground::Floor);
            QCOMPARE(walledOffIn(level), 0);
        }
    }

    void wallsThatCrossOrAbutWithoutACornerStillMakeRooms() {
        Level level = levelOfRooms({{{0, 0}, {400, 200}}}, Vec2{50, 50});
        generated::addChain(level.walls, {{200, 0}, {200, 200}});
        generated::addChain(level.walls, {{300, -50}, {310, 250}});
        QCOMPARE(RoomMap(level).enclosures().size(), 3U);
        QCOMPARE(walledOffIn(level), 2);
        level.zones = {{.points = {{0, 0}, {64, 0}, {0, 64}}, .teleport = Vec2{250, 100}}};
        QCOMPARE(walledOffIn(level), 1);
    }

    void anOpenDoorwayKeepsItsFloorAndAMissingWallDoesNot() {
        Level level;
        generated::addChain(level.walls, {{100, 0}, {0, 0}, {0, 300}, {400, 300}, {400, 0}, {164, 0}});
        QCOMPARE(RoomMap(level).groundAt({200, 200}), Ground::Floor);
        level.walls.pop_back();
        QCOMPARE(RoomMap(level).groundAt({200, 200}), Ground::Void);
    }

    void underAnOpenSkyBlocksAreSolidAndALiftLeavesNoPatch() {
        Level level = levelOfRooms({{{0, 100}, {800, 400}}, {{100, 0}, {200, 20}}}, Vec2{400, 50});
        level.player->mode = PlayerMode::Platformer;
        level.movers = {{.walls = {5, 6, 7, 8}}};
        QCOMPARE(RoomMap(level).groundAt({400, 200}), Ground::Solid);
        QCOMPARE(RoomMap(level).groundAt({150, 10}), Ground::Void);
    }

    void aRoomEndsAtItsDoorwaysAndCorridorsButNotAtItsPillars() {
        Level level{.player = Player{{20, 20}}};
        generated::addLoop(level.walls, {{0, 0},
                                         {400, 0},
                                         {400, 100},
                                         {600, 60},
                                         {600, 0},
                                         {900, 0},
                                         {900, 300},
                                         {600, 300},
                                         {600, 124},
                                         {400, 164},
                                         {400, 400},
                                         {0, 400}});
        for (const double x : {64, 160, 256}) {
            for (const double y : {128, 224})
                generated::addRoom(level.walls, {{x, y}, {x + 32, y + 32}});
        }
        generated::addChain(level.walls, {{750, 0}, {750, 100}});
        generated::addChain(level.walls, {{750, 164}, {750, 300}});
        QCOMPARE(roomBoundsAt(level, {128, 192}), (Box{{0, 0}, {400, 400}}));
        QCOMPARE(roomBoundsAt(level, {500, 110}), (Box{{400, 60}, {600, 164}}));
        QCOMPARE(roomBoundsAt(level, {700, 200}), (Box{{600, 0}, {750, 300}}));
        QVERIFY(roomBoundsAt(level, {500, 300}).isEmpty());
    }

    void theMaskAndTheOutlinesAgreeWithEachPoint() {
        generated::Random random(5);
        for (int round = 0; round < 30; ++round) {
            Level level;
            for (int room = 0; room < 8; ++room) {
                const Vec2 corner = Vec2{1.0 * random.below(12), 1.0 * random.below(12)} * 32;
                generated::addRoom(
                    level.walls, {corner, corner + Vec2{1.0 + random.below(8), 1.0 + random.below(8)} * 32});
            }
            generated::addLoop(level.walls, {random.within({{}, {600, 600}}), random.within({{}, {600, 600}}),
                                             random.within({{}, {600, 600}})});
            const RoomMap map(level);
            const Box area = Box::around(random.within({{}, {600, 600}}), round % 2 == 0 ? 40 : 400);
            const std::vector<Ground> mask = map.mask(area, 20, 16);
            for (std::size_t i = 0; i < mask.size(); ++i) {
                const auto [row, column] = std::pair(static_cast<int>(i) / 20, static_cast<int>(i) % 20);
                const Vec2 point = area.min + Vec2{(column + 0.50137) * area.size().x / 20,
                                                   (row + 0.50291) * area.size().y / 16};
                Ground byOutlines = Ground::Void;
                for (const Enclosure& enclosure : map.enclosures()) {
                    if (std::ranges::count_if(enclosure.outlines,
                                              [&](const auto& outline) { return encloses(outline, point); }) %
                            2 ==
                        1)
                        byOutlines = enclosure.ground;
                }
                QCOMPARE(map.groundAt(point), byOutlines);
                QCOMPARE(mask[i], byOutlines);
            }
        }
    }

    void theDifferenceHoldsWhatChangedAndLittleMore() {
        const RoomMap before(levelOfRooms({{{0, 0}, {300, 300}}, {{1000, 0}, {1300, 300}}}));
        const RoomMap after(levelOfRooms({{{0, 0}, {300, 300}}, {{1000, 0}, {1400, 300}}}));
        QCOMPARE(after.differenceFrom(before), (Box{{1000, 0}, {1400, 300}}));
        QVERIFY(after.differenceFrom(after).isEmpty());
    }

    void noTwoSegmentsThatMeetAreMissed() {
        generated::Random random(5);
        for (int round = 0; round < 40; ++round) {
            // On a coarse grid many only touch. Some are points, and a few are long.
            const auto point = [&](double reach) {
                const Vec2 place = random.within(Box::around({}, reach));
                return Vec2{std::round(place.x), round % 8 == 0 ? 0 : std::round(place.y)};
            };
            std::vector<Segment> segments(120);
            for (std::size_t i = 0; i < segments.size(); ++i) {
                const Vec2 from = point(12);
                segments[i] = {from, from + point(i % 10 == 0 ? 30 : 2)};
            }
            std::set<std::pair<std::size_t, std::size_t>> found;
            rooms::forEachNearPair(segments, 1e-6, [&](std::uint32_t one, std::uint32_t other) {
                found.insert({{one, other}, {other, one}});
                return true;
            });
            for (std::size_t i = 0; i < segments.size(); ++i) {
                for (std::size_t k = 0; k < segments.size(); ++k) {
                    const bool meet = crossingOf(segments[i], segments[k]) ||
                                      distance(segments[i], segments[k].from) <= 1e-6 ||
                                      distance(segments[i], segments[k].to) <= 1e-6;
                    QVERIFY(i == k || !meet || found.contains({i, k}));
                }
            }
        }
    }

    void aMapThatHoldsAfterAnEditIsTheEditedLevels() {
        generated::Random random(6);
        const Box area{{}, {1200, 1200}};
        int held = 0;
        for (int round = 0; round < 30; ++round) {
            Level start =
                levelOfRooms({area}, round % 3 > 0 ? std::optional(random.within(area)) : std::nullopt);
            for (int i = 0; i < 12; ++i)
                generated::addRoom(start.walls, Box::around(random.within(area), 20 + 12 * i));
            start.markers = {{.position = random.within(area)}};
            start.layers.push_back({"More"});
            EditableLevel level(start);
            for (int step = 0; step < 36; ++step) {
                const RoomMap map(level.level());
                Draft draft(level);
                changeSomething(draft, step, random.within(area));
                const Result<Edit> edit = draft.finish();
                QVERIFY(edit);
                level.apply(*edit);
                if (!map.holdsAfter(*edit))
                    continue;
                ++held;
                const RoomMap fresh(level.level());
                const auto partsOf = [](const Enclosure& room) {
                    return std::tie(room.ground, room.outlines, room.isWalledOff);
                };
                QVERIFY(std::ranges::equal(map.enclosures(), fresh.enclosures(), {}, partsOf, partsOf));
                QCOMPARE(map.isOutsideSolid(), fresh.isOutsideSolid());
            }
        }
        QVERIFY(held > 300);
    }

    void aHopelessTangleGetsNoRoomsAndWorkCanBeCancelled() {
        Level level;
        for (int i = 0; i < 1500; ++i) {
            generated::addChain(level.walls, {{0, 40.0 * i}, {60'000, 40.0 * i}});
            generated::addChain(level.walls, {{40.0 * i, 0}, {40.0 * i, 60'000}});
        }
        QVERIFY(RoomMap(level).enclosures().empty());
        QVERIFY_THROWS_EXCEPTION(WorkCancelled, RoomMap(level, [](double /*share*/) { return false; }));
    }
};

CAROM_TEST_SUITE(rooms_test, RoomsTest)
#include "rooms_test.moc"
