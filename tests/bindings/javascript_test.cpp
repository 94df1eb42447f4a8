#include "browser.h"
#include "support/suite.h"

#include <QDir>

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

    void whatRulesDoCanBeSeen() {
        QCOMPARE(outputOfScript("rules.js", {sourcePath("tests/bindings/vault.carom")}, project_),
                 "passed\n");
    }

    void heightsFollowStepsAndLifts() {
        QCOMPARE(outputOfScript("floors.js", {sourcePath("tests/bindings/stairs.carom")}, project_),
                 "passed\n");
    }

    void theExampleIsPlayedToItsEndInABrowser() {
        SKIP_IF_MISSING(missingForBrowser());
        for (const QString name : {"index.html", "game.js"})
            project_.write(name, bytesOf(sourcePath("core/bindings/web/example/" + name)));
        QDir(project_.path("")).mkdir("public");
        for (const char* name : {"level.carom", "public/level.carom"})
            project_.write(name, bytesOf(level_));
        Browser browser(project_);
        for (const QString server : {"files", "vite", "vite build"}) {
            const QString address = browser("serve", server).toString();
            if (address.isEmpty() && !QTest::currentTestFailed())
                QSKIP("Vite needs Node 20.19 or later.");
            browser("open", address, "desktop");
            browser("await", "#status", "arrow");
            browser("down", "ArrowRight");
            browser("await", "#status", "out, in");
            VERIFY_CONTAINS(browser.read("#status"), "You are out, in ");
        }
    }
};

CAROM_TEST_SUITE(javascript_test, JavaScriptTest)
#include "javascript_test.moc"
