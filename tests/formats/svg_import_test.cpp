#include "helpers.h"
#include "support/suite.h"

#include <carom/checks.h>
#include <carom/geometry.h>

#include <numbers>

using namespace carom;
using namespace carom::testing;

class SvgImportTest : public QObject {
    Q_OBJECT

    QString fileOf(const QByteArray& content) const {
        return scratch_.write("a.svg",
                              "<svg xmlns='http://www.w3.org/2000/svg' width='9cm' viewBox='0 0 400 400'>\n" +
                                  content + "</svg>");
    }
    QString wallsOf(const QByteArray& content) const { return wallsText(imported(fileOf(content)).level); }

    Scratch scratch_;

private slots:
    void straightShapesAreExact_data() {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("walls");
        const auto row = [](const char* content, const char* walls) {
            QTest::newRow(content) << content << walls;
        };
        row("<path d='m1 1 2,0v2H1Zl0-1'/>", "1,1>3,1 3,1>3,3 3,3>1,3 1,3>1,1 1,1>1,0");
        row("<path d='M.5.5L1e1-.5+3 4'/>", "0.5,0.5>10,-0.5 10,-0.5>3,4");
        row("<polygon points='0,0 4,0 0,3'/><polyline points='9 9 8 8'/>", "0,0>4,0 4,0>0,3 0,3>0,0 9,9>8,8");
        row("<rect x='50%' width='1in' height='2px'/>", "200,0>296,0 296,0>296,2 296,2>200,2 200,2>200,0");
        row("<g transform='translate(10) scale(2,3)'><line x2='1' y2='1' transform='rotate(90,1,1)'/></g>",
            "14,0>12,3");
        row("<line x2='1' transform='matrix(0 1 1 0 5 5)'/>", "5,5>5,6");
        row("<defs><line id='l' x2='1'/></defs><use href='#l' x='2' transform='scale(2)'/>", "4,0>6,0");
        row("<symbol id='s' viewBox='0 0 1 1'><line x2='1'/></symbol><use href='#s' width='40' height='20'/>",
            "10,0>30,0");
        row("<style>/*{*/ .a, g #b{display:none} line.c{display:inline}</style><line class='x a' x2='1'/><line class='a c' x2='2'/>"
            "<g><line id='b' x2='3'/></g>",
            "0,0>2,0");
        row("<g style='fill:red; display : none'><line x2='1' display='inline'/></g>"
            "<g visibility='hidden'><line x2='2'/><line x2='3' visibility='visible'/></g>",
            "0,0>3,0");
        row("<clipPath><rect width='1' height='1'/></clipPath><mask><line x2='1'/></mask><text>a</text>", "");
    }
    void straightShapesAreExact() {
        QFETCH(QString, content);
        QFETCH(QString, walls);
        QCOMPARE(wallsOf(content.toUtf8()), sortedWalls(walls));
    }

    void curvesAreSmoothAndWithinTheirTolerance() {
        for (
            const char* circle :
            {"<circle r='100'/>", "<ellipse rx='10' ry='50' transform='scale(10 2)'/>",
             "<rect x='-100' y='-100' width='200' height='200' rx='900'/>",
             "<path d='M100 0A100 100 0 1 1 0-100A100 100 0 0 1 100 0'/>",
             "<path d='M100 0A1 1 30 00-100 0a1 1 0 10200 0z'/>",
             "<path d='M100 0C100 55.23 55.23 100 0 100S-100 55.23-100 0s44.77-100 100-100 100 44.77 100 100'/>"}) {
            const Level level = imported(fileOf(circle)).level;
            QVERIFY2(std::abs(totalLength(level) - 200 * std::numbers::pi) < 0.3 && level.walls.size() < 130,
                     circle);
            for (const Wall& wall : level.walls)
                QVERIFY2(wall.smooth && std::abs(length(wall.from) - 100) < 0.03 &&
                             length(wall.from + wall.to) / 2 > 99.9,
                         circle);
        }
        const Box waves = boundsOf(imported(fileOf("<path d='M0 0Q50 100 100 0t100 0'/>")).level.walls);
        QVERIFY(std::abs(waves.min.y + 50) < 0.1 && std::abs(waves.max.y - 50) < 0.1 && waves.max.x == 200);
    }

    void layersAndLabelsGiveRoles() {
        const Level plain = imported(fixture("course.svg")).level;
        QVERIFY(plain.layers.size() == 2 && plain.layers[1].name == "Rails" && !plain.player);
        const Level level = imported(fixture("course.svg"), {.plan = ImportPlan()}).level;
        QVERIFY(level.layers.size() == 1 && distance(level.player->position, {50, 90}) < 1e-9 &&
                level.player->radius == 6);
        QVERIFY(checkLevel(level)->finishable == true);
    }

    void illustratorsEntitiesAreRead() {
        QCOMPARE(
            wallsText(
                imported(
                    scratch_.write(
                        "old.svg",
                        "<!DOCTYPE svg [<!ENTITY ns 'http://www.w3.org/2000/svg'>]><svg xmlns='&ns;'><line x2='1'/></svg>"))
                    .level),
            "0,0>1,0");
    }

    void faultsAreNamedWithTheirPlace() {
        VERIFY_CONTAINS(refusalOf(fileOf("<path d='M0 0L1 x'/>")),
                        "a.svg:2: The attribute \"d\" cannot be read from character 8");
        VERIFY_CONTAINS(refusalOf(fileOf("<path d='L1 1'/>")), "from character 1");
        VERIFY_CONTAINS(refusalOf(fileOf("<line transform='spin(1)'/>")), "\"transform\"");
        VERIFY_CONTAINS(refusalOf(fileOf("<line x2='1e9'/>")), "beyond the limit");
        VERIFY_CONTAINS(refusalOf(fileOf("<g id='g'><use href='#g'/></g>")), "includes itself");
        VERIFY_CONTAINS(refusalOf(scratch_.write("a.svg", "<html/>")), "not an SVG");
        QByteArray doubling = "<g id='0'/>";
        for (int depth = 0; depth < 40; ++depth)
            doubling += QString("<g id='%1'><use href='#%2'/><use href='#%2'/></g>")
                            .arg(depth + 1)
                            .arg(depth)
                            .toUtf8();
        VERIFY_CONTAINS(refusalOf(fileOf(doubling)), "repeats more elements");
    }
};

CAROM_TEST_SUITE(svg_import_test, SvgImportTest)
#include "svg_import_test.moc"
