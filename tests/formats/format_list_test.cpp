#include "helpers.h"
#include "support/suite.h"

#include <carom/level_file.h>

#include <clocale>

using namespace carom;
using namespace carom::testing;

/// Outside any namespace, as Qt's macros must be.
static auto withoutWebFiles() {
#ifdef CAROM_HAS_WEB
    Q_CLEANUP_RESOURCE(binding);
    return QScopeGuard([] { Q_INIT_RESOURCE(binding); });
#else
    return QScopeGuard([] {});
#endif
}

class FormatListTest : public QObject {
    Q_OBJECT

    static void addWritableFormats() {
        QTest::addColumn<QString>("extension");
        QTest::addColumn<bool>("comesBack");
        for (const FormatInfo& format : writableFormats()) {
            for (const QString& extension : format.extensions)
                QTest::newRow(qPrintable(extension)) << extension << format.comesBack;
        }
    }

    static void addFixtures() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"objects.tmx", "objects.tmj", "encodings.tmx", "infinite.tmj", "cave.ldtk",
                                 "doom.wad", "hexen.wad", "udmf.wad", "polyobject.wad", "inherited.tmx",
                                 "nested.tmj", "hexagons.tmx", "course.svg", "hut.dd2vtt"})
            QTest::newRow(name) << name;
    }

private slots:
    void aFormatRoundTripsOrSaysWhatItLoses_data() { addWritableFormats(); }
    void aFormatRoundTripsOrSaysWhatItLoses() {
        QFETCH(QString, extension);
        QFETCH(bool, comesBack);
        const Scratch scratch;
        for (const Level& level : {richLevel(), Level()}) {
            const QString path = scratch.path("für dich." + extension.toUpper());
            QCOMPARE(exported(level, path).isEmpty(), comesBack);
            QVERIFY(!bytesOf(path).isEmpty());
            if (comesBack)
                QCOMPARE(levelText(imported(path).level), levelText(level));
        }
    }

    void cancellingAWriteKeepsTheEarlierFile_data() { addWritableFormats(); }
    void cancellingAWriteKeepsTheEarlierFile() {
        QFETCH(QString, extension);
        const Scratch scratch;
        const QString path = scratch.write("out/level." + extension, "earlier");
        const auto written =
            writeLevelFile(latticeLevel(1, 8, 20'000), path, {.progress = [](double) { return false; }});
        QVERIFY(!written);
        QCOMPARE(written.error().code, ErrorCode::Cancelled);
        QCOMPARE(bytesOf(path), "earlier");
        QCOMPARE(QDir(scratch.path("out")).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void progressOnlyRises_data() { addWritableFormats(); }
    void progressOnlyRises() {
        QFETCH(QString, extension);
        QFETCH(bool, comesBack);
        const Scratch scratch;
        std::vector<double> shares;
        const Progress record = [&shares](double share) {
            shares.push_back(share);
            return true;
        };
        const auto rose = [&shares] {
            const std::vector<double> seen = std::exchange(shares, {});
            return !seen.empty() && std::ranges::is_sorted(seen) && seen.back() > 0.3 && seen.back() <= 1;
        };
        exported(latticeLevel(1, 0.25, 20'000), scratch.path("a." + extension), {.progress = record});
        QVERIFY(rose());
        if (comesBack) {
            QVERIFY(readLevelFile(scratch.path("a." + extension), {.progress = record}));
            QVERIFY(rose());
        }
    }

    void aDecimalCommaChangesNothing_data() { addWritableFormats(); }
    void aDecimalCommaChangesNothing() {
        QFETCH(QString, extension);
        QFETCH(bool, comesBack);
        const Scratch scratch;
        exported(richLevel(), scratch.write("plain/a." + extension, ""));
        const QScopeGuard restore([] {
            QLocale::setDefault(QLocale::c());
            std::setlocale(LC_NUMERIC, "C");
        });
        QLocale::setDefault(QLocale(QLocale::German));
        std::setlocale(LC_NUMERIC, "de_DE.UTF-8"); // Where the system has it.
        exported(richLevel(), scratch.write("comma/a." + extension, ""));
        QCOMPARE(bytesOf(scratch.path("comma/a." + extension)),
                 bytesOf(scratch.path("plain/a." + extension)));
        QVERIFY(!comesBack || imported(scratch.path("plain/a." + extension)).level == richLevel());
    }

    void withoutWebAssemblyAPageNamesTheCommandThatAddsIt() {
        const Scratch scratch;
        const QScopeGuard restore = withoutWebFiles();
        const Result<QStringList> written = writeLevelFile(richLevel(), scratch.path("a.html"));
        QVERIFY(!written && !QFile::exists(scratch.path("a.html")));
        VERIFY_CONTAINS(describe(written.error()).c_str(), "./dev web");
    }

    void layersCanBeChosen() {
        const Scratch scratch;
        Level level = richLevel();
        level.layers[1].name = "Ledges";
        for (const char* name : {"a.carom", "a.tmx", "a.tmj"}) {
            exported(level, scratch.path(name));
            const Imported part = imported(scratch.path(name), {.layers = {"Ledges"}});
            QCOMPARE(wallsText(part.level), "140,60>100.5,40.25 60,60>100.5,40.25");
            QVERIFY(part.level.layers == std::vector{level.layers[1]});
            QVERIFY(part.level.player == level.player && part.level.markers == level.markers);
            QCOMPARE(part.choices.layers.size(), 4);
        }
    }

    void anUnknownChoiceListsWhatThereIs() {
        VERIFY_CONTAINS(refusalOf(fixture("objects.tmx"), {.layers = {"X"}}), "Shapes, Things");
        VERIFY_CONTAINS(refusalOf(fixture("objects.tmx"), {.map = "X"}), "a single level");
        VERIFY_CONTAINS(refusalOf(fixture("infinite.tmj"), {.solidTileLayers = {"X"}}), "Plain, Packed");
        VERIFY_CONTAINS(refusalOf(fixture("doom.wad"), {.map = "X"}), "ARENA, E1M2");
        VERIFY_CONTAINS(refusalOf(fixture("doom.wad"), {.layers = {"X"}}), "are: Walls");
        VERIFY_CONTAINS(refusalOf(fixture("cave.ldtk"), {.map = "X"}), "Mouth, Deep");
        VERIFY_CONTAINS(refusalOf(fixture("cave.ldtk"), {.values = {9}}), "1, 2");
        VERIFY_CONTAINS(refusalOf(fixture("level.png")), ".carom, .tmx");
    }

    void aReadCanBeCancelled_data() { addFixtures(); }
    void aReadCanBeCancelled() {
        QFETCH(QString, name);
        const Result<Imported> result =
            readLevelFile(fixture(name), {.progress = [](double) { return false; }});
        QVERIFY(!result);
        QCOMPARE(result.error().code, ErrorCode::Cancelled);
    }

    void ordinaryVariationsReadAlike_data() { addFixtures(); }
    void ordinaryVariationsReadAlike() {
        QFETCH(QString, name);
        const Scratch scratch;
        for (const QString& file : {name, QString("blocks.tsx"), QString("crate.tx")}) {
            QByteArray bytes = bytesOf(fixture(file));
            if (!file.endsWith(".wad"))
                bytes.replace("\n", "\r\n").prepend("\xEF\xBB\xBF");
            bytes.replace("blocks.tsx", "Blöcke 1.TSX");
            scratch.write("mön dossier/" + (file == name           ? name.toUpper()
                                            : file == "blocks.tsx" ? "Blöcke 1.TSX"
                                                                   : file),
                          bytes);
        }
        QVERIFY(imported(scratch.path("mön dossier/" + name.toUpper())).level ==
                imported(fixture(name)).level);
    }

    void aCutOffFileIsRefusedByName_data() { addFixtures(); }
    void aCutOffFileIsRefusedByName() {
        QFETCH(QString, name);
        const Scratch scratch;
        const QByteArray bytes = bytesOf(fixture(name));
        VERIFY_CONTAINS(refusalOf(scratch.write(name, "")), "is empty");
        for (qsizetype size = 4; size < bytes.size() - 1; size += 17) {
            const QString refusal = refusalOf(scratch.write(name, bytes.first(size)));
            VERIFY_CONTAINS(refusal, name);
            VERIFY_CONTAINS(refusal, "cut off");
            for (const char padding : name.endsWith(".wad") ? QByteArray() : QByteArray("\n\0", 2))
                VERIFY_CONTAINS(refusalOf(scratch.write(name, bytes.first(size) + QByteArray(9, padding))),
                                "cut off");
        }
    }
};

CAROM_TEST_SUITE(format_list_test, FormatListTest)
#include "format_list_test.moc"
