#include "formats/base/files.h"
#include "formats/base/recording_file.h"
#include "formats/base/translate.h"
#include "window/dialogs/dialogs.h"
#include "window/menus/menus.h"

#include <carom/pace.h>

#include <QFileInfo>

namespace carom::editor {
namespace {

FileFilter recordingFilter() {
    return {QObject::tr("Carom recording"), {"json"}};
}

void startPlaytest(Editor& editor, std::optional<Vec2> position) {
    editor.notices().withdraw();
    editor.notices().withdraw("replay");
    // A drag that just misses a ball must not draw something.
    if (!editor.playtest().isActive() && editor.toolbox().current().identity().id != "ball")
        editor.toolbox().choose("select");
    editor.playtest().start(position, editor.canvas().camera().visible().centre());
    editor.canvas().setFocus();
}

void toggleFirstPerson(Editor& editor) {
    Views& views = editor.tab().views;
    if (!views.isInFirstPerson() && editor.playtest().viewer().mode == PlayerMode::Platformer)
        return editor.notices().remark(
            QObject::tr("A platformer is seen from the side, so it has no first-person view."));
    if (!editor.playtest().isActive())
        startPlaytest(editor, std::nullopt);
    views.setInFirstPerson(!views.isInFirstPerson());
}

void saveRecording(Editor& editor) {
    editor.playtest().catchUp();
    editor.playtest().setPaused(true);
    const QString suggested = QFileInfo(editor.file().origin().name).completeBaseName() + "-playtest.json";
    const QString path =
        askFileToWrite(editor, QObject::tr("Save the Recording"), {recordingFilter()}, {suggested}).path;
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    std::uint64_t steps = 0;
    std::optional<Error> failure;
    const auto save = [&](const Progress& progress) {
        const Result<Recording> recording = editor.playtest().recordRun(progress);
        steps = recording ? recording->inputs.stepCount() : 0;
        failure = recording ? writeAtomically(path, recordingText(*recording)) : recording.error();
    };
    if (std::optional<Error> thrown = editor.document().runLong(QObject::tr("Saving %1…").arg(name), save))
        failure = std::move(thrown);
    if (failure)
        reportFailure(&editor.window, QObject::tr("%1 could not be saved.").arg(name), *failure);
    else
        editor.notices().inform(
            QObject::tr("Saved %Ln step(s) as %1.", nullptr, static_cast<int>(steps)).arg(name));
}

void playRecording(Editor& editor) {
    const QString path = askFileToOpen(editor, QObject::tr("Play a Recording"), {recordingFilter()});
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    std::optional<Difference> difference;
    std::optional<Divergence> divergence;
    Result<Recording> recording = cancellation();
    // The other levels may change meanwhile, so their game is made here.
    const std::optional<Game> campaignGame =
        editor.document().campaign() ? std::optional(editor.document().newPlaytest()) : std::nullopt;
    const auto read = [&](const Progress& progress) {
        recording = readRecordingFile(path);
        const Game game = campaignGame ? *campaignGame : editor.document().newGame();
        if (recording)
            difference = replay(game, *recording, progress);
        if (difference)
            divergence = divergenceOf(game, *recording, *difference, progress);
        Pace(progress).report(1);
    };
    if (std::optional<Error> thrown = editor.document().runLong(QObject::tr("Reading %1…").arg(name), read))
        recording = std::move(*thrown);
    if (!recording) {
        reportFailure(&editor.window, QObject::tr("%1 could not be played.").arg(name), recording.error());
        return;
    }
    const Level& level = editor.document().level();
    const bool sameBodies = campaignGame || playsAlike(recording->start, {level.player, level.balls});
    editor.notices().withdraw("replay");
    editor.playtest().playBack(std::move(*recording), std::move(divergence));
    editor.canvas().setFocus();
    if (difference) {
        editor.playtest().chooseBody(difference->body);
        editor.notices().warn("replay", translated(withShortNumbers(difference->message)));
    } else {
        editor.notices().inform(
            sameBodies
                ? QObject::tr("This level still gives the recorded run.")
                : QObject::tr(
                      "These walls still give the recorded run. Its player and balls are not the level's."));
    }
}

/// Those that have left the level, or else the chosen one.
void sendBodiesBack(Playtest& playtest) {
    playtest.catchUp();
    if (!playtest.chosenBody())
        return;
    const std::vector<BodyIndex> strays = playtest.strays();
    playtest.sendBack(strays.empty() ? std::vector{*playtest.chosenBody()} : strays);
}

bool pushesOut(const Playtest& playtest) {
    const std::optional<Player>& player = playtest.now().player;
    return playtest.isActive() && player && player->mode == PlayerMode::PushOut;
}

} // namespace

void fillPlayMenu(QMenu* menu, Editor& editor, Commands& commands) {
    const auto active = [&] { return editor.playtest().isActive(); };
    const auto addControl = [&](const QString& id, const QString& text, const QList<QKeySequence>& keys,
                                const std::function<void()>& run,
                                const std::function<bool()>& isChecked = {}) {
        commands.add(menu, {id, text, keys, run, active, isChecked, true});
    };
    const auto togglePause = [&] {
        editor.playtest().setPaused(!editor.playtest().isPaused());
        editor.canvas().setFocus();
    };

    commands.add(menu, {"play",
                        QObject::tr("&Playtest"),
                        {Qt::Key_F5},
                        [&] { startPlaytest(editor, std::nullopt); },
                        {},
                        active});
    commands.add(menu, {"play-here", QObject::tr("Playtest from the &Cursor"), {Qt::SHIFT | Qt::Key_F5}, [&] {
                            startPlaytest(editor, editor.toolbox().lastPointer().position);
                        }});
    commands.add(menu, {"first-person",
                        QObject::tr("Playtest &in First Person"),
                        {Qt::Key_F6},
                        [&] { toggleFirstPerson(editor); },
                        {},
                        [&] { return editor.tab().views.isInFirstPerson(); }});
    commands.addPreference(menu, {"no-enemies", QObject::tr("Playtest Without &Enemies")}, false,
                           [](LevelTab& tab, bool on) { tab.playtest.setWithoutEnemies(on); });
    addControl("stop", QObject::tr("&Stop"), {}, [&] { editor.playtest().stop(); });
    menu->addSeparator();
    addControl("pause", QObject::tr("P&ause"), {Qt::Key_P}, togglePause,
               [&] { return editor.playtest().isActive() && editor.playtest().isPaused(); });
    addControl("step-back", QObject::tr("Step &Back"), {Qt::Key_Comma},
               [&] { editor.playtest().seek(editor.playtest().step() - 1); });
    addControl("step-forward", QObject::tr("Step &Forward"), {Qt::Key_Period},
               [&] { editor.playtest().stepForward(); });
    addControl("slower", QObject::tr("Slo&wer"), {Qt::Key_Minus},
               [&] { editor.playtest().setSpeed(editor.playtest().speed() / 2); });
    addControl("faster", QObject::tr("Fas&ter"), {Qt::Key_Plus, Qt::Key_Equal},
               [&] { editor.playtest().setSpeed(editor.playtest().speed() * 2); });
    commands.addPreference(menu, {"pause-on-hit", QObject::tr("Pause on &Hit"), {Qt::SHIFT | Qt::Key_P}},
                           false, [](LevelTab& tab, bool on) { tab.playtest.setPausesOnHit(on); });
    menu->addSeparator();
    addControl(
        "push-out", QObject::tr("Push-&out Mode"), {Qt::Key_T},
        [&] {
            const PlayerMode own = editor.document().level().player.value_or(Player{}).mode;
            const PlayerMode swept = own == PlayerMode::PushOut ? PlayerMode::Slide : own;
            editor.playtest().setMode(pushesOut(editor.playtest()) ? swept : PlayerMode::PushOut);
        },
        [&] { return pushesOut(editor.playtest()); });
    commands.addPreference(menu, {"ghost", QObject::tr("&Ghost in the Other Mode"), {Qt::SHIFT | Qt::Key_T}},
                           false, [](LevelTab& tab, bool on) { tab.playtest.setGhostShown(on); });
    commands.add(menu, {"send-back",
                        QObject::tr("Sen&d Back to the Start"),
                        {Qt::Key_Home},
                        [&] { sendBodiesBack(editor.playtest()); },
                        [&] { return editor.playtest().chosenBody().has_value(); }});
    menu->addSeparator();
    commands.add(menu,
                 {"record", QObject::tr("Save the &Recording…"), {}, [&] { saveRecording(editor); }, active});
    commands.add(menu,
                 {"play-recording", QObject::tr("P&lay a Recording…"), {}, [&] { playRecording(editor); }});
}

} // namespace carom::editor
