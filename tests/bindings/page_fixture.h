#pragma once

#include "browser.h"
#include "looks/looks.h"

#include <carom/recording.h>

#include <QUrl>

namespace carom::testing {

/// Exports levels as pages, and opens them in `browser_`.
class PageFixture {
protected:
    static Level example(const QString& name) {
        return imported(sourcePath("resources/examples/" + name + ".carom")).level;
    }

    static Level ownLevel(const QString& name) {
        return imported(sourcePath("tests/bindings/" + name + ".carom")).level;
    }

    /// How near the canvas comes to a colour.
    double gapTo(const QColor& color) { return (*browser_)("survey", color.name())["gap"].toDouble(999); }

    Browser& open(const Level& level, const QString& device) {
        level_ = level;
        const QString path = folder_.path("my level.html");
        exported(level, path);
        Browser& page = *browser_;
        page("open", QUrl::fromLocalFile(path).toString(), device);
        if (device != "scriptless")
            page("await", "#prompt", "to play");
        return page;
    }

    struct Run {
        Game game;
        std::vector<Input> inputs;
    };
    /// Saves the recording and plays it as the editor does. The test fails if any bit differs.
    Run downloadedRun() {
        const QJsonValue name = (*browser_)("download", "run.json");
        const Result<Recording> recording = parseRecording(bytesOf(folder_.path("run.json")).toStdString());
        Run run{Game(level_)};
        [&] {
            QCOMPARE(name, "my level-playtest.json");
            QVERIFY(recording && !replay(run.game, *recording));
            while (const Input* input = recording->inputs.inputOf(run.inputs.size() + 1))
                run.game.step(run.inputs.emplace_back(*input));
        }();
        return run;
    }
    static bool holds(const Run& run, const std::string& button) {
        return std::ranges::any_of(
            run.inputs, [&](const Input& input) { return std::ranges::count(input.buttons, button) > 0; });
    }

    Theme theme_;
    Scratch folder_;
    Browser* browser_ = nullptr;
    Level level_;
};

} // namespace carom::testing
