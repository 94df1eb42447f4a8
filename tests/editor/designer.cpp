#include "editor/designer.h"

#include "support/generated.h"

#include <carom/inspect.h>

#include <QFileDialog>
#include <QProgressBar>

namespace carom {

char* toString(Vec2 point) {
    return qstrdup(qPrintable(QString("(%1, %2)").arg(point.x, 0, 'g', 17).arg(point.y, 0, 'g', 17)));
}

} // namespace carom

namespace carom::editor {

Designer::Designer(const QString& home)
    : home_(home.isEmpty() ? scratch_.path() : home),
      window({path("settings.ini"), path("recovery"), [this] { return now_; }}) {
    QLocale::setDefault(QLocale::c());
    window.resize(1366, 768);
    window.show();
    activeWindow();
    resetView();
    QObject::connect(&dialogWatch_, &QTimer::timeout, [this] { answerDialog(); });
    dialogWatch_.start(5);
}

Designer::~Designer() {
    if (!answers_.empty())
        QTest::qFail("An expected dialog never opened", __FILE__, __LINE__);
}

void Designer::load(Level level) {
    document().open(PreparedLevel(std::move(level)));
    resetView();
}

void Designer::resetView() {
    const QSizeF size = editor.canvas().camera().size;
    editor.canvas().lookAt(Vec2{size.width(), size.height()} / 2 - Vec2{80, 80}, 1);
}

void Designer::hover(Vec2 point, Qt::KeyboardModifiers modifiers) {
    send(QTest::MouseMove, point, modifiers, Qt::NoButton);
}

void Designer::press(Vec2 point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    hover(point, modifiers);
    send(QTest::MousePress, point, modifiers, button);
}

void Designer::release(Vec2 point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    send(QTest::MouseRelease, point, modifiers, button);
}

void Designer::click(Vec2 point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    press(point, modifiers, button);
    release(point, modifiers, button);
}

void Designer::doubleClick(Vec2 point) {
    hover(point);
    send(QTest::MouseDClick, point, {}, Qt::LeftButton);
}

void Designer::carry(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers) {
    press(from, modifiers);
    hover((from + to) / 2, modifiers);
    hover(to, modifiers);
}

void Designer::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers) {
    carry(from, to, modifiers);
    release(to, modifiers);
}

void Designer::key(QKeyCombination keys) {
    QTest::keyClick(activeWindow(), keys.key(), keys.keyboardModifiers());
}

void Designer::hold(Qt::Key key, bool down) {
    QTest::keyEvent(down ? QTest::Press : QTest::Release, activeWindow(), key);
}

void Designer::type(const QString& text) {
    for (const QChar letter : text)
        QTest::keyClick(activeWindow(), letter.toLatin1());
    key(Qt::Key_Return);
}

void Designer::drawRoom(Vec2 corner, Vec2 opposite) {
    key(Qt::Key_R);
    drag(corner, opposite);
    key(Qt::Key_V);
}

void Designer::fill(const QString& field, const QString& text) {
    QCoreApplication::processEvents();
    auto* edit = control<QLineEdit>(field);
    edit->setFocus();
    edit->selectAll();
    type(text);
}

void Designer::pickType(const QString& name) {
    QCoreApplication::processEvents();
    QTest::mouseClick(control<QToolButton>(name), Qt::LeftButton);
}

void Designer::choose(const QString& box, const QString& item) {
    auto* combo = control<QComboBox>(box);
    const int index = combo->findText(item);
    QVERIFY2(index >= 0, qPrintable(item));
    combo->showPopup();
    combo->view()->setCurrentIndex(combo->model()->index(index, 0));
    QTest::keyClick(combo->view(), Qt::Key_Return);
    QCoreApplication::processEvents();
    activeWindow();
}

void Designer::play(int frames, double secondsEach) {
    for (int frame = 0; frame < frames; ++frame) {
        now_ += std::chrono::round<std::chrono::nanoseconds>(std::chrono::duration<double>(secondsEach));
        playtest().tick();
    }
}

void Designer::expectDialog(std::function<void(QDialog&)> handle) {
    answers_.push_back(std::move(handle));
}

void Designer::expectQuestion(const QString& containing, const QString& answer) {
    expectDialog([=](QDialog& dialog) {
        auto* box = qobject_cast<QMessageBox*>(&dialog);
        QVERIFY(box);
        QVERIFY2(box->text().contains(containing), qPrintable(box->text()));
        QCOMPARE(box->textFormat(), Qt::PlainText);
        for (QAbstractButton* button : box->buttons()) {
            if (button->text().remove('&') == answer)
                QTest::mouseClick(button, Qt::LeftButton);
        }
    });
}

void Designer::expectFileDialog(const QString& file) {
    expectDialog([=](QDialog& dialog) {
        QVERIFY(qobject_cast<QFileDialog*>(&dialog));
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        dialog.activateWindow();
        name->setFocus();
        QTRY_VERIFY(name->hasFocus());
        name->setText(file);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void Designer::expectNumber(const QString& number) {
    expectDialog([=](QDialog& dialog) {
        auto* field = dialog.findChild<QLineEdit*>();
        field->selectAll();
        QTest::keyClicks(field, number);
        QTest::keyClick(field, Qt::Key_Return);
    });
}

int Designer::wallsAt(Vec2 corner) const {
    return static_cast<int>(std::ranges::count_if(
        level().walls, [&](const Wall& wall) { return wall.from == corner || wall.to == corner; }));
}

bool Designer::hasWall(Vec2 end, Vec2 otherEnd) const {
    return std::ranges::any_of(level().walls, [&](const Wall& wall) {
        return segmentOf(wall) == Segment{end, otherEnd} || segmentOf(wall) == Segment{otherEnd, end};
    });
}

const CheckReport& Designer::report() {
    if (!QTest::qWaitFor([this] { return editor.checker().report() != nullptr; }, 60'000))
        qFatal("The checks never finished");
    return *editor.checker().report();
}

QImage Designer::picture() {
    return editor.canvas().viewport()->grab().toImage();
}

void Designer::send(QTest::MouseAction action, Vec2 point, Qt::KeyboardModifiers modifiers,
                    Qt::MouseButton button) {
    const QPoint pixel =
        editor.canvas().viewport()->mapTo(&window, editor.canvas().camera().toScreen(point).toPoint());
    QTest::mouseEvent(action, window.windowHandle(), button, modifiers, pixel);
}

/// With no window manager, nothing else gives the focus back after a dialog.
QWindow* Designer::activeWindow() {
    if (!window.isActiveWindow()) {
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("The window never became active");
    }
    return window.windowHandle();
}

void Designer::unfoldInspector() {
    for (QToolButton* button : window.findChildren<QToolButton*>()) {
        if (button->isVisible() && button->text() == "More settings" && !button->isChecked())
            QTest::mouseClick(button, Qt::LeftButton);
    }
    QCoreApplication::processEvents();
}

void Designer::answer(const QStringList& numbers) {
    for (const QString& number : numbers) {
        QTest::keyClicks(QApplication::focusWidget(), number);
        key(&number == &numbers.back() ? Qt::Key_Return : Qt::Key_Tab);
    }
}

bool Designer::isWatertight() const {
    return std::ranges::all_of(
        level().walls, [this](const Wall& wall) { return wallsAt(wall.from) > 1 && wallsAt(wall.to) > 1; });
}

void Designer::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    // On a slow machine any file operation may show its progress.
    if (!dialog || dialog->parentWidget() != &window || dialog->findChild<QProgressBar*>())
        return;
    if (answers_.empty()) {
        QTest::qFail(
            qPrintable("Unexpected dialog: " + dialog->windowTitle() + dialog->property("text").toString()),
            __FILE__, __LINE__);
    } else {
        const std::function<void(QDialog&)> handle = std::move(answers_.front());
        answers_.pop_front();
        // A handler may wait for events, which must not bring this function in again.
        const QSignalBlocker quiet(dialogWatch_);
        handle(*dialog);
    }
    if (dialog->isVisible())
        dialog->reject();
}

Level roomLevel() {
    Level level = blankLevel();
    level.player = Player{{160, 128}};
    generated::addRoom(level.walls, {{0, 0}, {320, 256}});
    return level;
}

void writeFile(const QString& path, const QByteArray& contents) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(contents);
}

bool gridIsFresh(const Document& document) {
    const auto cellsOf = [](const World& world) {
        std::map<Cell, std::vector<WallId>> cells;
        forEachCell(world, Box::around({}, 1e7),
                    [&](Cell cell, std::size_t) { cells[cell] = wallsInCell(world, cell); });
        return std::pair(world.cellSize(), cells);
    };
    return cellsOf(document.world()) == cellsOf(World(document.level()));
}

} // namespace carom::editor
