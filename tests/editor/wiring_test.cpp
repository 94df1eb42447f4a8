#include "document/rule_text.h"
#include "editor/designer.h"
#include "edits/merging.h"
#include "edits/prefabs.h"
#include "edits/ready_made/ready_made.h"
#include "window/files/source_changes.h"

using namespace carom;
using namespace carom::editor;

class WiringTest : public QObject {
    Q_OBJECT

    /// With a lever at (64, 64), a gate at (256, 64) and a lift at (96, 192), whose ids are 1, 1 and 2.
    static Level workshop() {
        Level level = roomLevel();
        level.walls.insert(level.walls.end(), {{5, {256, 32}, {256, 96}}, {6, {48, 192}, {144, 192}}});
        level.markers = {{.name = "lever", .position = {64, 64}, .id = 1}};
        level.movers = {
            {.name = "gate", .walls = {5}, .slide = {0, 64}, .when = MoverTrigger::Touch, .id = 1},
            {.name = "lift", .walls = {6}, .slide = {0, -48}, .id = 2}};
        return level;
    }
    static Level wired() {
        Level level = workshop();
        level.markers[0].rules = {onTouch({{.kind = ActionKind::Open, .target = "mover:1"}})};
        return level;
    }
    static Level withRider() {
        Level level = workshop();
        level.movers[1].stops = {{32, -16}};
        level.markers.push_back({.name = "coin", .position = {128, 176}, .id = 2, .rides = "mover:2"});
        return level;
    }
    static std::string targetOf(const Marker& marker) { return marker.rules.at(0).then.at(0).target; }
    static std::string linkTo(const Mover& mover) { return referenceTo({kindOf<Mover>(), mover.id}); }
    static void selectLeverAndGate(Designer& designer) {
        designer.click({64, 64});
        designer.click({256, 48}, Qt::ShiftModifier);
    }
    /// Whether each lever opens the gate that lies 192 to one side of it.
    static bool eachOpensItsOwnGate(const Designer& designer, std::size_t levers) {
        const auto opensOwn = [&](const Marker& lever) {
            const ThingId id = referenceIn(targetOf(lever)).value_or(ThingRef()).id;
            const Mover* gate = designer.document().content().find<Mover>(id);
            return gate &&
                   std::abs(distance(segmentOf(designer.document().wall(gate->walls[0])), lever.position) -
                            192) < 1e-6;
        };
        return designer.level().markers.size() == levers &&
               std::ranges::all_of(designer.level().markers, opensOwn);
    }

private slots:
    void aWireDoesWhatSuitsThePair_data() {
        QTest::addColumn<QPoint>("target");
        QTest::addColumn<QString>("action");
        QTest::addRow("door") << QPoint(256, 64) << "open “gate”";
        QTest::addRow("lift") << QPoint(96, 192) << "open or close “lift”";
        QTest::addRow("enemy") << QPoint(272, 208) << "wake “guard”";
        QTest::addRow("danger") << QPoint(192, 48) << "hide “spikes”";
        QTest::addRow("reward") << QPoint(208, 208) << "show “gem”";
        QTest::addRow("wall") << QPoint(320, 128) << "hide “wall”";
    }

    void aWireDoesWhatSuitsThePair() {
        QFETCH(QPoint, target);
        QFETCH(QString, action);
        Level level = workshop();
        level.types = {spikesType()};
        level.markers.push_back({.name = "guard", .position = {272, 208}, .enemy = true});
        level.markers.push_back({.name = "gem", .position = {208, 208}, .gives = "gem"});
        level.zones = {
            {.name = "spikes", .points = {{176, 32}, {208, 32}, {208, 64}, {176, 64}}, .type = "spikes"}};
        Designer designer;
        designer.load(level);
        designer.pickType("Wire");
        designer.drag({64, 64}, {1.0 * target.x(), 1.0 * target.y()});
        const Level& now = designer.level();
        QCOMPARE(sentenceOf(designer.document().content(), now.markers[0].rules.at(0)),
                 "When the player touches this, " + action + '.');
        QVERIFY(now.markers[0].radius > 0);
        QCOMPARE(now.movers[0].when == MoverTrigger::Rule, action.contains("gate"));
        QCOMPARE(now.markers[2].hidden, action.contains("gem"));
        designer.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(designer.holds(level));
    }

    void aWireMakesARiderAndAnExitThatWantsAKey() {
        Level level = workshop();
        level.markers[0].gives = "gem";
        level.markers.push_back({.position = {208, 208}, .exit = true});
        Designer designer;
        designer.load(level);
        designer.run("wire");
        designer.drag({96, 192}, {64, 64});
        designer.drag({64, 64}, {208, 208});
        const std::vector<Marker>& markers = designer.level().markers;
        QVERIFY(markers[0].rides == "mover:2" && !markers[1].exit);
        QCOMPARE(sentenceOf(designer.document().content(), markers[1].rules.at(0)),
                 "When the player touches this and “gem” is at least 1, win the level.");
    }

    void aBrokenLinkIsDrawnAndAWireMendsIt() {
        Designer designer;
        designer.load(wired());
        const auto looseEnd = [&] {
            const QPoint lever = designer.editor.canvas().camera().toScreen(Vec2{64, 64}).toPoint();
            return designer.picture().copy(QRect(lever + QPoint(24, -44), QSize(20, 20)));
        };
        const QImage whole = looseEnd();
        designer.click({256, 48});
        designer.key(Qt::Key_Delete);
        QVERIFY(looseEnd() != whole);
        QVERIFY(sentenceOf(designer.document().content(), designer.level().markers[0].rules[0])
                    .endsWith("open (missing)."));
        designer.run("wire");
        designer.drag({64, 64}, {96, 192});
        QVERIFY(designer.level().markers[0].rules[0].then.size() == 1 &&
                targetOf(designer.level().markers[0]) == "mover:2");
    }

    void copiesAreWiredToEachOther() {
        Designer designer;
        designer.load(wired());
        selectLeverAndGate(designer);
        designer.key(Qt::CTRL | Qt::Key_C);
        designer.key(Qt::CTRL | Qt::Key_D);
        designer.run("mirror-x");
        QVERIFY(eachOpensItsOwnGate(designer, 2));
        designer.hover({500, 400});
        designer.key(Qt::CTRL | Qt::Key_V);
        QVERIFY(eachOpensItsOwnGate(designer, 3));
        designer.run("array");
        designer.key(Qt::Key_Return);
        QVERIFY(designer.level().markers.size() > 3 &&
                eachOpensItsOwnGate(designer, designer.level().markers.size()));
        designer.key(Qt::CTRL | Qt::Key_N);
        designer.key(Qt::CTRL | Qt::Key_V);
        QVERIFY(eachOpensItsOwnGate(designer, 1));
    }

    void oneEndThatIsCopiedOrCutKeepsItsLinkOnlyInItsOwnLevel() {
        Designer designer;
        designer.load(wired());
        designer.click({256, 48});
        designer.key(Qt::CTRL | Qt::Key_X);
        designer.run("paste-in-place");
        QVERIFY(eachOpensItsOwnGate(designer, 1));
        designer.click({64, 64});
        designer.key(Qt::CTRL | Qt::Key_C);
        designer.run("paste-in-place");
        QVERIFY(eachOpensItsOwnGate(designer, 2));
        designer.key(Qt::CTRL | Qt::Key_N);
        designer.load(workshop());
        designer.run("paste-in-place");
        QCOMPARE(targetOf(designer.level().markers.at(1)), missingTarget);
    }

    void aWireInsideAPrefabIsRepeatedInEachCopy() {
        Designer designer;
        designer.load(workshop());
        selectLeverAndGate(designer);
        designer.run("make-prefab");
        designer.editor.canvas().setFocus();
        designer.key(Qt::CTRL | Qt::Key_D);
        designer.drag({80, 80}, {400, 400});
        designer.run("wire");
        designer.drag({64, 64}, {256, 64});
        designer.drag({256, 64}, {64, 64});
        QVERIFY(eachOpensItsOwnGate(designer, 2));
        QCOMPARE(designer.level().movers.back().rules.at(0).then.at(0).target,
                 referenceTo({kindOf<Marker>(), designer.level().markers[1].id}));
        Level again = prefabOf(designer.document().content(), designer.level().groups.back());
        keepPrefabsApart(again, designer.document().content());
        QCOMPARE(again.groups.at(0).prefab, designer.level().groups[0].prefab);
    }

    void aDrainTakesItsTypeAndItsThreeBallsAlong() {
        Designer designer;
        designer.load(roomLevel());
        designer.run("drain");
        designer.click({64, 64});
        const Level source = designer.level();
        designer.key(Qt::CTRL | Qt::Key_C);
        designer.key(Qt::CTRL | Qt::Key_N);
        designer.key(Qt::CTRL | Qt::Key_V);
        designer.key(Qt::CTRL | Qt::Key_V);
        QVERIFY(source.rules.size() == 2 && designer.level().rules == source.rules &&
                designer.level().types == source.types);
    }

    void aMoverTakesItsRidersAndItsStopsAlong() {
        Designer designer;
        designer.load(withRider());
        const Level& level = designer.level();
        designer.drag({64, 192}, {64, 224});
        QCOMPARE(level.markers[1].position, (Vec2{128, 208}));
        designer.run("mirror-x");
        QVERIFY(level.markers[1].position == (Vec2{64, 208}) && level.movers[1].stops[0] == (Vec2{-32, -16}));
        designer.key(Qt::CTRL | Qt::Key_D);
        QCOMPARE(level.markers.at(2).rides, linkTo(level.movers.at(2)));
        designer.key(Qt::CTRL | Qt::Key_Z);
        designer.key(Qt::CTRL | Qt::Key_X);
        QCOMPARE(level.markers.size(), 1U);
        designer.key(Qt::CTRL | Qt::Key_Z);
        designer.key(Qt::Key_Delete);
        QVERIFY(level.movers.size() == 1 && level.markers.at(1).rides.empty());
    }

    void linksOutliveAnImportThatChangesEitherEnd() {
        for (const bool isDesigners : {false, true}) {
            const Level before = isDesigners ? workshop() : wired();
            Level open = before;
            if (isDesigners)
                open.markers.push_back(wired().markers[0]);
            open.markers.back().id = 9;
            Level after = before;
            after.walls[4].to.y = 112;
            after.rules = {{.then = {{.kind = ActionKind::Hide, .target = "mover:2"}}}};
            Designer designer;
            designer.load(open);
            designer.document().edit({}, [&](Draft& draft) { followSourceChanges(draft, before, after, 0); });
            const Level& level = designer.level();
            QVERIFY(level.movers.size() == 2 && level.movers[1].name == "gate");
            QCOMPARE(level.markers.size(), open.markers.size());
            QCOMPARE(targetOf(level.markers.back()), linkTo(level.movers[1]));
            QCOMPARE(level.rules.at(0).then.at(0).target, linkTo(level.movers[0]));
        }
    }
};

CAROM_TEST_SUITE(wiring_test, WiringTest)
#include "wiring_test.moc"
