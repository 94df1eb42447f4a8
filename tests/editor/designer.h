#pragma once

#include "support/bytes_of.h"
#include "support/suite.h"
#include "window/main_window.h"

#include <carom/fields.h>
#include <carom/level_file.h>

#include <QTemporaryDir>

#include <deque>

namespace carom {
/// For QCOMPARE's messages.
char* toString(Vec2 point);
} // namespace carom

namespace carom::editor {

/// Works a real editor window with real mouse and key events. Points are in level units; the view
/// is at 100%, and shows at least (-64, -64) to (900, 600).
class Designer {
public:
    /// Designers given the same folder share their settings and recovery files.
    explicit Designer(const QString& home = {});
    ~Designer();

    void load(Level level);
    void resetView();

    void hover(Vec2 point, Qt::KeyboardModifiers modifiers = {});
    void press(Vec2 point, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void release(Vec2 point, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void click(Vec2 point, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(Vec2 point);
    /// Presses and moves, and keeps the button down.
    void carry(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {});
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {});
    void key(QKeyCombination keys);
    void hold(Qt::Key key, bool down);
    /// Types the text, and Enter.
    void type(const QString& text);
    void drawRoom(Vec2 corner, Vec2 opposite);
    /// Types each into the next field of a command's live form, and then Enter.
    void answer(const QStringList& numbers);
    /// Types into the visible field with this accessible name.
    void fill(const QString& field, const QString& text);
    /// Clicks the palette's button for this type.
    void pickType(const QString& name);
    /// Picks from the visible combo box with this accessible name.
    void choose(const QString& box, const QString& item);
    void run(const QString& command) { window.commands().action(command)->trigger(); }

    /// Lets time pass for the playtest, in frames of 1/60 s unless told otherwise.
    void play(int frames, double secondsEach = 1.0 / stepsPerSecond);

    /// Each of these says what to do with the next dialog that opens. Any other dialog fails the test.
    void expectDialog(std::function<void(QDialog&)> handle);
    void expectQuestion(const QString& containing, const QString& answer);
    void expectFileDialog(const QString& file);
    void expectNumber(const QString& number);

    QString path(const QString& name) const { return QDir(home_).filePath(name); }
    Document& document() const { return editor.document(); }
    Playtest& playtest() const { return editor.playtest(); }
    const Level& level() const { return document().level(); }
    /// Whether the open level is this one, once its things are numbered.
    bool holds(Level other) const { return !numberThings(other) && level() == other; }
    std::string text() const { return levelText(level()); }
    /// How many walls end at the point.
    int wallsAt(Vec2 corner) const;
    bool hasWall(Vec2 end, Vec2 otherEnd) const;
    const CheckReport& report();
    Ground groundAt(Vec2 point) const { return document().rooms().latest().groundAt(point); }
    /// Whether no wall has a loose end, however near that is to another.
    bool isWatertight() const;
    QImage picture();

    /// The first visible control of this type with this accessible name or text. Null if there is none.
    template <typename Widget>
    Widget* visibleControl(const QString& name) {
        for (Widget* widget : window.findChildren<Widget*>()) {
            if (widget->isVisible() && (widget->accessibleName() == name || widget->property("text") == name))
                return widget;
        }
        return nullptr;
    }
    /// The same, but that it looks under the inspector's "More settings" too, and must find one.
    template <typename Widget>
    Widget* control(const QString& name) {
        if (!visibleControl<Widget>(name))
            unfoldInspector();
        if (Widget* widget = visibleControl<Widget>(name))
            return widget;
        qFatal("There is no control named \"%s\"", qPrintable(name));
    }

private:
    void send(QTest::MouseAction action, Vec2 point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button);
    QWindow* activeWindow();
    void answerDialog();
    void unfoldInspector();

    QTemporaryDir scratch_;
    QString home_;
    std::chrono::nanoseconds now_{};
    std::deque<std::function<void(QDialog&)>> answers_;
    QTimer dialogWatch_;

public:
    MainWindow window;
    Editor& editor = window.editor();
};

/// Four walls round (0, 0) to (320, 256), with the player at (160, 128).
Level roomLevel();
using testing::bytesOf;
void writeFile(const QString& path, const QByteArray& contents);
/// Whether the document's grid lists the same walls in the same cells as one built afresh.
bool gridIsFresh(const Document& document);

} // namespace carom::editor
