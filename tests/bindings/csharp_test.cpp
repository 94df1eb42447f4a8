#include "hosts.h"
#include "support/suite.h"

using namespace carom::testing;

class CSharpTest : public QObject {
    Q_OBJECT

    const QString level_ = sourcePath("tests/bindings/corridor.carom");

private slots:
    void initTestCase() { SKIP_IF_MISSING(missingForMono()); }

    void everyPartWorksAndAStepMakesNoGarbage() {
        const Scratch folder;
        const QString program = compiledCSharp("tests/bindings/programs/Usage.cs", folder);
        const QStringList expected{"wall 7 5 (512, 128) 32 sight 1",
                                   "things red True (272, 208) 6",
                                   "level 240 8 200 lift 1",
                                   "properties True 2 0.5 True",
                                   "Take Player red key",
                                   "Finish Player way out",
                                   "end 1 True (0, -128) (320, 0)",
                                   "shown False True",
                                   "replayed True True",
                                   "restored 0 0 (64, 64)",
                                   "balls 2 True (120, 200)",
                                   "own (64, 64) 4",
                                   "cast 0.25 0.75 2",
                                   "near 1,4 6 28 1",
                                   "batch 5 False",
                                   "box 0.5",
                                   "path NoWay 384",
                                   "error Syntax",
                                   "error CannotRead",
                                   "error BadArgument",
                                   "error BadArgument",
                                   "error BadHandle",
                                   "error disposed",
                                   "garbage 0 True",
                                   "level's 2 3 Lose",
                                   "rule first Add",
                                   "rule second Add",
                                   "rule second Show",
                                   "rule flag Checkpoint",
                                   "rule plate Hide",
                                   "state 20 (200, 64) False False",
                                   "lost True 3",
                                   "heights 0 16 16",
                                   "heights 80 16 80"};
        QCOMPARE(QString(outputOf("mono",
                                  {program, level_, sourcePath("tests/bindings/vault.carom"),
                                   sourcePath("tests/bindings/stairs.carom")},
                                  folder))
                     .trimmed()
                     .split('\n'),
                 expected);
    }

    void theExampleIsPlayedToItsEnd() {
        const Scratch folder;
        const QString program = compiledCSharp("core/bindings/csharp/Example/Golf.cs", folder);
        const QString output = outputOf("mono", {program, level_}, folder, "far\n0 10\n0 30\n");
        VERIFY_CONTAINS(output, "The hole is 192 away, at 0 degrees.");
        VERIFY_CONTAINS(output, "Holed in 2.");
    }

    void unityOnIosFindsTheCoreInTheProgramItself() {
        const Scratch folder;
        const QString program = compiledCSharp("core/bindings/csharp/Example/Golf.cs", folder, "UNITY_IOS");
        QVERIFY(QFile::remove(folder.path("libcarom_c.so")));
        const QStringList command{"LD_PRELOAD=" CAROM_C_LIBRARY, "mono", program, level_};
        VERIFY_CONTAINS(outputOf("env", command, folder, "0 10\n0 30\n"), "Holed in 2.");
    }
};

CAROM_TEST_SUITE(csharp_test, CSharpTest)
#include "csharp_test.moc"
