#include "bench/job_runner.h"

#include "edits/merging.h"

#include <QLineEdit>

namespace carom::editor {

std::optional<double> JobRunner::measure(const QString& before, const QString& script, int edits) {
    QUndoStack& steps = tab_.document.undoStack();
    const int start = steps.index();
    // A progress dialog may have taken the keyboard.
    rig_.window.activateWindow();
    tab_.canvas.lookAt(origin_, 1);
    rest();
    run(before);
    QCoreApplication::processEvents();
    const int prepared = steps.index();
    double cost = 1000 * bench::secondsOf([&] {
                      run(script);
                      editor_.canvas().viewport()->repaint();
                  });
    cost += rig_.frame([] {});
    const bool isRight = steps.index() - prepared == edits;

    editor_.setCurrent(tab_);
    tab_.toolbox.finishGesture();
    tab_.playtest.stop();
    steps.setIndex(start);
    run("select");
    tab_.document.enter(0, {});
    return isRight ? std::optional(cost) : std::nullopt;
}

void JobRunner::run(const QString& script) {
    for (const QString& step : script.split("; ", Qt::SkipEmptyParts))
        runStep(step.split(' '));
}

void JobRunner::runStep(const QStringList& words) {
    const QString& verb = words.front();
    const auto pointAt = [&](int word) {
        return origin_ + Vec2{words[word].toDouble(), words[word + 1].toDouble()};
    };
    const auto mouse = [&](QEvent::Type type, int word) {
        rig_.mouse(type, editor_.canvas().camera().toScreen(pointAt(word)));
    };
    if (verb == "hover") {
        mouse(QEvent::MouseMove, 1);
    } else if (verb == "press") {
        mouse(QEvent::MouseButtonPress, 1);
    } else if (verb == "release") {
        mouse(QEvent::MouseButtonRelease, 1);
    } else if (verb == "click" || verb == "drag") {
        const int last = verb == "click" ? 1 : 3;
        mouse(QEvent::MouseButtonPress, 1);
        mouse(QEvent::MouseMove, last);
        mouse(QEvent::MouseButtonRelease, last);
    } else if (verb == "box") {
        tab_.document.select(selectionInBox(tab_.document, Box::spanning(pointAt(1), pointAt(3))));
    } else if (verb == "enter") {
        enter(words.value(1));
    } else if (verb == "fill") {
        for (QLineEdit* field : rig_.window.findChildren<QLineEdit*>()) {
            if (field->isVisible() && field->accessibleName() == words[1]) {
                field->setFocus();
                field->selectAll();
                return enter(words[2]);
            }
        }
        qFatal("There is no field \"%s\"", qPrintable(words[1]));
    } else if (verb == "tick") {
        for (int step = 0; step < words[1].toInt(); ++step)
            rig_.tick();
    } else if (verb == "tab") {
        editor_.setCurrent(*editor_.tabs().at(words[1].toInt()));
    } else if (verb == "prefab" && tab_.toolbox.isSelecting() && !tab_.document.selection().isEmpty()) {
        tab_.toolbox.context().prefab =
            std::make_shared<Level>(partOf(tab_.document.content(), tab_.document.selection(), 0));
        tab_.toolbox.choose(verb);
    } else if (verb == "rest") {
        rest();
    } else if (QAction* command = rig_.window.commands().action(verb)) {
        rig_.window.commands().refresh();
        command->trigger();
    } else {
        qFatal("There is no command \"%s\"", qPrintable(verb));
    }
}

void JobRunner::enter(const QString& text) {
    const auto press = [this](int key, const QString& letters) {
        QKeyEvent event(QEvent::KeyPress, key, {}, letters);
        QApplication::sendEvent(rig_.window.focusWidget(), &event);
    };
    if (!text.isEmpty())
        press(Qt::Key_unknown, text);
    press(Qt::Key_Return, {});
}

void JobRunner::rest() {
    // Until the other threads have all but nothing to do.
    for (double others = 1; others > 0.5 || !tab_.document.rooms().isUpToDate();) {
        double own = 0;
        others = 1000 * bench::secondsOf([&] { own = rig_.frame([] {}); }) - own;
    }
}

} // namespace carom::editor
