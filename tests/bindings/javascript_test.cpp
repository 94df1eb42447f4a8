#include "hosts.h"
#include "support/suite.h"

using namespace carom::testing;

class JavaScriptTest : public QObject {
    Q_OBJECT

    const QString level_ = sourcePath("tests/bindings/corridor.carom");
    Scratch project_;

private slots:
    void initTestCase() {
        SKIP_IF_MISSING(missingForNode());
        installNpmPackage(project_);
    }

    void everyPartWorksInNode() { QCOMPARE(outputOfScript("usage.js", {level_}, project_), "passed\n"); }

    void theInstalledTypesTellRightFromWrong() {
        project_.write("game.ts", R"(import { loadCarom } from "carom";
            const game = (await loadCarom()).parseLevel("").play();
            export const x: number | undefined = game.player?.position.x;
            // @ts-expect-error
            game.step({ move: [1, 0] });)");
        const QStringList arguments{"--strict", "--noEmit", "--module", "nodenext", "game.ts"};
        QCOMPARE(outputOf(sourcePath("node_modules/.bin/tsc"), arguments, project_), "");
    }

    void theExampleIsPlayedToItsEndInABrowser() {
        SKIP_IF_MISSING(missingForChromium());
        for (const QString name : {"index.html", "game.js"})
            project_.write(name, bytesOf(sourcePath("core/bindings/web/example/" + name)));
        project_.write("level.carom", bytesOf(level_));
        const QStringList seen = browse("index.html", "desktop",
                                        {{"await", "#status", "arrow"},
                                         {"down", "ArrowRight"},
                                         {"await", "#status", "out, in"},
                                         {"read", "#status"}},
                                        project_);
        QVERIFY2(seen.size() == 1 && seen[0].startsWith("You are out, in "), qPrintable(seen.join('\n')));
    }
};

CAROM_TEST_SUITE(javascript_test, JavaScriptTest)
#include "javascript_test.moc"
