#include "helpers.h"
#include "support/suite.h"

#include <carom/inspect.h>

#include <QImage>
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
        QCOMPARE(elements.count("line"), 7 + 2); // One wall is hidden, and two show their front.
        QCOMPARE(elements.count("circle"), 1 + 2 + 4);
        const QString name = QString::fromStdString(level.markers[0].name).remove('\r');
        QVERIFY(elements.contains("text:" + name) && elements.contains("title:" + name));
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

    void aPictureHasASensibleSizeAtAnyScale() {
        QCOMPARE(pngOf({.walls = {{1, {-1e7, 0}, {1e7, 0}}}}, true).size(), QSize(4096, 48));
        QCOMPARE(pngOf({.cellSize = 1e300, .walls = {{1, {0, 0}, {0, 2}}}}, true).size(), QSize(48, 560));
    }
};

CAROM_TEST_SUITE(exports_test, ExportsTest)
#include "exports_test.moc"
