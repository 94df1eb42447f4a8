#include "editor/designer.h"

#include <QTreeView>

using namespace carom;
using namespace carom::editor;
using namespace std::string_literals;

class TypedThingsTest : public QObject {
    Q_OBJECT

    static Level withLever() {
        Level level = roomLevel();
        level.types = {{.name = "lever",
                        .fields = {{"opens", ValueKind::Reference},
                                   {"on", ValueKind::Flag, false},
                                   {"sound", ValueKind::Choice, "click"s, 0, 0, {"click", "clank"}},
                                   {"glow", ValueKind::Color, "#ffffff"s}}}};
        level.markers = {{.name = "a", .position = {64, 64}, .type = "lever"},
                         {.name = "<b>chest", .position = {256, 64}}};
        fillDefaults(level.markers[0].properties, level.types[0]);
        return level;
    }
    static Property::Value valueIn(const Designer& designer, std::size_t marker, const char* name) {
        const Property::Value* value = valueOf(designer.level().markers.at(marker).properties, name);
        return value ? *value : "none"s;
    }

private slots:
    void theReadyTypesJoinTheLevelOnlyWhenUsed() {
        Designer designer;
        designer.load(roomLevel());
        for (int type = 0; type < 4; ++type)
            designer.key(Qt::Key_X);
        designer.click({64, 64});
        designer.drag({256, 64}, {256, 120});
        const Level& level = designer.level();
        QVERIFY(level.types.size() == 1 && level.markers.at(1).enemy && level.markers[1].facing == -90);
        QVERIFY(valueIn(designer, 1, "health") == Property::Value(std::int64_t{100}));
        designer.key(Qt::SHIFT | Qt::Key_R);
        QCOMPARE(std::abs(level.markers[1].facing), 180);
        for (int i = 0; i < 3; ++i)
            designer.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(designer.text(), levelText(roomLevel()));
    }

    void aTypeIsDefinedPlacedAndChanged() {
        Designer designer;
        designer.load(roomLevel());
        designer.run("add-type");
        designer.type("dog");
        designer.choose("Plays as", "Enemy");
        QTest::mouseClick(designer.control<QToolButton>("Add a field"), Qt::LeftButton);
        designer.type("bite");
        designer.fill("Most", "9");
        designer.fill("Default", "10");
        designer.fill("Default", "3");
        designer.pickType("dog");
        designer.click({64, 64});
        designer.click({256, 64});
        designer.run("show-inspector");
        QCoreApplication::processEvents();
        designer.fill("bite", "12");
        designer.fill("bite", "8");
        QVERIFY(valueIn(designer, 0, "bite") == Property::Value(std::int64_t{3}) &&
                valueIn(designer, 1, "bite") == Property::Value(std::int64_t{8}));

        designer.run("edit-types");
        const std::string before = designer.text();
        designer.fill("Name", "wolf");
        QVERIFY(designer.level().markers[0].type == "wolf" && designer.level().markers[1].type == "wolf");
        designer.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(designer.text(), before);

        designer.fill("Most", "5");
        QVERIFY(valueIn(designer, 1, "bite") == Property::Value(std::int64_t{8}));
        QVERIFY(designer.window.noticeBar().text().contains("no longer suit"));
        QCOMPARE(designer.report().problems.at(0).kind, ProblemKind::BadValue);
        designer.choose("Kind", "Text");
        QVERIFY(valueIn(designer, 1, "bite") == Property::Value("8"s) && designer.report().problems.empty());
    }

    void thingsOfOnesOwnKeyTypeAreAlike() {
        for (const char* icon : {"", "key"}) {
            Level level = roomLevel();
            level.types = {{.name = "coin", .color = "#123456", .icon = icon, .role = TypeRole::Key}};
            level.movers = {{.walls = {2}, .when = MoverTrigger::Touch}};
            Designer designer;
            designer.load(level);
            designer.click({320, 60});
            designer.pickType("coin");
            designer.click({64, 64});
            designer.click({256, 64});
            const auto allAre = [&](const std::string& name) {
                const Level& now = designer.level();
                return now.markers.size() == 2 && now.movers[0].needs == name &&
                       std::ranges::all_of(now.markers, [&](const Marker& marker) {
                           return marker.name == name && marker.gives == name &&
                                  appearanceOf(marker, now.types.data(), Theme()).color == QColor("#123456");
                       });
            };
            QVERIFY(allAre("coin"));
            designer.run("edit-types");
            designer.fill("Name", "red gem");
            QVERIFY(allAre("red gem"));
        }
    }

    void aSmallPlayerTouchesWhatItRunsThrough() {
        Level level = roomLevel();
        level.player = Player{{32, 136}, 2};
        Designer designer;
        designer.load(level);
        designer.pickType("key");
        designer.click({64, 128});
        designer.pickType("switch");
        designer.click({112, 128});
        designer.key(Qt::Key_M);
        designer.click({160, 128});
        QTest::keyClick(designer.control<QCheckBox>("Exit"), Qt::Key_Space);
        designer.key(Qt::Key_F5);
        designer.hold(Qt::Key_Right, true);
        designer.play(60);
        const Situation& situation = designer.playtest().game().situation();
        QVERIFY(situation.keys.size() == 2 && situation.finished);
    }

    void aTouchRadiusIsShownDraggedTypedAndOutlivesItsType() {
        Designer designer;
        designer.load(roomLevel());
        designer.pickType("exit");
        designer.click({96, 64});
        designer.key(Qt::Key_V);
        const auto radius = [&] { return designer.level().markers.at(0).radius; };
        QCOMPARE(designer.control<QLineEdit>("Touch radius")->placeholderText(), "16");
        designer.drag({80, 64}, {56, 64});
        QCOMPARE(radius(), 40);
        designer.key(Qt::Key_Escape);
        const QPoint withinIt = designer.editor.canvas().camera().toScreen(Vec2{72, 72}).toPoint();
        QVERIFY(designer.picture().pixelColor(withinIt) != Theme().floor);
        designer.click({96, 64});
        designer.fill("Touch radius", " ");
        QVERIFY(!radius() && designer.picture().pixelColor(withinIt) == Theme().floor);
        designer.choose("Type", "None");
        QCOMPARE(radius(), 16);
        designer.key(Qt::CTRL | Qt::Key_Z);
        designer.run("edit-types");
        designer.document().edit({}, [](Draft& draft) { draft.removeType("exit"); });
        QCOMPARE(radius(), 16);
    }

    void eachKindOfFieldHasItsControl() {
        Designer designer;
        designer.load(withLever());
        designer.click({64, 64});
        QCoreApplication::processEvents();
        designer.fill("opens", "nothing like it");
        designer.fill("opens", "<b>chest");
        QTest::keyClick(designer.control<QCheckBox>("on"), Qt::Key_Space);
        designer.choose("sound", "clank");
        designer.fill("glow", "blue");
        designer.fill("glow", "#0000ff");
        QVERIFY(
            (designer.level().markers[0].properties ==
             Properties{{"opens", "marker:2"s}, {"on", true}, {"sound", "clank"s}, {"glow", "#0000ff"s}}));
        designer.choose("Type", "exit");
        QVERIFY(designer.level().markers[0].exit && designer.level().markers[0].properties.size() == 4);
    }

    void referencesFollowCopiesAndOutliveTheirTargets() {
        Level level = withLever();
        level.markers[1].id = 7;
        level.markers[0].properties[0].value = "marker:7"s;
        Designer designer;
        designer.load(level);
        designer.click({64, 64});
        designer.click({256, 64}, Qt::ShiftModifier);
        designer.key(Qt::CTRL | Qt::Key_C);
        designer.key(Qt::CTRL | Qt::Key_D);
        QVERIFY(valueIn(designer, 2, "opens") ==
                Property::Value(referenceTo({kindOf<Marker>(), designer.level().markers.at(3).id})));
        designer.click({600, 400});
        designer.click({256, 64});
        designer.key(Qt::Key_Delete);
        QCOMPARE(designer.report().problems.at(0).kind, ProblemKind::MissingReference);

        designer.key(Qt::CTRL | Qt::Key_N);
        designer.key(Qt::CTRL | Qt::Key_V);
        QVERIFY(designer.level().types == level.types &&
                valueIn(designer, 0, "opens") == Property::Value("marker:2"s));
    }

    void referencesFollowCopiesWhileTheirTypeIsMissing() {
        Level level = withLever();
        level.types.clear();
        level.markers[1].id = 7;
        level.markers[0].properties[0].value = "marker:7"s;
        Designer designer;
        designer.load(level);
        designer.click({64, 64});
        designer.click({256, 64}, Qt::ShiftModifier);
        designer.key(Qt::CTRL | Qt::Key_D);
        QVERIFY(valueIn(designer, 2, "opens") ==
                Property::Value(referenceTo({kindOf<Marker>(), designer.level().markers.at(3).id})));
    }

    void typesAreTakenFromAnotherLevelWithTheirImages() {
        Designer designer;
        Level library = withLever();
        library.types[0].fields[1].initial = true;
        library.types[0].image = "lever.png";
        writeFile(designer.path("types.carom"), QByteArray::fromStdString(levelText(library)));
        QImage image(4, 4, QImage::Format_RGB32);
        image.fill(Qt::magenta);
        QVERIFY(image.save(designer.path("lever.png")));
        designer.load(withLever());
        designer.expectFileDialog(designer.path("types.carom"));
        designer.run("take-types");
        QVERIFY(valueIn(designer, 0, "on") == Property::Value(true) &&
                designer.document().undoStack().count() == 1);
        QCOMPARE(
            designer.picture().pixelColor(designer.editor.canvas().camera().toScreen(Vec2{64, 64}).toPoint()),
            Qt::magenta);
        designer.expectFileDialog(designer.path("a.carom"));
        designer.run("save-as");
        QCOMPARE(loadLevel(designer.path("a.carom").toStdString())->types.at(0).image, "lever.png");
    }

    void thingsAreFoundByTheirWords() {
        Level level = withLever();
        level.walls[2].properties = {{"texture", "moss"s}};
        Designer designer;
        designer.load(level);
        const auto found = [&](const QString& words) {
            designer.document().select({});
            designer.key(Qt::CTRL | Qt::Key_F);
            designer.type(words);
            return designer.document().selection();
        };
        QVERIFY(found("LEVER click") == selectionOf<Marker>({1}));
        QVERIFY(found("moss") == selectionOf<Wall>({3}));
        QVERIFY(found("wall 2") == selectionOf<Wall>({2}));
        QVERIFY(found("moss lever").isEmpty());
        QCOMPARE(designer.control<QTreeView>("Things")->model()->rowCount(), 0);
    }

    void selectTheSameGoesByTypeOrElseBySettings() {
        Level level = withLever();
        level.markers.push_back({.name = "c", .position = {64, 200}, .type = "lever"});
        level.walls[0].bounce = level.walls[2].bounce = 0.5;
        Designer designer;
        designer.load(level);
        designer.click({64, 64});
        designer.click((level.walls[0].from + level.walls[0].to) / 2, Qt::ShiftModifier);
        designer.key(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
        Selection expected = selectionOf<Marker>({1, 3});
        expected.add(selectionOf<Wall>({1, 3}));
        QVERIFY(designer.document().selection() == expected);
    }
};

CAROM_TEST_SUITE(typed_things_test, TypedThingsTest)
#include "looks/looks.h"
#include "typed_things_test.moc"

#include <carom/types.h>
