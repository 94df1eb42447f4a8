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
        return scratch_.write(
            "a.svg",
            "<svg xmlns='http://www.w3.org/2000/svg' width='9cm' viewBox='0 0 400 400' fill='none' stroke='red'>\n" +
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
        // What draws nothing.
        row("<rect width='9' height='9' stroke='none'/><line x2='1' style='stroke:none;fill:red'/>"
            "<g opacity='0'><line x2='2'/></g><line x2='3' stroke-width='0'/><line x2='4' stroke='rgba(1,2,3,0)'/>"
            "<g stroke-opacity='0.0'><line x2='5'/><line x2='6' stroke-opacity='.5'/></g>",
            "0,0>6,0");
        row("<style>@media print{line{stroke:none}.a{stroke:none}} svg>line{stroke:none!important}</style>"
            "<line x2='1' style='stroke:red'/><g><line class='a' x2='2'/></g>",
            "0,0>2,0");
        row("<g stroke='none'><line x2='1' stroke='inherit'/><line x2='2' stroke='#1230'/><line x2='3' stroke='#123400'/></g>",
            "0,0>3,0");
        // What is filled is closed.
        row("<path d='M0 0H4V3' fill='red'/><polyline points='9 9 8 8 7 7' fill='red'/>",
            "0,0>4,0 4,0>4,3 4,3>0,0 9,9>8,8 8,8>7,7");
        // A style's transform, in place of the attribute.
        row("<line x2='1' transform='scale(9)' style='transform:translateY(1in) rotate(.25turn)'/>",
            "0,96>0,97");
        row("<style>.a{transform:translate(50%,2px) scaleX(2)}</style><g class='a'><line x2='1'/></g>",
            "200,2>202,2");
        row("<line x2='1' transform='rotate(180)' transform-origin='center top'/>", "400,0>399,0");
        row("<g style='transform-box:fill-box;transform-origin:50% 50%;transform:scale(2)'>"
            "<line x1='10' x2='20' y1='4' y2='6'/></g>",
            "5,3>25,7");
        row("<line x2='10vw' y2='1REM'/>", "0,0>40,16");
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
        QCOMPARE(imported(fixture("course.svg")).choices.layers, (QStringList{"Background", "Rails"}));
        const Level level = imported(fixture("course.svg")).level;
        QVERIFY(level.layers.size() == 1 && distance(level.player->position, {50, 90}) < 1e-9 &&
                level.player->radius == 6);
        QVERIFY(checkLevel(level)->finishable == true);
    }

    void framesSwitchesAndSublayersHideNoLayer_data() {
        QTest::addColumn<QString>("drawing");
        QTest::newRow("Figma")
            << "<g id='Level 1'><rect width='400' height='400' fill='white' stroke='none'/>"
               "<g id='Background'>@</g><g id='Walls'>#</g>$</g>";
        QTest::newRow("Illustrator")
            << "<switch><foreignObject requiredExtensions='x'/><g><g id='Background'>@</g>"
               "<g id='Walls'>#</g>$</g></switch>";
        QTest::newRow("sublayers")
            << "<g id='Layer_1'><g id='Back_x5F_ground_1_'><g id='Trees'>@</g></g>#</g><g id='Layer_2'>$</g>";
        QTest::newRow("Affinity") << "<rect id='Artboard1' width='400' height='400' stroke='none'/>"
                                     "<g xmlns:serif='s' id='x1' serif:id='Deco'>@</g>#$";
        QTest::newRow("Inkscape")
            << "<g groupmode='layer' label='Background'><g groupmode='layer' label='Trees'>@</g></g>"
               "<g groupmode='layer' label='Main'><g label='Shadows'>@</g>#$</g>";
    }
    void framesSwitchesAndSublayersHideNoLayer() {
        QFETCH(QString, drawing);
        drawing.replace('@', "<circle cx='200' cy='90' r='30'/>")
            .replace('#', "<rect x='50' y='50' width='300' height='200'/>");
        drawing.replace('$',
                        "<rect id='Player_x5F_start' x='90' y='90' width='20' height='20' stroke='none'/>");
        const Level level = imported(fileOf(drawing.toUtf8())).level;
        QVERIFY(level.walls.size() == 4 && level.player->position == (Vec2{100, 100}));
    }

    void aCompressedDrawingInAWindowsUnitsIsRead() {
        const QByteArray text =
            "<svg width='100vw' height='100vh' viewBox='0 0 9 9'><path d='M0 0H4V3'/></svg>";
        QCOMPARE(imported(scratch_.write("a.svg", text)).level.walls.size(), 3U);
        QVERIFY(imported(fixture("corner.svgz")).level == imported(scratch_.path("a.svg")).level);
        VERIFY_CONTAINS(refusalOf(scratch_.write("a.svgz", bytesOf(fixture("corner.svgz")).chopped(20))),
                        "cut off");
    }

    void illustratorsEntitiesAreRead() {
        QCOMPARE(
            wallsText(
                imported(
                    scratch_.write(
                        "old.svg",
                        "<!DOCTYPE svg [<!ENTITY ns 'http://www.w3.org/2000/svg'>]><svg xmlns='&ns;'><line x2='1' stroke='red'/></svg>"))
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
