#include "formats/roles/words.h"
#include "helpers.h"
#include "support/suite.h"

#include <carom/checks.h>
#include <carom/fields.h>
#include <carom/geometry.h>
#include <carom/types.h>

#include <QImage>

using namespace carom;
using namespace carom::testing;

class RolesTest : public QObject {
    Q_OBJECT

    static QString rolesOf(const Imported& read) {
        QStringList lines;
        for (const RoleSource& source : read.sources) {
            if (source.role != ImportRole::Automatic)
                lines << source.name + '=' + titleOf(source.role);
        }
        lines.sort();
        return lines.join(", ");
    }
    /// 6 by 4 cells of 16 pixels. Tile 1 collides, 2 does not, 3 is one-way and 4 is a door.
    QString mapOf(const QByteArray& layers) const {
        return scratch_.write(
            "map.tmx", R"(<map orientation="orthogonal" width="6" height="4" tilewidth="16" tileheight="16">
            <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="sheet.png"/>
            <tile id="0"><properties><property name="ge_collide" type="bool" value="true"/></properties></tile>
            <tile id="1"><properties><property name="solid" type="bool" value="false"/></properties></tile>
            <tile id="2"><properties><property name="solid" type="bool" value="true"/><property name="oneWay" type="bool" value="true"/></properties></tile>
            <tile id="3" type="Door"/></tileset>)" +
                           layers + "</map>");
    }
    static QByteArray tiles(const QByteArray& name, const QByteArray& cells,
                            const QByteArray& attributes = {}) {
        return "<layer name='" + name + "' width='6' height='4' " + attributes + "><data encoding='csv'>" +
               cells + "</data></layer>";
    }
    static Imported guessed(const QString& path, ImportPlan plan = {.edgeIsWall = false}) {
        return imported(path, {.plan = std::move(plan)});
    }
    static QByteArray entity(const QByteArray& name, int x, int y, const QByteArray& fields = {},
                             int width = 16) {
        return QString(
                   R"({"__identifier": "%1", "iid": "%1-%2", "defUid": 2, "px": [%2, %3], "__pivot": [0.5, 1], "__grid": [%6, 1],
                           "width": %5, "height": 16, "fieldInstances": [%4]})")
            .arg(name, QString::number(x), QString::number(y), fields, QString::number(width),
                 QString::number(x / 16))
            .toUtf8();
    }

    Scratch scratch_;

private slots:
    void namesAreReadAsGamesMeanThem() {
        using enum ImportRole;
        for (const auto& [name, role] :
             std::vector<std::pair<const char*, ImportRole>>{{"Collisions", Wall},
                                                             {"ObjectsOnCollide", Wall},
                                                             {"STONE_WALL", Wall},
                                                             {"noCollision", Ignored},
                                                             {"one_way", OneWay},
                                                             {"JumpThru Platforms", OneWay},
                                                             {"playerSpawnLocation", Player},
                                                             {"Player1", Player},
                                                             {"enemy_spawn", Enemy},
                                                             {"item spawn", Marker},
                                                             {"DoorKey", Key},
                                                             {"RedDoor", Door},
                                                             {"DoorSwitch", Marker},
                                                             {"SwitchDoor", Door},
                                                             {"level_end", Exit},
                                                             {"Triggers", Zone},
                                                             {"FireStarter", Automatic},
                                                             {"Monkey", Automatic},
                                                             {"WallText", Automatic},
                                                             {"Background walls", Automatic},
                                                             {"Color", Automatic}})
            QVERIFY2(meaningOf(name).role == role, name);
        QCOMPARE(meaningOf("walkable", "false")->role, Wall);
        QCOMPARE(meaningOf("bodyType", "static")->role, Wall);
        QCOMPARE(meaningOf("collision", "oneway")->role, OneWay);
        QCOMPARE(meaningOf("needsKey", "true")->role, Automatic);
        QVERIFY(!meaningOf("walkable", "true") && !meaningOf("health", "3"));
    }

    void tilePropertiesMakeWallsLedgesAndDoors() {
        const Imported read = guessed(
            mapOf(tiles("Ground", "1,1,0,0,0,1, 2,0,3,3,0,4, 2,0,0,0,0,4, 0,0,0,0,0,0") +
                  tiles("Hills", "1,1,1,1,1,1, 1,1,1,1,1,1, 0,0,0,0,0,0, 0,0,0,0,0,0", "parallaxx='0.5'")));
        QCOMPARE(
            rolesOf(read),
            "Door=Door, Hills=Ignored, ge_collide=true=Wall, oneWay=true=One-way, solid=false=Ignored, solid=true=Wall");
        QCOMPARE(
            wallsText(read.level),
            sortedWalls(
                "0,0>32,0 32,0>32,16 32,16>0,16 0,16>0,0 80,0>96,0 96,0>96,16 96,16>80,16 80,16>80,0 32,16>64,16 88,16>88,48"));
        QCOMPARE(std::ranges::count(read.level.walls, true, &Wall::oneWay), 1);
        QVERIFY(read.level.movers.size() == 1 && read.level.movers[0].slide == (Vec2{0, -32}) &&
                isDoor(read.level.movers[0]));
        QVERIFY(read.level.player->mode == PlayerMode::Platformer && read.level.physics.gravity.y > 0);
    }

    void aNamedLayerCountsOnlyIfNothingIsSurer() {
        const QByteArray floor = tiles("Ground", QByteArray("9,").repeated(23) + '9');
        const QByteArray walls = tiles("Walls", "9," + QByteArray("0,").repeated(22) + '0');
        QCOMPARE(rolesOf(guessed(mapOf(floor + walls))), "Walls=Wall");
        QCOMPARE(rolesOf(guessed(mapOf(floor + walls +
                                       tiles("Collision", "0,9," + QByteArray("0,").repeated(21) + '0')))),
                 "Collision=Wall");
        const Imported none = guessed(mapOf(floor));
        QVERIFY(none.level.walls.empty());
        QCOMPARE(none.notes.front(), "No walls were found. The file has: layer:Ground (24).");
        QCOMPARE(guessed(mapOf(floor), {.roles = {{"layer:Ground", ImportRole::Wall}}, .edgeIsWall = false})
                     .level.walls.size(),
                 4U);
    }

    void objectsBecomeAGameThatCanBeFinished() {
        const QString path =
            mapOf(R"(<objectgroup name="collision"><object x="40" y="0" width="16" height="16"/>
                <object x="40" y="8" width="16" height="16"/><object x="40" y="40" width="16" height="24"/></objectgroup>
            <objectgroup name="things"><object name="Start" x="10" y="10"><point/></object>
                <object type="RedKey" x="10" y="50"><point/></object><object type="Door" x="46" y="24" width="4" height="16">
                <properties><property name="requiredItem" value="red_key"/></properties></object>
                <object type="Portal" x="80" y="0" width="16" height="16"><properties><property name="targetMap" value="two"/></properties></object>
                <object type="Music" x="0" y="0" width="40" height="64"><properties><property name="volume" type="float" value="0.5"/></properties></object>
            </objectgroup>)");
        const Level level = guessed(path, {}).level;
        QVERIFY(level.player->position == (Vec2{10, 10}) && level.player->radius == 6 &&
                level.player->mode == PlayerMode::Slide);
        QVERIFY(level.movers.at(0).needs == "red" && level.markers.at(0).gives == "red" &&
                level.zones.at(0).exit);
        QVERIFY(level.zones.at(1).type == "Music" &&
                TypeIndex(level.types).find("Music")->fields.at(0).kind == ValueKind::Number);
        const CheckReport report = *checkLevel(level);
        QVERIFY(report.sealed == true && report.finishable == true);
        // So small a map does not tell its physics.
        QVERIFY(report.problems.size() == 1 && report.problems[0].kind == ProblemKind::NotProved);
        QVERIFY(checkLevel(guessed(path, {.physics = ImportPhysics::TopDown, .edgeIsWall = false}).level)
                    ->sealed == false);
        const Level chosen =
            guessed(path, {{{"class:Music", ImportRole::Ignored}, {"class:Door", ImportRole::Wall}},
                           4,
                           ImportPhysics::Table})
                .level;
        QVERIFY(chosen.zones.size() == 1 && chosen.movers.empty() && chosen.player->radius == 4 &&
                chosen.physics.drag > 0);
    }

    void aBoxRoundTheMapOrThePlayerIsTheOutlineOfARoom() {
        const auto wallsOf = [&](const QByteArray& objects) {
            return imported(mapOf("<objectgroup name='Collision'>" + objects + "</objectgroup>")).level;
        };
        const QByteArray pillar = "<object x='40' y='20' width='8' height='8'/>";
        const Level whole = wallsOf("<object width='96' height='64'/>");
        QCOMPARE(wallsText(whole), sortedWalls("0,0>0,64 0,64>96,64 96,64>96,0 96,0>0,0"));
        QVERIFY(whole.layers.size() == 1 && checkLevel(whole)->sealed == true);
        QCOMPARE(wallsOf("<object x='-8' y='-8' width='200' height='90'/>" + pillar).walls.size(), 8U);
        QCOMPARE(wallsOf("<object x='8' y='8' width='80' height='48'/><object name='Start' x='20' y='30'/>" +
                         pillar)
                     .walls.size(),
                 12U);
        const Imported full = imported(mapOf(tiles("T", QByteArray("1,").repeated(23) + '1')));
        QVERIFY(full.level.walls.size() == 4 && full.plan.edgeIsWall == false);
    }

    void aShapeOnTheEdgeKeepsItsSettingsAndOneBeyondItIsNamed() {
        const QByteArray objects =
            "<objectgroup name='Collision'><object x='-16' width='16' height='64'><properties>"
            "<property name='carom.bounce' type='float' value='0'/></properties></object>"
            "<object x='300' width='8' height='8'/></objectgroup>";
        const Imported read =
            imported(mapOf(tiles("Art", "9," + QByteArray("0,").repeated(22) + '0') + objects),
                     {.plan = {.edgeIsWall = true}});
        QCOMPARE(std::ranges::count(read.level.walls, 0.0, &Wall::bounce), 1);
        VERIFY_CONTAINS(read.notes.join(' '), "beyond the map's edge");
        // With no tiles, the map's size means nothing.
        QCOMPARE(imported(mapOf(objects)).level.walls.size(), 8U);
    }

    void aWallsSettingsMakeAShapeAWallOnAnyLayer() {
        const Level level =
            guessed(
                mapOf(
                    "<objectgroup name='Collision'><object width='8' height='8'/></objectgroup><objectgroup name='Stuff'>"
                    "<properties><property name='carom.oneWay' type='bool' value='true'/></properties>"
                    "<object y='32'><polyline points='64,0 0,0'/></object></objectgroup>"))
                .level;
        const Wall& ledge = *std::ranges::find(level.walls, true, &Wall::oneWay);
        QVERIFY(level.walls.size() == 5 && ledge.from == (Vec2{64, 32}) && level.zones.empty());
    }

    void caromsOwnClassesWorkInAnyMap() {
        const Level level = imported(mapOf(R"(<objectgroup name="Collision"><object width="8" height="8"/>
            <object type="carom.player" x="20" y="30"><properties><property name="carom.radius" value="5"/>
                <property name="carom.pushOut" type="bool" value="true"/></properties></object>
            <object type="carom.ball" x="40" y="30"/>
            <object name="m" x="50" y="9"><properties><property name="carom.gives" value="red"/></properties></object>
            </objectgroup>)"))
                                .level;
        QVERIFY(level.player == (Player{{20, 30}, 5, 240, PlayerMode::PushOut}));
        QVERIFY(level.balls.size() == 1 && level.markers.at(0).gives == "red");
    }

    void aTileObjectWithNoShapesIsAMarkerOfItsSize() {
        const Level level =
            guessed(mapOf("<objectgroup name='Stuff'><object width='8' height='8'/>"
                          "<object gid='9' x='32' y='32' width='20' height='12'/>"
                          "<object type='Key' x='60' y='40' width='10' height='14'/></objectgroup>"))
                .level;
        QVERIFY(level.walls.size() == 4 && level.markers.size() == 2);
        QVERIFY(level.markers[0].position == (Vec2{42, 26}) && level.markers[0].radius == 6.0);
        QVERIFY(level.markers[1].gives == "key" && level.markers[1].radius == 5.0);
    }

    void theShortChoicesAreRolesThatCanBeSaved() {
        const QString path = mapOf(
            tiles("Walls", "9," + QByteArray("0,").repeated(22) + '0') +
            tiles("Art", "0,0,3,4," + QByteArray("0,").repeated(19) + '0') +
            "<objectgroup name='Collision'><object y='40' width='8' height='8'/></objectgroup>"
            "<objectgroup name='Stuff'><object type='crate' x='40' y='40' width='8' height='4'/></objectgroup>");
        for (const auto& [options, bounds] : std::vector<std::pair<ReadOptions, Box>>{
                 {{.layers = {"Walls"}}, {{0, 0}, {16, 16}}},
                 {{.layers = {"Stuff"}}, {{40, 40}, {48, 44}}},
                 {{.layers = {"Art"}, .solidTileLayers = {"Art"}}, {{32, 0}, {64, 16}}}}) {
            const Imported read = imported(path, options);
            QVERIFY(read.level.walls.size() == 4 && boundsOf(read.level.walls) == bounds);
            QVERIFY(imported(path, {.plan = *parsePlan(planText(read.plan))}).level == read.level);
        }
    }

    void ldtkValuesTagsAndEntitiesArrive() {
        const QString path = scratch_.write(
            "game.ldtk",
            R"({"defs": {
            "layers": [{"uid": 1, "intGridValues": [{"value": 1, "identifier": "rock"}, {"value": 2, "identifier": "ladder"}]}],
            "entities": [{"uid": 2, "color": "#AA0000", "fieldDefs": [{"identifier": "mood", "__type": "LocalEnum.Mood"},
                          {"identifier": "hp", "__type": "Int", "min": 1, "max": 9}, {"identifier": "friend", "__type": "EntityRef"}]}],
            "enums": [{"identifier": "Mood", "values": [{"id": "Calm"}, {"id": "Wild"}]}],
            "tilesets": [{"uid": 3, "enumTags": [{"enumValueId": "Platform_one_way", "tileIds": [7]}]}]},
            "levels": [{"identifier": "One", "pxWid": 96, "pxHei": 48, "layerInstances": [
            {"__identifier": "Things", "__type": "Entities", "__gridSize": 16, "entityInstances": [)" +
                entity("Player2", 40, 32) + ',' + entity("Player1", 8, 32) + ',' + entity("Chest", 72, 32) +
                ',' +
                entity("Mob", 56, 32,
                       R"({"__identifier": "mood", "__value": "Wild"}, {"__identifier": "hp", "__value": 3},
                {"__identifier": "friend", "__value": {"entityIid": "Chest-72"}},
                {"__identifier": "route", "__type": "Array<Point>", "__value": [{"cx": 1, "cy": 1}]})") +
                R"(]},
            {"__identifier": "Props", "__type": "Tiles", "__gridSize": 16, "__tilesetDefUid": 3, "gridTiles": [{"px": [16, 0], "t": 7}, {"px": [32, 0], "t": 7}]},
            {"__identifier": "Pipes", "__type": "IntGrid", "__gridSize": 16, "__cWid": 2, "__cHei": 1, "intGridCsv": [1, 1]},
            {"__identifier": "Collisions", "__type": "IntGrid", "layerDefUid": 1, "__gridSize": 16, "__cWid": 6, "__cHei": 3,
             "intGridCsv": [0,0,0,0,0,2, 0,0,0,0,0,2, 1,1,1,1,1,1]}]}]})");
        const Imported read = guessed(path);
        QCOMPARE(
            rolesOf(read),
            "Chest=Marker, Collisions/ladder=Ladder, Collisions/rock=Wall, Mob=Enemy, Platform_one_way=One-way, Player1=Player, Player2=Player");
        const Level& level = read.level;
        QCOMPARE(wallsText(level), sortedWalls("0,32>96,32 96,32>96,48 96,48>0,48 0,48>0,32 16,0>48,0"));
        QVERIFY(level.player->position == (Vec2{8, 24}) && level.player->radius == 8 &&
                level.zones.size() == 1);
        const Marker& mob = level.markers.at(2);
        QVERIFY(mob.enemy && mob.enemyRadius == 8 && mob.enemyPatrol == (std::vector<Vec2>{{24, 24}}));
        QVERIFY(*valueOf(mob.properties, "friend") ==
                Property::Value(referenceTo({kindOf<Marker>(), level.markers[1].id})));
        const ThingType& type = *TypeIndex(level.types).find("Mob");
        QVERIFY(type.color == "#aa0000" && type.fields.at(0).choices.has("Calm") &&
                type.fields.at(1).most == 9 && type.fields.at(2).kind == ValueKind::Reference);
    }

    void theArtIsPaintedWhereItIsAtHand() {
        const QString path = mapOf(tiles("Ground", "1,2147483650," + QByteArray("0,").repeated(21) + '0'));
        QVERIFY(!imported(path, {.wantsArt = true}).art);
        QImage sheet(32, 16, QImage::Format_RGB32);
        sheet.fill(Qt::red);
        sheet.setPixel(16, 0, qRgb(0, 0, 255));
        sheet.save(scratch_.path("sheet.png"));
        const QImage art = QImage::fromData(imported(path, {.wantsArt = true}).art->bytes);
        // The second tile is flipped.
        QVERIFY(art.size() == QSize(96, 64) && art.pixel(16, 0) == qRgb(255, 0, 0) &&
                art.pixel(31, 0) == qRgb(0, 0, 255) && art.pixel(40, 8) == 0);

        const QString endless = scratch_.write(
            "endless.tmx",
            R"(<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16" infinite="1">
<tileset firstgid="1" tilewidth="16" tileheight="16" columns="2"><image source="sheet.png" width="32" height="16"/></tileset>
<layer name="Ground"><data encoding="csv"><chunk x="-16" y="0" width="2" height="1">1,2</chunk></data></layer></map>)");
        const std::optional<ImportedArt> far = imported(endless, {.wantsArt = true}).art;
        QVERIFY(far && far->position == (Vec2{-256, 0}) &&
                QImage::fromData(far->bytes).size() == QSize(32, 16));
    }

    void caromsOwnExportComesBackWhole() {
        exported(richLevel(), scratch_.path("own.tmx"));
        QVERIFY(guessed(scratch_.path("own.tmx"), {}).level == richLevel());
    }

    void theChoicesOfRelease1_1StillOpen() {
        const ImportPlan plan{{{"layer:Water", ImportRole::Zone}, {"value:Collisions/2", ImportRole::OneWay}},
                              6,
                              ImportPhysics::SideView,
                              true};
        QVERIFY(*readPlanFile(fixture("cave-choices.json")) == plan);
    }

    void theChoicesOfRelease1_2StillOpen() {
        const Result<ImportPlan> plan = readPlanFile(fixture("release-1.2-choices.json"));
        QVERIFY(plan && plan->start == (Vec2{40, 24}) && plan->character && plan->game == WadGame::Doom);
        QCOMPARE(planText(*plan), bytesOf(fixture("release-1.2-choices.json")));
        // A character has no place of its own, whatever its text says.
        QVERIFY(*parsePlan(planText(*plan).replace("[0, 0]", "[1, 0]")) == *plan);
    }

    void choicesAreReadBackOrRefusedByName() {
        const ImportPlan plan{{{"layer:a:\"b\"", ImportRole::OneWay}, {"value:墙/1", ImportRole::Key}},
                              7.5,
                              ImportPhysics::SideView,
                              false,
                              WadGame::Strife};
        QVERIFY(*parsePlan(planText(plan)) == plan &&
                *parsePlan("\xEF\xBB\xBF" +
                           planText(plan).replace("\n", "\r\n").replace("one-way", "One-Way")) == plan);
        for (const auto& [before, after, word] :
             {std::tuple("one-way", "ledge", "\"ledge\" is none of these: automatic"),
              {"layer:", "", "is none of these: layer"},
              {"radius", "radios", "\"radios\""},
              {"7.5", "-1", "out of the range"},
              {"\"radius\": 7.5", "\"character\": \"\"", "character: "},
              {"carom-import", "carom", "not a file of import choices"}})
            VERIFY_CONTAINS(
                QString::fromStdString(describe(parsePlan(planText(plan).replace(before, after)).error())),
                word);
    }

    void realGamesArriveReadyToPlay() {
        const QString games = qEnvironmentVariable("CAROM_SAMPLES") + "/games/";
        if (!QFile::exists(games))
            QSKIP("CAROM_SAMPLES names no folder of public samples.");
        const auto levelOf = [&](const char* name) {
            const Level level = guessed(games + name, {}).level;
            const CheckReport report = *checkLevel(level);
            const auto isFaulty = [](const Problem& problem) {
                return problem.kind == ProblemKind::Duplicate || problem.kind == ProblemKind::StartInWall;
            };
            return report.sealed == true && std::ranges::none_of(report.problems, isFaulty)
                       ? level
                       : Level{.player = Player{}};
        };
        QVERIFY(levelOf("battle-city/levels.ldtk").player->position == (Vec2{368, 560}));
        QVERIFY(levelOf("Quilly/map1.tmx").player->position == (Vec2{22.5, 279}));
        QVERIFY(levelOf("sticker-knight/sandbox.tmx").player->mode == PlayerMode::Platformer);
        const Level office = levelOf("SkyOffice/map.json");
        QVERIFY(std::ranges::count(office.layers, "ObjectsOnCollide", &Layer::name) == 1 &&
                std::ranges::none_of(office.walls, [&](const Wall& wall) {
                    return office.layers[wall.layer].name == "Objects";
                }));
        const Level blaze = levelOf("NuclearBlaze/world/0003-Level_3.ldtkl");
        QVERIFY(blaze.movers.size() == 1 && hasExit(blaze) &&
                std::ranges::count(blaze.walls, true, &Wall::oneWay) == 2);
    }
};

CAROM_TEST_SUITE(roles_test, RolesTest)
#include "roles_test.moc"
