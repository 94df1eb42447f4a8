#include "helpers.h"
#include "support/suite.h"

#include <carom/level.h>

#include <QImage>

using namespace carom;
using namespace carom::testing;

class VttTest : public QObject {
    Q_OBJECT

    /// Whichever way each runs.
    static QString linesOf(Level level) {
        for (Wall& wall : level.walls) {
            if (std::pair(wall.to.x, wall.to.y) < std::pair(wall.from.x, wall.from.y))
                std::swap(wall.from, wall.to);
        }
        return wallsText(level);
    }

private slots:
    void wallsAndDoorsComeIn() {
        const Level level = imported(fixture("hut.dd2vtt")).level;
        QCOMPARE(
            wallsText(level),
            sortedWalls(
                "150,50>100,50 100,50>100,150 100,150>300,150 300,150>300,50 300,50>200,50 250,100>275,125 150,50>200,50"));
        QVERIFY(level.movers.size() == 1 && isDoor(level.movers[0]) &&
                std::abs(level.movers[0].slide.x) == 50 && level.player);
    }

    void wallsDoorsAndTheImageGoOutAndComeBack() {
        const Scratch scratch;
        Level level = imported(fixture("hut.dd2vtt")).level;
        QImage picture(100, 50, QImage::Format_RGB32);
        picture.fill(Qt::green);
        picture.save(scratch.path("floor.png"));
        level.notes.reference = {"floor.png", {100, 50}, 2};
        exported(level, scratch.path("out.uvtt"));
        const Imported back = imported(scratch.path("out.uvtt"));
        QCOMPARE(linesOf(back.level), linesOf(level));
        const QImage art = QImage::fromData(back.art->bytes);
        QVERIFY(back.level.movers.size() == 1 && back.art->position == (Vec2{100, 50}) &&
                back.art->scale == 1 && back.art->suffix == "png");
        QVERIFY(art.size() == QSize(200, 100) && art.pixel(100, 50) == qRgb(0, 255, 0));
    }

    void aPortalThatIsNotClosedIsAWindowBothWays() {
        const Scratch scratch;
        const Level level =
            imported(scratch.edit("hut.dd2vtt", "\"closed\": true", "\"closed\": false")).level;
        exported(level, scratch.path("out.uvtt"));
        VERIFY_CONTAINS(bytesOf(scratch.path("out.uvtt")), "\"closed\": false");
        for (const Level& one : {level, imported(scratch.path("out.uvtt")).level}) {
            QVERIFY(one.movers.empty() && one.walls.size() == 7);
            QCOMPARE(std::ranges::count(one.walls, Names{"sight"}, &Wall::passes), 1);
        }
    }

    void theImageOfAnOrdinaryLargeMapIsReadAndExportedAsItIs() {
        const Scratch scratch;
        QImage picture(35 * 256, 20 * 256, QImage::Format_Mono);
        picture.fill(0);
        picture.save(scratch.path("floor.png"));
        Level level{.properties = {{"pixels_per_grid", 256}}};
        level.notes.reference = {"floor.png", {}, 1};
        exported(level, scratch.path("out.uvtt"));
        const ImportedArt art = imported(scratch.path("out.uvtt")).art.value();
        QVERIFY(art.bytes == bytesOf(scratch.path("floor.png")) && art.scale == 1);
    }

    void faultsAreNamedWithTheirPlace() {
        const auto refusalAfter = [](const char* before, const char* after) {
            return refusalOf(Scratch().edit("hut.dd2vtt", before, after));
        };
        VERIFY_CONTAINS(refusalAfter("5.5", "\"far\""), "objects_line_of_sight[0][1].x");
        VERIFY_CONTAINS(refusalAfter("5.5", "1e9"), "objects_line_of_sight[0][1]");
        VERIFY_CONTAINS(refusalAfter("\": 50", "\": 0"), "pixels_per_grid");
        VERIFY_CONTAINS(refusalAfter("resolution", "other"), "not a Universal VTT map");
        QCOMPARE(imported(Scratch().edit("hut.dd2vtt", "\"image\": \"", "\"image\": \"AAAA")).notes.last(),
                 "The map's image cannot be read.");
    }
};

CAROM_TEST_SUITE(vtt_test, VttTest)
#include "vtt_test.moc"
