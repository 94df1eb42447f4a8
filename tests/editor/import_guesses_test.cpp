// Settling an import's guesses, and following its source.

#include "campaign_designer.h"
#include "support/drawn_maps.h"

#include <QPushButton>

using namespace carom;
using namespace carom::editor;

class ImportGuessesTest : public QObject {
    Q_OBJECT

    template <typename Widget>
    static Widget& controlIn(QDialog& dialog, const QString& name) {
        for (Widget* widget : dialog.findChildren<Widget*>()) {
            if (widget->accessibleName() == name || widget->property("text") == name)
                return *widget;
        }
        qFatal("The dialog has no \"%s\"", qPrintable(name));
    }
    /// The preview shows the whole hillside, with a margin of 12 pixels at the sides.
    static void clickInPreview(QDialog& dialog, Vec2 point) {
        QTest::qWait(100);
        auto& preview = controlIn<QLabel>(dialog, "Preview");
        const Vec2 pixel = (point - Vec2{192, 72}) * ((preview.width() - 24) / 384.0);
        QTest::mouseClick(&preview, Qt::LeftButton, {},
                          preview.rect().center() + QPointF(pixel.x, pixel.y).toPoint());
    }
    static QByteArray hillside(const QStringList& rows = generated::hillside()) {
        return generated::drawnMap(rows, {{'#', "Maa"}, {',', "Ruoho"}},
                                   {{'e', "Vihollinen"}, {'z', "exit"}});
    }

private slots:
    void aClickSettlesEachDoubtAndTheLinkTravels() {
        Designer designer;
        writeFile(designer.path("hill.tmx"), hillside());
        designer.expectDialog([](QDialog& dialog) {
            const auto guesses = [&] { return controlIn<QLabel>(dialog, "Guesses").text(); };
            QVERIFY(guesses().contains("solid"));
            clickInPreview(dialog, {40, 130});
            QTRY_VERIFY(!guesses().contains("solid") && guesses().contains("starts"));
            clickInPreview(dialog, {80, 40});
            QTRY_VERIFY(!guesses().contains("starts"));
            controlIn<QToolButton>(dialog, "hurts").click();
            clickInPreview(dialog, {56, 104});
            QTRY_COMPARE(controlIn<QLabel>(dialog, "Verdict").text(), "The level can be finished.");
            QTRY_VERIFY(controlIn<QPushButton>(dialog, "Open as a &New Level").isEnabled());
            controlIn<QPushButton>(dialog, "Open as a &New Level").click();
        });
        QVERIFY(designer.window.files().open(designer.path("hill.tmx")));
        QCOMPARE_LT(distance(designer.level().player->position, {80, 40}), 3);
        QCOMPARE(std::ranges::count(designer.level().zones, "Ruoho", &Zone::type), 3);
        designer.expectFileDialog(designer.path("hill.carom"));
        designer.key(Qt::CTRL | Qt::Key_S);

        // On another machine.
        Designer other;
        for (const char* name : {"hill.tmx", "hill.carom"})
            QVERIFY(QFile::copy(designer.path(name), other.path(name)));
        QVERIFY(other.window.files().open(other.path("hill.carom")));
        QCOMPARE(other.editor.tab().source.path, other.path("hill.tmx"));
        QVERIFY(other.editor.tab().source.plan == designer.editor.tab().source.plan);
    }

    void aRaisedJumpStaysAGuessWhenTheSourceNoLongerNeedsIt() {
        Designer designer;
        const auto withExitAt = [](int row) {
            QStringList rows = generated::hillside();
            rows[6][21] = ' ';
            rows[row][4] = 'z';
            return generated::drawnMap(rows, {{'#', "collision"}},
                                       {{'a', "player"}, {'e', "enemy"}, {'z', "exit"}});
        };
        writeFile(designer.path("hill.tmx"), withExitAt(0));
        designer.expectDialog(
            [](QDialog& dialog) { controlIn<QPushButton>(dialog, "Open as a &New Level").click(); });
        QVERIFY(designer.window.files().open(designer.path("hill.tmx")));
        QVERIFY(designer.level().notes.guesses.has("jump"));
        writeFile(designer.path("hill.tmx"), withExitAt(6) + ' ');
        QTRY_VERIFY(std::ranges::find_if(designer.level().zones, &Zone::exit)->points[0].y > 90);
        QVERIFY(designer.level().notes.guesses.has("jump") && !designer.report().proved);
        designer.run("trust-guesses");
        QVERIFY(designer.report().proved);
    }

    void aCampaignsVerdictFollowsItsSource() {
        CampaignDesigner designer;
        for (const char* name : {"isles.world", "isle-0-0.tmj", "isle-1-0.tmj", "blocks.tsx"})
            writeFile(designer.path(name), bytesOf(QString(CAROM_SOURCE_DIR "/tests/formats/data/") + name));
        designer.expectDialog([&](QDialog& dialog) {
            designer.expectFileDialog(designer.path("isles.campaign"));
            controlIn<QPushButton>(dialog, "Open All as a &Campaign…").click();
        });
        QVERIFY(designer.window.files().open(designer.path("isles.world")));
        QCOMPARE(designer.report().finishable, true);
        QTest::qWait(600); // Until it has looked at the files once.
        writeFile(designer.path("isles.world"), bytesOf(designer.path("isles.world")).replace("80", "800"));
        QTRY_VERIFY(designer.entry("isle-1-0").position == (Vec2{800, 0}));
        QVERIFY(designer.report().finishable != true);
        designer.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(designer.report().finishable, true);
        writeFile(designer.path("isle-1-0.tmj"),
                  bytesOf(designer.path("isle-1-0.tmj")).replace("exit", "lamp"));
        QTRY_VERIFY(!hasExit(designer.campaign()));
    }
};

CAROM_TEST_SUITE(import_guesses_test, ImportGuessesTest)
#include "import_guesses_test.moc"
