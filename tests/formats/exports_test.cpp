#include "helpers.h"
#include "looks/theme.h"
#include "support/generated.h"
#include "support/suite.h"

#include <carom/inspect.h>

#include <QImage>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

using namespace carom;
using namespace carom::testing;

class ExportsTest : public QObject {
    Q_OBJECT

    /// Lists each element as its name and, for a title or a text, a colon and its text.
    QStringList svgElementsOf(const Level& level, bool overlay) const {
        exported(level, scratch_.path("a.svg"), {.overlay = overlay});
        QXmlStreamReader xml(bytesOf(scratch_.path("a.svg")));
        QStringList elements;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"defs") {
                xml.skipCurrentElement();
                continue;
            }
            elements << xml.name().toString();
            if (elements.last() == "title" || elements.last() == "text")
                elements.last() += ':' + xml.readElementText();
        }
        return xml.hasError() ? QStringList() : elements;
    }

    QImage pngOf(const Level& level, bool overlay) const {
        exported(level, scratch_.path("a.png"), {.overlay = overlay});
        return QImage(scratch_.path("a.png"));
    }

    Scratch scratch_;

private slots:
    void csvHasOneWallARowAndNoFormulas() {
        const Level level{.layers = {{"Walls"}, {"=A1"}, {"a,\"b\"\nc"}, {" @x"}},
                          .walls = {{1, {-1, 0.1}, {2, 3}},
                                    {2, {}, {}, 0.5, true, 1, {{"=k", "=v"}, {"n", 2}}},
                                    {3, {}, {}, 1, false, 2},
                                    {4, {}, {}, 1, false, 3}}};
        exported(level, scratch_.path("a.csv"));
        QCOMPARE(bytesOf(scratch_.path("a.csv")),
                 "id,x1,y1,x2,y2,layer,oneWay,bounce,properties\r\n"
                 "1,-1,0.1,2,3,Walls,false,1,\r\n"
                 "2,0,0,0,0,'=A1,true,0.5,\"{\"\"=k\"\": \"\"=v\"\", \"\"n\"\": 2}\"\r\n"
                 "3,0,0,0,0,\"a,\"\"b\"\"\nc\",false,1,\r\n"
                 "4,0,0,0,0,' @x,false,1,\r\n");
    }

    void godotMetadataIsInBothSpellings() {
        exported(richLevel(), scratch_.path("a.tscn"));
        const QString scene = bytesOf(scratch_.path("a.tscn"));
        for (const QString& node : scene.split("\n[node ").mid(1)) {
            QStringList entries;
            for (const auto& line : QRegularExpression("\nmetadata/(\\w+) = (.*)").globalMatch(node))
                entries << '"' + line.captured(1) + "\": " + line.captured(2);
            QCOMPARE(QRegularExpression("\n__meta__ = { (.*) }").match(node).captured(1), entries.join(", "));
        }
        VERIFY_CONTAINS(scene, "\nmetadata/id = 20\nmetadata/bounce = 0.5\nmetadata/properties = { ");
    }

    void svgShowsVisibleWallsAndKeepsNamesAsText() {
        const Level level = richLevel();
        const QStringList elements = svgElementsOf(level, false);
        QCOMPARE(elements.count("line"), 7 + 2); // One wall is hidden, and two are one-way.
        QCOMPARE(elements.count("circle"), 1 + 2);
        QCOMPARE(elements.count("use"), 4); // The markers.
        const QString name = QString::fromStdString(level.markers[0].name).remove('\r');
        QVERIFY(elements.filter("text:=1+1 \"<a href='x'>&amp; ]]>").size() == 1 &&
                elements.contains("title:" + name));
    }

    void theSvgOverlayHasTheGridsOwnCells() {
        const Level level = richLevel();
        QCOMPARE(svgElementsOf(level, true).count("rect") - svgElementsOf(level, false).count("rect"),
                 static_cast<qsizetype>(statsOf(World(level)).occupiedCells));
    }

    void pngShowsWallsAndShadesOnlyOccupiedCells() {
        const Level level{.cellSize = 64,
                          .layers = {{"Walls", "#ff0000"}},
                          .walls = {{1, {0, 0}, {640, 0}}, {2, {0, 0}, {0, 480}}}};
        const QImage plain = pngOf(level, false);
        const QImage shaded = pngOf(level, true);
        const QPoint origin(24, 24);
        QCOMPARE(plain.size(), QSize(640 + 48, 480 + 48));
        QCOMPARE(plain.pixelColor(origin + QPoint(300, 0)), QColor(Qt::red));
        const auto blueAt = [&](const QImage& image, int x, int y) {
            return qBlue(image.pixel(origin + QPoint(x, y)));
        };
        QCOMPARE(blueAt(shaded, 300, 300), blueAt(plain, 300, 300));
        QVERIFY(blueAt(shaded, 300, 30) > blueAt(plain, 300, 30));
        QVERIFY(blueAt(shaded, 30, 30) > blueAt(shaded, 300, 30));
    }

    void bothMapsFillTheGroundAndShowIconsAlike() {
        Level level{.markers = {{.name = "red key", .position = {400, 300}, .gives = "red"}}};
        generated::addRoom(level.walls, {{0, 0}, {640, 480}});
        generated::addRoom(level.walls, {{64, 64}, {128, 128}});
        exported(level, scratch_.path("a.svg"));
        QImage drawn(688, 528, QImage::Format_ARGB32);
        QPainter painter(&drawn);
        QSvgRenderer(scratch_.path("a.svg")).render(&painter);
        for (const QImage& map : {pngOf(level, false), drawn.copy()}) {
            QCOMPARE(map.pixelColor(8, 8), Theme().background);
            QCOMPARE(map.pixelColor(300, 100), Theme().floor);
            QCOMPARE(map.pixelColor(120, 120), Theme().solid);
            const QColor shaft = map.pixelColor(24 + 403, 24 + 300);
            QVERIFY(shaft.red() > 2 * shaft.blue());
        }
    }

    void labelsOnAMapKeepApart() {
        Level level{.walls = {{1, {0, 0}, {640, 480}}}};
        for (int i = 0; i < 4; ++i)
            level.markers.push_back({"treasure", {500, 100.0 + i}});
        exported(level, scratch_.path("a.svg"));
        QList<QRectF> places;
        for (QXmlStreamReader xml(bytesOf(scratch_.path("a.svg"))); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() != u"text")
                continue;
            const QRectF place(xml.attributes().value("x").toDouble() - 27,
                               xml.attributes().value("y").toDouble() - 11, 54, 14);
            QVERIFY(!place.contains(500, 100) && std::ranges::none_of(places, [&](const QRectF& other) {
                return other.intersects(place);
            }));
            places << place;
        }
        QCOMPARE(places.size(), 4);
    }

    void aPictureHasASensibleSizeAtAnyScale() {
        QCOMPARE(pngOf({.walls = {{1, {-1e7, 0}, {1e7, 0}}}}, true).size(), QSize(4096, 48));
        QCOMPARE(pngOf({.cellSize = 1e300, .walls = {{1, {0, 0}, {0, 2}}}}, true).size(), QSize(48, 560));
    }
};

CAROM_TEST_SUITE(exports_test, ExportsTest)
#include "exports_test.moc"
