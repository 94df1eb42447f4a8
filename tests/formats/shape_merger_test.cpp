#include "formats/merging/shape_merger.h"
#include "helpers.h"
#include "support/suite.h"

#include <random>

using namespace carom;
using namespace carom::testing;

class ShapeMergerTest : public QObject {
    Q_OBJECT

    /// Boxes, diamonds and slopes on a lattice, so that sides touch, lie on each other and cross.
    static std::vector<StyledEdge> mergedPile(unsigned seed, double window) {
        const std::vector<std::vector<Vec2>> forms{{{0, 0}, {12, 0}, {12, 12}, {0, 12}},
                                                   {{0, 0}, {40, 0}, {40, 4}, {0, 4}},
                                                   {{12, 0}, {24, 4}, {12, 8}, {0, 4}},
                                                   {{0, 0}, {16, 12}, {0, 12}}};
        std::mt19937 random(seed);
        LevelBuilder builder(limits::walls);
        Pace pace;
        ShapeMerger merger({window, window}, builder, pace, [](std::uint32_t a, std::uint32_t b) {
            return a == b ? std::optional(a) : std::nullopt;
        });
        for (double y = -60; y < 60; y += 4) {
            merger.mergeAbove(y);
            for (double x = -60; x < 60; x += 4) {
                if (random() % 8 != 0)
                    continue;
                Loop loop;
                std::ranges::transform(forms[random() % forms.size()], std::back_inserter(loop), toFixed);
                merger.add(loop, toFixed({x, y}), seed % 2 == 0 ? 0 : random() % 3);
            }
        }
        return merger.finish();
    }

    /// Tile 5 is a square that sticks out of its cell.
    static QByteArray tileMapOf(int columns, int rows, const std::function<int(int, int)>& tileAt) {
        QByteArray cells;
        for (int i = 0; i < columns * rows; ++i)
            cells += QByteArray::number(tileAt(i % columns, i / columns)) + ',';
        return tmxAround("<tileset firstgid='5' tilewidth='16' tileheight='16'><tile id='0'><objectgroup>"
                         "<object x='-16' y='-16' width='32' height='32'/></objectgroup></tile></tileset>"
                         "<layer name='T' width='" +
                         QByteArray::number(columns) + "' height='" + QByteArray::number(rows) +
                         "'><data encoding='csv'>" + cells + "</data></layer>");
    }

    Scratch scratch_;

private slots:
    void seamsLeaveNoTrace() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            // Where slanted sides cross, the corner is rounded, which can leave a speck of a side.
            const auto without = [](std::vector<StyledEdge> edges) {
                std::erase_if(edges, [](const StyledEdge& edge) {
                    return distance(fromFixed(edge.from), fromFixed(edge.to)) < 1e-5;
                });
                return edges;
            };
            const std::vector<StyledEdge> whole = without(mergedPile(seed, 1e8));
            const std::vector<StyledEdge> joined = without(mergedPile(seed, 7 + seed));
            QVERIFY(whole.size() > 100);
            QCOMPARE(joined.size(), whole.size());
            for (const StyledEdge& edge : whole) {
                const auto matches = [&edge](const StyledEdge& other) {
                    return distance(fromFixed(edge.from), fromFixed(other.from)) < 1e-5 &&
                           distance(fromFixed(edge.to), fromFixed(other.to)) < 1e-5 &&
                           edge.style == other.style;
                };
                QVERIFY2(std::ranges::any_of(joined, matches), qPrintable(QString::number(seed)));
            }
        }
    }

    void aLayerOfManyWindowsCoversWhatSolidCellsDo() {
        const auto isLarge = [](int x, int y) {
            return x > 0 && y > 0 && x < 150 && y < 150 && qHash(QPoint(x, y)) % 4 == 0;
        };
        const QByteArray large = tileMapOf(150, 150, [&](int x, int y) { return isLarge(x, y) ? 5 : 0; });
        const QByteArray cells = tileMapOf(150, 150, [&](int x, int y) {
            return isLarge(x, y) || isLarge(x + 1, y) || isLarge(x, y + 1) || isLarge(x + 1, y + 1) ? 1 : 0;
        });
        const Level level = withoutEdge(scratch_.write("a.tmx", large)).level;
        QVERIFY(level.walls.size() > 1000);
        QVERIFY(level == withoutEdge(scratch_.write("a.tmx", cells)).level);
    }

    void aFullLayerOfAnyLayoutHasOnlyItsRim() {
        const QByteArray map = tileMapOf(100, 100, [](int, int) { return 1; });
        for (const auto& [layout, walls] : {std::pair{"'isometric'", 4U},
                                            {"'oblique' skewx='-5' skewy='7'", 4U},
                                            {"'hexagonal' hexsidelength='8'", 798U},
                                            {"'hexagonal' hexsidelength='8' staggeraxis='x'", 798U}}) {
            const QString path = scratch_.write("a.tmx", QByteArray(map).replace("'orthogonal'", layout));
            QCOMPARE(withoutEdge(path, {.solidTileLayers = {"T"}}).level.walls.size(), walls);
        }
    }

    void shapesThatLieDeepMergeToo() {
        const QByteArray map = tileMapOf(60, 60, [](int, int) { return 5; }).replace("'32'", "'640'");
        QCOMPARE(wallsText(withoutEdge(scratch_.write("a.tmx", map)).level),
                 sortedWalls("-16,-16>1568,-16 1568,-16>1568,1568 1568,1568>-16,1568 -16,1568>-16,-16"));
    }

    void mergingShowsProgressAndCanBeCancelled() {
        const QString path = scratch_.write("a.tmx", tileMapOf(100, 100, [](int, int) { return 5; }));
        std::set<double> shares;
        const auto result = readLevelFile(path, {.progress = [&shares](double share) {
                                              shares.insert(share);
                                              return share < 0.7;
                                          }});
        QVERIFY(!result && result.error().code == ErrorCode::Cancelled);
        QVERIFY(std::ranges::count_if(shares, [](double share) { return share > 0.4; }) > 20);
    }

    void aVastLevelIsCountedBeforeItIsKept() {
        std::vector<std::size_t> kept;
        const auto readWalls = [&kept](std::size_t count) {
            return buildLevel({}, 0, [&](LevelBuilder& builder, Pace&) {
                const QScopeGuard look([&] { kept.push_back(builder.level().walls.size()); });
                for (std::size_t i = 0; i < count; ++i)
                    builder.addWall({.to = {1, 0}});
            });
        };
        QCOMPARE(readWalls(1'100'000).level.walls.size(), 1'100'000U);
        QVERIFY_THROWS_EXCEPTION(Refusal, readWalls(limits::walls + 1));
        QCOMPARE(kept, (std::vector<std::size_t>{0, 1'100'000, 0}));
    }

    void aCheckerboardPastTheLimitIsRefusedBeforeItsEnd() {
        const QString path =
            scratch_.write("a.tmx", tileMapOf(1600, 1800, [](int x, int y) { return (x + y) % 2; }));
        double reached = 0;
        VERIFY_CONTAINS(refusalOf(path, {.progress =
                                             [&reached](double share) {
                                                 reached = share;
                                                 return true;
                                             }}),
                        "more walls than the limit");
        QVERIFY(reached <
                0.788); // Merging takes the progress from 0.6 to 0.8. // The first reading ends at 0.8.
    }
};

CAROM_TEST_SUITE(shape_merger_test, ShapeMergerTest)
#include "shape_merger_test.moc"

#include <carom/pace.h>
