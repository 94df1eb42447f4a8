#include "cli_sandbox.h"
#include "support/suite.h"

#include <QDir>
#include <QImage>

class InfoConvertTest : public QObject {
    Q_OBJECT
private slots:
    void infoGivesTheFigures();
    void infoOfAnEmptyLevelHasNulls();
    void infoCountsFloors();
    void layersCanBeChosen();
    void anLdtkProjectMayBeJsonAndListsTheChosenLayersValues();
    void aRaisedCellSizeIsAWarning();
    void convertingASavedLevelGivesTheSameBytes();
    void theReferenceImageFollowsToAnotherFolder();
    void aFailedConversionLeavesTheOldFile();
    void picturesNeedNoDisplay();
    void aPngHasEachNameBesideItsMarkerAndItsNoticeIsPlain();
};

void InfoConvertTest::infoGivesTheFigures() {
    const CliSandbox box;
    box.writeLevel("room.carom", cliRoom);
    const CliRun run = box.run({"info", "room.carom", "--json"});
    QCOMPARE(run.exitCode, 0);
    QCOMPARE(run.err, "");
    QCOMPARE(run.out, R"({"walls": 4, "length": 2240, "bounds": [0, 0, 640, 480], "player": [320, 240], )"
                      R"("grid": {"cellSize": 64, "occupiedCells": 34, "maxWallsPerCell": 2}})"
                      "\n");
    QVERIFY(box.run({"info", "room.carom"}).out.startsWith("Walls: 4\nLength: 2240\n"));
}

void InfoConvertTest::infoOfAnEmptyLevelHasNulls() {
    const CliSandbox box;
    box.writeLevel("empty.carom", R"("walls": [])");
    const QByteArray out = box.run({"info", "--json", "empty.carom"}).out;
    QVERIFY2(out.startsWith(R"({"walls": 0, "length": 0, "bounds": null, "player": null)"), out);
}

void InfoConvertTest::infoCountsFloors() {
    const CliSandbox box;
    box.writeLevel("dais.carom",
                   R"("walls": [], "floors": [{"points": [[0, 0], [9, 0], [0, 9]], "height": 8}])");
    QVERIFY(box.run({"info", "dais.carom"}).out.contains("Floors: 1\n"));
    QVERIFY(box.run({"info", "--json", "dais.carom"}).out.contains(R"("floors": 1)"));
}

void InfoConvertTest::layersCanBeChosen() {
    const CliSandbox box;
    box.writeLevel("layers.carom", R"("walls": [{"from": [0, 0], "to": [1, 0]},
        {"from": [0, 0], "to": [2, 0], "layer": "Dächer"}, {"from": [0, 0], "to": [4, 0], "layer": "a, b"}])");
    const CliRun run = box.run({"--layer", "Dächer", "info", "layers.carom", "--layer=a, b", "--json"});
    QCOMPARE(run.lines().value(0).value("length").toInt(), 6);
}

void InfoConvertTest::anLdtkProjectMayBeJsonAndListsTheChosenLayersValues() {
    const CliSandbox box;
    box.write("world.json", R"({"defs": {"layers": [
        {"__type": "IntGrid", "identifier": "Decor", "intGridValues": [{"value": 1, "identifier": "moss"}]},
        {"__type": "IntGrid", "identifier": "Solid", "intGridValues": [{"value": 1, "identifier": "rock"}]}]},
        "levels": [{"identifier": "A", "layerInstances": [{"__identifier": "Solid", "__type": "IntGrid",
            "__cWid": 1, "__cHei": 1, "__gridSize": 8, "intGridCsv": [1]}]}]})");
    const CliRun run = box.run({"info", "world.json", "--layer", "Solid"});
    QVERIFY2(run.out.contains("Walls: 4") && run.out.contains("values: 1 rock"), run.out + run.err);
}

void InfoConvertTest::aRaisedCellSizeIsAWarning() {
    const CliSandbox box;
    box.writeLevel("vast.carom", R"("cellSize": 1e-6, "walls": [{"from": [-1e7, -1e7], "to": [1e7, 1e7]}])");
    const CliRun run = box.run({"info", "vast.carom", "--json"});
    QCOMPARE(run.exitCode, 0);
    QVERIFY2(run.err.contains("cellSize") && run.err.contains("raised"), run.err);
    QVERIFY(run.lines().value(0).value("grid").toObject().value("cellSize").toDouble() > 1e-6);
}

void InfoConvertTest::convertingASavedLevelGivesTheSameBytes() {
    const CliSandbox box;
    QVERIFY(QFile::copy(CAROM_SOURCE_DIR "/tests/level/data/version1.carom", box.path("große Höhle.CAROM")));
    const CliRun run = box.run({"convert", "große Höhle.CAROM", "洞.carom"});
    QCOMPARE(run.exitCode, 0);
    QCOMPARE(run.out + run.err, "");
    QCOMPARE(box.read("洞.carom"), box.read("große Höhle.CAROM").replace("\"version\": 1", "\"version\": 2"));
}

void InfoConvertTest::theReferenceImageFollowsToAnotherFolder() {
    const CliSandbox box;
    box.writeLevel("a.carom", R"("editor": {"reference": {"path": "plan.png"}}, "walls": [])");
    QVERIFY(QDir(box.path()).mkdir("out"));
    QCOMPARE(box.run({"convert", "a.carom", "out/a.carom"}).exitCode, 0);
    QVERIFY(box.read("out/a.carom").contains("\"../plan.png\""));
}

void InfoConvertTest::aFailedConversionLeavesTheOldFile() {
#ifndef Q_OS_UNIX
    QSKIP("The write is made to fail with ulimit.");
#endif
    const CliSandbox box;
    box.writeLevel("room.carom", cliRoom);
    box.write("out.carom", "earlier");
    const CliRun run = box.runInShell("ulimit -f 0; exec \"$0\" convert room.carom out.carom");
    QCOMPARE(run.exitCode, 2);
    QVERIFY2(run.err.contains("out.carom"), run.err);
    QCOMPARE(box.read("out.carom"), "earlier");
    QCOMPARE(QDir(box.path()).entryList(QDir::Files | QDir::Hidden),
             (QStringList{"out.carom", "room.carom"}));
}

void InfoConvertTest::picturesNeedNoDisplay() {
    const CliSandbox box;
    box.writeLevel("room.carom", cliRoom + R"(, "markers": [{"name": "exit", "position": [50, 50]}])");
    QCOMPARE(box.run({"convert", "room.carom", "plain.png"}).exitCode, 0);
    QCOMPARE(box.run({"convert", "room.carom", "cells.png", "--overlay"}).exitCode, 0);
    QVERIFY(box.read("plain.png").startsWith("\x89PNG"));
    QVERIFY(box.read("plain.png") != box.read("cells.png"));

    QCOMPARE(box.run({"convert", "room.carom", "map.svg", "--scale", "2", "--background", "clear"}).exitCode,
             0);
    QVERIFY(box.read("map.svg").contains("stroke-width=\"1\"") &&
            !box.read("map.svg").contains("Background"));
    for (const auto& [flag, value] :
         {std::pair("--scale", "0"), std::pair("--scale", "1e6"), std::pair("--background", "pink")})
        QCOMPARE(box.run({"convert", "room.carom", "bad.png", flag, value}).exitCode, 2);
}

void InfoConvertTest::aPngHasEachNameBesideItsMarkerAndItsNoticeIsPlain() {
    const CliSandbox box;
    box.writeLevel("room.carom",
                   cliRoom + R"(, "markers": [{"name": "First", "position": [200, 200], "gives": "red"}])");
    const CliRun run = box.run({"convert", "room.carom", "named.png"});
    QVERIFY2(run.err.contains("either: Gives the key."), run.err);
    box.run({"convert", "room.carom", "bare.png", "--no-labels"});
    const QImage named(box.path("named.png"));
    const QImage bare(box.path("bare.png"));
    QRect label;
    for (int y = 0; y < named.height(); ++y) {
        for (int x = 0; x < named.width(); ++x)
            label |= named.pixel(x, y) != bare.pixel(x, y) ? QRect(x, y, 1, 1) : QRect();
    }
    QVERIFY(QRect(174, 174, 100, 50).contains(label) && label.width() > 10);
}

CAROM_TEST_SUITE(info_convert_test, InfoConvertTest)
#include "info_convert_test.moc"
