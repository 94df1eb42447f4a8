#include "helpers.h"
#include "support/suite.h"

#include <carom/geometry.h>

using namespace carom;
using namespace carom::testing;

/// Maps whose art is not there, or was not when they were saved.
class TiledMissingTest : public QObject {
    Q_OBJECT

    QString mapWith(const QByteArray& tileset) const {
        return scratch_.write(
            "a.tmx",
            tmxAround(tileset + "<layer name='Art' width='2' height='1'><data encoding='csv'>9,12</data>"
                                "</layer><objectgroup name='Collision'><object gid='11'/>"
                                "<object width='8' height='8'/></objectgroup>"));
    }

    Scratch scratch_;

private slots:
    void theCountOfTilesIsNotTrusted() {
        for (const QByteArray count : {"0", "1", "-1"})
            QCOMPARE(
                withoutEdge(mapWith("<tileset firstgid='9' tilecount='" + count + "'/>")).level.walls.size(),
                4U);
    }

    void aTileWhoseImageHadNoSizeHasItsTilesets() {
        for (const QByteArray size : {"", "width='0' height='0'", "width='-1' height='-1'"}) {
            const QString map =
                mapWith("<tileset firstgid='9' tilewidth='16' tileheight='16'><tile id='0'><image " + size +
                        "/><objectgroup><object width='4' height='4'/></objectgroup></tile></tileset>");
            QCOMPARE(boundsOf(withoutEdge(map, {.layers = {"Art"}}).level.walls), (Box{{0, 0}, {4, 4}}));
        }
    }

    void aMissingTilesetIsANoteWhileThereAreWalls() {
        const QString map = mapWith("<tileset firstgid='9' source='gone.tsx'/>");
        for (const ReadOptions& options : {ReadOptions(), ReadOptions{.layers = {"Collision"}},
                                           ReadOptions{.layers = {"Art"}, .solidTileLayers = {"Art"}}}) {
            const Imported result = withoutEdge(map, options);
            QCOMPARE(result.level.walls.size(), 4U);
            QCOMPARE(result.notes.filter("gone.tsx\" is missing").size(), 1);
        }
        VERIFY_CONTAINS(refusalOf(map, {.layers = {"Art"}}),
                        QRegularExpression("a.tmx:1: .*gone.tsx.*cannot be read"));
    }

    void soIsAMissingTemplate() {
        const Scratch scratch;
        QVERIFY(QFile::remove(scratch.path("crate.tx")));
        for (const char* name : {"objects.tmx", "objects.tmj"}) {
            const Imported result = withoutEdge(scratch.path(name), {.layers = {"Things"}});
            QCOMPARE(result.level.walls.size(),
                     withoutEdge(fixture(name), {.layers = {"Things"}}).level.walls.size() - 4);
            VERIFY_CONTAINS(result.notes.join(' '), "crate.tx\" is missing");
            VERIFY_CONTAINS(result.notes.join(' '), "template is missing: 1.");
        }
        const QByteArray crate = "<objectgroup><object template='crate.tx'/></objectgroup>";
        VERIFY_CONTAINS(refusalOf(scratch.write("a.tmx", tmxAround(crate))), "crate.tx");
    }
};

CAROM_TEST_SUITE(tiled_missing_test, TiledMissingTest)
#include "tiled_missing_test.moc"
