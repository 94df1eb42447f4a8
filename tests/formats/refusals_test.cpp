#include "formats/base/recording_file.h"
#include "helpers.h"
#include "support/suite.h"

#include <carom/level_file.h>

using namespace carom;
using namespace carom::testing;

class RefusalsTest : public QObject {
    Q_OBJECT
private slots:
    void aDamagedFileNamesThePlaceAndTheCause_data() {
        QTest::addColumn<QString>("opened");
        QTest::addColumn<QString>("edited");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("pattern");
        const auto row = [](const char* name, const char* file, const QByteArray& before,
                            const QByteArray& after, const char* pattern) {
            const bool referred = QByteArray(file).endsWith(".tx") || QByteArray(file).endsWith(".tsx");
            QTest::newRow(name) << (referred ? "objects.tmx" : file) << file << before << after << pattern;
        };
        row("a map for a tileset", "objects.tmx", "blocks.tsx", "objects.tmx", "not a Tiled file .*tileset");
        row("a folder for a tileset", "objects.tmx", "blocks.tsx", "cave", "not an ordinary file");
        row("template in itself", "crate.tx", "<object", "<object template='./crate.tx'",
            "crate.tx:3: .*includes itself");
        row("template in its tileset", "crate.tx", "<object",
            "<tileset firstgid='1' source='blocks.tsx'/><object", "includes itself");
        row("damaged tileset", "blocks.tsx", "</tile>", "</tiles>", "blocks.tsx:6: This is not valid XML");
        row("entities", "objects.tmx", "<map", "<!DOCTYPE map [<!ENTITY a 'b'>]><map", "declares entities");
        row("object's tile", "objects.tmx", "firstgid=\"1", "firstgid=\"3", "tile id 2 is out of range");
        row("cell's tile", "encodings.tmx", "firstgid=\"1", "firstgid=\"2",
            "encodings.tmx:4: The tile id 1 is out of range");
        row("tile id of 33 bits", "encodings.tmx", "1,3,4", "1,3,4294967297", "out of range");
        row("negative tile", "encodings.tmx", "1,3,4", "1,-3,4", "whole numbers");
        row("too few cells", "encodings.tmx", "1,3,4", "1,3", "claims 3 × 2 cells, but its data holds 5");
        row("vast layer", "encodings.tmx", "csv\" width=\"3\" height=\"2",
            "csv\" width=\"2000000000\" height=\"2000000000", "limit of 1 GiB");
        row("vast chunk", "infinite.tmj", "\"width\": 2", "\"width\": 2e9", "chunks.0.: .*limit of 1 GiB");
        row("unknown compression", "encodings.tmx", "compression=\"zlib", "compression=\"lzma", "lzma");
        row("damaged zlib", "encodings.tmx", "eJ", "eK", "damaged or cut off");
        row("damaged zstd", "encodings.tmx", "KLUv", "KLUw", "damaged or cut off");
        row("decimal comma", "objects.tmx", "x=\"50\"", "x=\"50,5\"",
            "objects.tmx:16: .*must be a number, not .50,5");
        row("not finite", "objects.tmx", "9.5", "nan", "must be a number");
        row("half a point", "objects.tmx", "4,0 0,3", "4,0 0", "not a point");
        row("far away", "objects.tmj", "\"x\": 50", "\"x\": 1e8", "objects.1.: .*limit of ±10000000");
        row("deep groups", "objects.tmx", "<group", QByteArray("<group>").repeated(70) + "<group",
            "limit of 64");
        row("deep JSON", "cave.ldtk", "[]", QByteArray(100'000, '['), "limit of 64");
        row("not UTF-8", "objects.tmj", "é", "\xE9", "tmj:5: .*UTF-8");
        row("not a map", "objects.tmj", "\"map\"", "\"tileset\"", "not a Tiled file");
        row("vast grid", "cave.ldtk", "\"__cHei\": 2", "\"__cHei\": 2e9", "claims 3 × 2000000000 cells");
        row("no grid", "cave.ldtk", "\"intGridCsv\": [1", "\"intGrid\": [1",
            "layerInstances.1.: .intGridCsv. is missing");
        row("not a WAD", "doom.wad", "PWAD", "PK34", "not a WAD");
        row("vast directory", "doom.wad", {"PWAD\x0A\0\0\0", 8}, "PWAD\xFF\xFF\xFF\xFF", "cut off");
        row("no vertices", "hexen.wad", "VERTEXES", "SSECTORS", "no VERTEXES lump");
        row("Doom 64", "hexen.wad", "BEHAVIOR", {"LEAFS\0\0\0", 8}, "Doom 64");
        row("no map", "udmf.wad", "TEXTMAP", "TEXTURE", "holds no map");
        row("binary vertex", "doom.wad", {"\2\0\3\0\1\0", 6}, {"\2\0\xFF\xFF\1\0", 6},
            "Linedef 2 uses vertex 65535");
        row("UDMF vertex", "udmf.wad", "v2 = 3", "v2 = 4",
            "udmf.wad:5: .v2. is 4, which is out of the range 0 to 3");
        row("UDMF syntax", "udmf.wad", "v2 = 3;", "v2 = 3 ", "udmf.wad:5: .*not valid UDMF");
        row("UDMF comment", "udmf.wad", "*/", "  ", "cut off");
    }
    void aDamagedFileNamesThePlaceAndTheCause() {
        QFETCH(QString, opened);
        QFETCH(QString, edited);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, pattern);
        const Scratch scratch;
        scratch.edit(edited, before, after);
        VERIFY_CONTAINS(refusalOf(scratch.path(opened)), QRegularExpression(pattern));
    }

    void aLevelOrRecordingThatIsCutOffAnywhereSaysSo() {
        const Scratch scratch;
        Level level = richLevel();
        level.cellSize = 0.5; // Cut short, it is out of range.
        const QByteArray text = QByteArray::fromStdString(levelText(level));
        for (qsizetype size = 1; size < text.lastIndexOf('}'); ++size)
            VERIFY_CONTAINS(refusalOf(scratch.write("a.carom", text.first(size))), "The file is cut off.");
        for (const char padding : {'\n', '\0'})
            VERIFY_CONTAINS(refusalOf(scratch.write("a.carom", text.first(20) + QByteArray(9, padding))),
                            "The file is cut off.");
        const Result<Recording> recording =
            readRecordingFile(scratch.write("a.json", R"({"format": "carom-recording", )"));
        QVERIFY(!recording && describe(recording.error()).ends_with("The file is cut off."));
    }

    void blankLinesCountTowardsThePlace() {
        const Scratch scratch;
        const QByteArray blank(100'000, '\n');
        for (const QString name : {"a.tmj", "a.ldtk", "a.carom"})
            VERIFY_CONTAINS(refusalOf(scratch.write(name, '{' + blank + "?}")),
                            name + ":100001: This is not valid");
        VERIFY_CONTAINS(refusalOf(scratch.write("a.tmx", "<map>" + blank + "<?></map>")),
                        "a.tmx:100001: This is not valid");
    }

    void aMissingLevelFileIsNamed() {
        const Scratch scratch;
        QVERIFY(QFile::remove(scratch.path("cave/Deep.ldtkl")));
        VERIFY_CONTAINS(refusalOf(scratch.path("cave.ldtk"), {.map = "Deep"}), "cave/Deep.ldtkl");
    }

    void dataMayNotUnpackPastItsLayer() {
        const Scratch scratch;
        const QByteArray packed = qCompress(QByteArray(1'000'000, '\0')).sliced(4).toBase64();
        const QByteArray layer = "<layer width='2' height='2'><data encoding='base64' compression='zlib'>" +
                                 packed + "</data></layer>";
        VERIFY_CONTAINS(refusalOf(scratch.write("a.tmx", tmxAround(layer))), "unpacks past the limit");
    }

    void templatesNestOnlySoDeep() {
        const Scratch scratch;
        for (int i = 0; i < 70; ++i)
            scratch.write(QString("%1.tx").arg(i),
                          "<template><object template='" + QByteArray::number(i + 1) + ".tx'/></template>");
        const QString map =
            scratch.write("a.tmx", tmxAround("<objectgroup><object template='0.tx'/></objectgroup>"));
        VERIFY_CONTAINS(refusalOf(map), "limit of 64");
    }

    void propertiesMayNotMultiplyPastTheLimit() {
        const Scratch scratch;
        const QByteArray object = "<object><properties><property name='a' value='" +
                                  QByteArray(100'000, 'a') + "'/></properties><polygon points='" +
                                  QByteArray("0,0 1,1 ").repeated(10'000) + "'/></object>";
        VERIFY_CONTAINS(
            refusalOf(scratch.write("a.tmx", tmxAround("<objectgroup>" + object + "</objectgroup>"))),
            "limit of 1 GiB");
    }
};

CAROM_TEST_SUITE(refusals_test, RefusalsTest)
#include "refusals_test.moc"
