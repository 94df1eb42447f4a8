#include "editor/designer.h"

#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

using namespace carom;
using namespace carom::editor;

class ImportTest : public QObject {
    Q_OBJECT

    static void clickWhenReady(QDialog& dialog, const QString& text) {
        const QList<QPushButton*> buttons = dialog.findChildren<QPushButton*>();
        QPushButton* button = *std::ranges::find(buttons, text, &QPushButton::text);
        QTRY_VERIFY(button->isEnabled());
        QTest::mouseClick(button, Qt::LeftButton);
    }

    static void giveRole(QDialog& dialog, const QString& name, const QString& role) {
        auto* list = dialog.findChild<QTreeWidget*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->findItems(name, Qt::MatchExactly).at(0)).center());
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> actions = menu->actions();
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(*std::ranges::find(actions, role, &QAction::text)).center());
    }
    /// With a picture, a start, and a box at this x on a layer whose name says nothing.
    static QString writeMap(const Designer& designer, const QString& name, int x) {
        QImage picture(320, 160, QImage::Format_RGB32);
        picture.fill(Qt::green);
        picture.save(designer.path("picture.png"));
        writeFile(
            designer.path(name),
            QString(R"(<map orientation="orthogonal" width="10" height="5" tilewidth="32" tileheight="32">
            <imagelayer name="art"><image source="picture.png"/></imagelayer>
            <objectgroup name="collision"><object x="0" y="128" width="64" height="32"/></objectgroup>
            <objectgroup name="stuff"><object x="%1" y="32" width="64" height="64"/></objectgroup>
            <objectgroup name="spawn"><object x="40" y="40"><point/></object></objectgroup></map>)")
                .arg(x)
                .toUtf8());
        return designer.path(name);
    }
    static void openWithStuffAsWalls(Designer& designer) {
        designer.expectDialog([](QDialog& dialog) {
            giveRole(dialog, "stuff", "Wall");
            clickWhenReady(dialog, "Open as a &New Level");
        });
        designer.window.files().open(writeMap(designer, "one.tmx", 128));
    }

private slots:
    void anImportOffersItsLayersAndIsOneUndoStep() {
        Designer designer;
        Level foreign = roomLevel();
        foreign.layers.push_back({"Patrol"});
        foreign.walls[0].layer = 1;
        QVERIFY(writeLevelFile(foreign, designer.path("map.tmx")));
        designer.drawRoom({400, 0}, {464, 64});
        const std::string before = designer.text();

        designer.expectFileDialog(designer.path("map.tmx"));
        designer.expectDialog([](QDialog& dialog) {
            giveRole(dialog, "Patrol", "Ignored");
            clickWhenReady(dialog, "&Add to This Level");
        });
        designer.key(Qt::CTRL | Qt::Key_I);
        QCOMPARE(designer.level().walls.size(), 7U);
        designer.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(designer.text(), before);
    }

    void savingAnOpenedForeignFileAsksWhere() {
        Designer designer;
        QVERIFY(writeLevelFile(roomLevel(), designer.path("map.tmx")));
        const QByteArray original = bytesOf(designer.path("map.tmx"));
        designer.expectDialog([](QDialog& dialog) { clickWhenReady(dialog, "Open as a &New Level"); });
        designer.window.start({designer.path("map.tmx")});
        designer.expectFileDialog(designer.path("map"));
        designer.key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(bytesOf(designer.path("map.carom")).toStdString(), levelText(roomLevel()));
        QCOMPARE(bytesOf(designer.path("map.tmx")), original);
    }

    void aMapIsPlayedAtOnceAndTheChoicesAreRemembered() {
        Designer designer;
        openWithStuffAsWalls(designer);
        QVERIFY(designer.report().sealed == true && designer.level().zones.empty());
        designer.key(Qt::Key_F5);
        designer.hold(Qt::Key_Right, true);
        designer.play(60);
        QVERIFY(distance(designer.playtest().positionOf(playerBody), {116, 40}) < 1e-3);
        designer.expectDialog([](QDialog& dialog) { clickWhenReady(dialog, "Open as a &New Level"); });
        designer.window.files().open(writeMap(designer, "two.tmx", 160));
        QVERIFY(designer.hasWall({160, 32}, {224, 32}));
    }

    void importingAgainKeepsTheChoicesAndTheDesignersOwnLayers() {
        Designer designer;
        openWithStuffAsWalls(designer);
        designer.run("add-layer");
        designer.editor.canvas().setFocus();
        designer.resetView();
        designer.drawRoom({256, 64}, {288, 96});
        designer.expectFileDialog(designer.path("level.carom"));
        designer.key(Qt::CTRL | Qt::Key_S);
        QVERIFY(bytesOf(designer.path("level.carom")).contains("\"level-art.png\"") &&
                !QImage(designer.path("level-art.png")).isNull());
        designer.key(Qt::CTRL | Qt::Key_W);
        designer.window.files().open(designer.path("level.carom"));
        const std::string before = designer.text();

        writeMap(designer, "one.tmx", 96);
        QTRY_VERIFY(designer.window.noticeBar().text().contains(
            "one.tmx, from which this level was imported, has changed"));
        designer.control<QAbstractButton>("Import Again")->click();
        QTRY_VERIFY(designer.hasWall({96, 32}, {160, 32}));
        QVERIFY(!designer.hasWall({128, 32}, {192, 32}) && designer.hasWall({256, 64}, {288, 64}));
        designer.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(designer.text(), before);

        writeFile(designer.path("one.tmx"), "<map");
        designer.expectQuestion("one.tmx could not be imported", "OK");
        designer.run("import-again");
        QCOMPARE(designer.text(), before);
    }
};

CAROM_TEST_SUITE(import_test, ImportTest)
#include "import_test.moc"
