#include "controls/controls.h"
#include "editor/designer.h"
#include "formats/base/translate.h"
#include "panels/forms/inspector.h"
#include "window/appearance.h"

#include <QDialogButtonBox>
#include <QMenuBar>
#include <QPushButton>
#include <QTabBar>
#include <QTranslator>

using namespace carom;
using namespace carom::editor;

class TranslationTest : public QObject {
    Q_OBJECT
    static void speak(const QString& language) {
        const QTemporaryDir folder;
        QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
        settings.setValue("language", language);
        applyLanguage(settings);
    }

    static QStringList clashingMnemonics(const QWidget* menu) {
        QStringList clashes;
        QSet<QKeySequence> taken;
        for (const QAction* action : menu->actions()) {
            const QKeySequence key = QKeySequence::mnemonic(action->text());
            if (!key.isEmpty() && taken.contains(key))
                clashes << action->text();
            taken << key;
            if (action->menu())
                clashes += clashingMnemonics(action->menu());
        }
        return clashes;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "de", "zh_CN"})
            QTest::newRow(language) << language;
    }

    void init() {
        QFETCH_GLOBAL(const QString, language);
        speak(language);
    }

    void cleanup() { qDeleteAll(qApp->findChildren<QTranslator*>()); }

    void theManualsEnglishWordsFindACommand() {
        Designer designer;
        designer.key(Qt::CTRL | Qt::Key_K);
        QWidget* words = QApplication::activePopupWidget()->focusWidget();
        QTest::keyClicks(words, "side view");
        QTest::keyClick(words, Qt::Key_Return);
        QTRY_COMPARE(designer.level().physics.gravity.y, 980.0);

        // Other commands have "zoom" among their words too.
        const double zoom = designer.editor.canvas().camera().zoom;
        designer.key(Qt::CTRL | Qt::Key_K);
        words = QApplication::activePopupWidget()->focusWidget();
        QTest::keyClicks(words, "Zoom In");
        QTest::keyClick(words, Qt::Key_Return);
        QTRY_VERIFY(designer.editor.canvas().camera().zoom > zoom);
    }

    void theEditorTheCoreAndQtSpeakTheLanguage() {
        QFETCH_GLOBAL(const QString, language);
        const QMap<QString, QStringList> expected{
            {"en", {"Playtest (F5)", "line 2: Expected an array.", "Cancel", "1 wall", "2 walls"}},
            {"de",
             {"Testspiel (F5)", "Zeile 2: Hier wird ein Array erwartet.", "Abbrechen", "1 Wand", "2 Wände"}},
            {"zh_CN", {"试玩 (F5)", "第 2 行: 此处应为数组。", "取消", "1 面墙", "2 面墙"}}};
        Designer designer;
        const Error error{.message = {"Expected an array."}, .line = 2};
        const QDialogButtonBox buttons(QDialogButtonBox::Cancel);
        const QStringList texts{designer.window.commands().action("play")->toolTip(), translated(error),
                                buttons.button(QDialogButtonBox::Cancel)->text(),
                                Inspector::tr("%Ln wall(s)", nullptr, 1),
                                Inspector::tr("%Ln wall(s)", nullptr, 2)};
        QCOMPARE(texts, expected[language]);
    }

    void caromsOwnButtonsAreTranslatedAndADesignersAreNot() {
        QFETCH_GLOBAL(const QString, language);
        const QMap<QString, QString> expected{
            {"en", "jump fire"}, {"de", "springen fire"}, {"zh_CN", "跳跃 fire"}};
        QCOMPARE(titleOfButton("jump") + ' ' + titleOfButton("fire"), expected[language]);
    }

    void numbersFollowTheChosenLanguage() {
        QFETCH_GLOBAL(QString, language);
        QCOMPARE(translated(Message{"%1", {"1.5"}}), language == "de" ? "1,5" : "1.5");
    }

    void noMenuUsesAMnemonicTwice() {
        const Designer designer;
        QCOMPARE(clashingMnemonics(designer.window.menuBar()).join(", "), "");
    }

    void thePanelsTabsAreNotCutOff() {
        const Designer designer;
        QList<QTabBar*> bars = designer.window.findChildren<QTabBar*>();
        bars.removeIf([](const QTabBar* bar) { return !bar->isVisible(); });
        QVERIFY(!bars.isEmpty());
        for (const QTabBar* bar : bars)
            QVERIFY2(bar->width() >= bar->sizeHint().width(), qPrintable(bar->tabText(0)));
    }
};

CAROM_TEST_SUITE(translation_test, TranslationTest)
#include "translation_test.moc"
