#include "editor/designer.h"
#include "edits/groups.h"
#include "edits/linked_copies.h"

using namespace carom;
using namespace carom::editor;

class PrefabsTest : public QObject {
    Q_OBJECT
    /// A closet at (0, 0) to (128, 192), with a door in its right wall, a zone, and a lever for that door.
    static void drawCloset(Designer& designer) {
        Level level{.markers = {{.name = "lever",
                                 .position = {32, 32},
                                 .properties = {{"opens", std::string("mover:1")}},
                                 .type = "lever"}},
                    .movers = {{.walls = {4}, .slide = {0, -64}, .when = MoverTrigger::Touch, .id = 1}},
                    .zones = {{.points = {{16, 128}, {48, 128}, {48, 160}}, .teleport = Vec2{96, 160}}},
                    .types = {{.name = "lever", .fields = {{"opens", ValueKind::Reference, std::string()}}}}};
        const std::vector<Vec2> corners{{128, 0}, {0, 0}, {0, 192}, {128, 192}, {128, 96}, {128, 0}};
        for (std::size_t i = 1; i < corners.size(); ++i)
            level.walls.push_back({i, corners[i - 1], corners[i]});
        designer.load(level);
        designer.key(Qt::CTRL | Qt::Key_A);
        designer.key(Qt::CTRL | Qt::Key_P);
    }

    static void duplicateTo(Designer& designer, Vec2 shift) {
        designer.key(Qt::CTRL | Qt::Key_D);
        const Vec2 grip = designer.document().selectedBounds().centre();
        designer.drag(grip, grip + shift - Vec2{16, 16});
    }

    static void pickPrefab(Designer& designer, const QString& name) {
        designer.run("show-prefabs");
        auto* list = designer.control<QListWidget>("Prefabs");
        QTRY_VERIFY(!list->findItems(name, Qt::MatchExactly).empty());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->findItems(name, Qt::MatchExactly).back()).center());
    }

private slots:
    void aGroupIsPickedWholeAndEnteredByADoubleClick() {
        Designer designer;
        designer.load(roomLevel());
        designer.drawRoom({416, 0}, {512, 96});
        designer.key(Qt::Key_V);
        designer.click({464, 48});
        designer.key(Qt::CTRL | Qt::Key_G);
        designer.key(Qt::Key_Escape);
        designer.click({416, 48});
        QCOMPARE(designer.document().selection().count(), 4U);
        designer.doubleClick({416, 48});
        QVERIFY(designer.document().within() != 0 && designer.document().selection().count() == 1);
        designer.key(Qt::Key_M);
        designer.click({448, 32});
        QCOMPARE(designer.level().groups[0].markers.size(), 1U);
        for (int i = 0; i < 3; ++i)
            designer.key(Qt::Key_Escape);
        QVERIFY(designer.document().within() == 0 && designer.document().selection().count() == 5);
        designer.key(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        QVERIFY(designer.level().groups.empty() && designer.level().walls.size() == 8);
    }

    void eightPillarsTakeSevenGesturesAndOneEditChangesAll() {
        Designer designer;
        designer.resetView();
        designer.key(Qt::Key_O);
        designer.drag({64, 64}, {96, 64});
        designer.key(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
        designer.answer({"4", "2"});
        QVERIFY(designer.level().walls.size() == 8 * 24 && copiesOf(designer.level(), "prefab") == 8);
        const std::string before = designer.text();
        designer.key(Qt::Key_Escape);
        designer.click({448, 160});
        designer.drag({480, 192}, {468, 192});
        for (const Wall& wall : designer.level().walls) {
            const Group& copy = *designer.document().content().find<Group>(
                designer.document().content().groupOf({kindOf<Wall>(), wall.id}));
            QVERIFY(std::abs(distance(wall.from, copy.origin) - 20) < 1e-9);
        }
        QVERIFY(designer.isWatertight());
        designer.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(designer.text(), before);
    }

    void aTurnedAndMirroredCopyFollowsAndHasItsOwnDoor() {
        Designer designer;
        drawCloset(designer);
        duplicateTo(designer, {400, 96});
        designer.key(Qt::SHIFT | Qt::Key_H);
        designer.key(Qt::SHIFT | Qt::Key_R);
        const Transform copy = transformOf(designer.level().groups[1]);
        const Transform carry = transformOf(designer.level().groups[0]).inverse().then(copy);
        QVERIFY(copy.mirrors() && designer.hasWall({0, 0}, {128, 0}));

        designer.doubleClick({0, 96});
        designer.drag({0, 0}, {-32, -16});
        designer.click({32, 32});
        designer.key(Qt::Key_Right);
        designer.click({128, 144});
        designer.fill("Seconds", "2");
        designer.key(Qt::Key_L);
        designer.drag({64, 64}, {96, 64});
        designer.key(Qt::Key_V);
        designer.click({40, 136});
        designer.key(Qt::Key_Delete);

        const Level& level = designer.level();
        QVERIFY(level.walls.size() == 12 && level.zones.empty() &&
                level.markers[1].position == carry({48, 32}));
        for (const WallId id : level.groups[0].walls)
            QVERIFY(designer.hasWall(carry(designer.document().wall(id).from),
                                     carry(designer.document().wall(id).to)));
        QVERIFY(level.movers[1].seconds == 2 && level.movers[1].slide == carry.turned({0, -64}));
        QVERIFY(level.markers[1].properties == (Properties{{"opens", std::string("mover:2")}}));

        Level played = *parseLevel(designer.text());
        played.player = Player{{100, 144}};
        Game game(played);
        for (int step = 0; step < 30; ++step)
            game.step({{4, 0}});
        QVERIFY(game.situation().movers[0].progress > 0 && game.situation().movers[1].progress == 0);
    }

    void anUnlinkedCopyStaysAndACorridorUnlinksTheCopyThatItCuts() {
        Designer designer;
        drawCloset(designer);
        duplicateTo(designer, {256, 0});
        designer.key(Qt::CTRL | Qt::Key_D);
        QVERIFY(designer.hasWall({512, 0}, {640, 0}));
        designer.run("unlink");
        designer.key(Qt::Key_L);
        designer.drag({64, 0}, {64, -48});
        QCOMPARE(designer.level().walls.size(), 16U); // The copy's wall was not split.
        designer.key(Qt::Key_Q);
        designer.drag({320, 128}, {320, 320});
        QVERIFY(designer.window.noticeBar().text().contains("unlinked"));
        QVERIFY(copiesOf(designer.level(), "prefab") == 1 && designer.hasWall({0, 192}, {128, 192}));
    }

    void aWallJoinedToAnotherCopyStaysJoined() {
        Designer designer;
        drawCloset(designer);
        duplicateTo(designer, {256, 0});
        designer.key(Qt::Key_L);
        designer.drag({256, 192}, {256, 320});
        designer.key(Qt::Key_V);
        designer.doubleClick({0, 96});
        designer.drag({0, 192}, {-32, 208});
        QVERIFY(designer.hasWall({224, 208}, {256, 320}) && designer.wallsAt({224, 208}) == 3);
    }

    void aNestedPrefabFollowsEverywhereAndCannotHoldItself() {
        Designer designer;
        designer.resetView();
        designer.drawRoom({0, 0}, {64, 64});
        designer.key(Qt::CTRL | Qt::Key_A);
        designer.key(Qt::CTRL | Qt::Key_P);
        duplicateTo(designer, {128, 0});
        designer.key(Qt::CTRL | Qt::Key_A);
        designer.key(Qt::CTRL | Qt::Key_P);
        duplicateTo(designer, {0, 192});
        designer.key(Qt::CTRL | Qt::Key_C);
        designer.doubleClick({0, 32});
        designer.doubleClick({0, 32});
        designer.key(Qt::Key_K);
        QVERIFY(designer.level().walls.size() == 4 * 5 && designer.wallsAt({128, 224}) == 2 &&
                !checkGroups(designer.level()));
        const std::string before = designer.text();
        designer.key(Qt::CTRL | Qt::Key_Z);
        designer.key(Qt::CTRL | Qt::Key_V);
        QVERIFY(designer.window.noticeBar().text().contains("inside itself"));
        designer.key(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(designer.text(), before);
    }

    void copiesThatAreEditedDifferentlyAtOnceEndUpAlike() {
        Designer designer;
        drawCloset(designer);
        duplicateTo(designer, {256, 0});
        designer.document().select(selectionOf<Wall>({1, 7}));
        designer.key(Qt::Key_K);
        QVERIFY(designer.level().walls.size() == 12 && designer.wallsAt({320, 0}) == 2 &&
                designer.hasWall({256, 0}, {256, 192}));
    }

    void aPastedCopyThatIsOutOfDateGetsANameOfItsOwn() {
        Designer designer;
        drawCloset(designer);
        designer.key(Qt::CTRL | Qt::Key_C);
        designer.hover({400, 100});
        designer.key(Qt::CTRL | Qt::Key_V);
        QCOMPARE(copiesOf(designer.level(), "prefab"), 2U);
        designer.doubleClick({0, 96});
        designer.key(Qt::Key_K);
        designer.click({700, 500});
        designer.key(Qt::CTRL | Qt::Key_V);
        QCOMPARE(copiesOf(designer.level(), "prefab 2"), 1U);
    }

    void aPrefabIsKeptInTheFolderAndPlacedInAnotherLevel() {
        Designer designer;
        drawCloset(designer);
        designer.fill("Prefab", "a/<b>");
        designer.run("keep-prefab");
        writeFile(designer.path("prefabs/broken.carom"), "{");
        writeFile(designer.path("prefabs/plain.carom"), QByteArray::fromStdString(levelText(roomLevel())));
        designer.key(Qt::CTRL | Qt::Key_N);
        designer.resetView();
        pickPrefab(designer, "broken");
        QVERIFY(designer.window.noticeBar().text().contains("broken.carom"));
        pickPrefab(designer, "a__b_");
        designer.click({128, 128});
        designer.key(Qt::Key_R);
        designer.click({480, 128});
        QVERIFY(copiesOf(designer.level(), "a__b_") == 2 && designer.level().movers.size() == 2 &&
                designer.level().types.size() == 1);
        QVERIFY(designer.hasWall({64, 32}, {192, 32}) && designer.hasWall({576, 64}, {576, 192}));
        pickPrefab(designer, "plain");
        designer.click({320, 416});
        QVERIFY(copiesOf(designer.level(), "plain") == 1 && !designer.level().player &&
                parseLevel(designer.text()));
    }
};

CAROM_TEST_SUITE(prefabs_test, PrefabsTest)
#include "prefabs_test.moc"
