#pragma once

#include "document/document.h"
#include "playtest/divergence.h"
#include "playtest/ghost.h"
#include "playtest/metronome.h"
#include "playtest/steering.h"

#include <carom/inspect.h>

#include <QPointer>
#include <QTimer>

#include <map>

namespace carom::editor {

/// Runs a Game of the open level, with a clock, keys and a past. Playing never changes the level.
class Playtest : public QObject {
    Q_OBJECT
    struct Run;

public:
    /// All that goes along when the game leaves this level for another of its campaign.
    struct Baton;
    /// A hit that is still fading from the canvas.
    struct PastHit {
        std::int64_t step = 0;
        Hit hit;
    };
    /// A candidate of the chosen body's move, or with no candidate the whole leg.
    struct Focus {
        std::size_t leg = 0;
        std::optional<std::size_t> candidate;
    };
    static constexpr std::int64_t fadeSteps = 2 * stepsPerSecond;
    static constexpr double slowest = 1.0 / 16;
    static constexpr double fastest = 8;

    Playtest(Document& document, Clock clock);

    /// With a `position`, the player starts and restarts there until the playtest is stopped. A level with no
    /// player gets one at `fallback`, unless it is a table: balls with physics or movers to play them.
    void start(std::optional<Vec2> position, Vec2 fallback);
    /// Plays the recording's starts and inputs, and pauses where it diverges and at its end.
    void playBack(Recording recording, std::optional<Divergence> divergence = {});
    const std::optional<Divergence>& divergence() const { return run_.divergence; }
    void stop();
    /// Ends here, to go on in the playtest that is given the baton.
    std::shared_ptr<Baton> handOver();
    void takeOver(Baton baton);
    /// The playtest that has the run which this one had last. It may be this one.
    Playtest& latest();
    bool isActive() const { return active_; }
    bool isPlayingBack() const { return script_.inputOf(step() + 1) != nullptr; }

    /// The designer has selected something since the playtest began.
    bool hasNewSelection() const { return active_ && selected_ && !document_.selection().isEmpty(); }

    /// A large level has been edited, and is being made ready in the background. Meanwhile the game holds
    /// still, and its lists are those of the level before.
    bool isBehind() const { return worker_.isBusy(); }
    /// Does that work at once.
    void catchUp();

    /// Runs the steps that are due. A timer calls it.
    void tick();
    bool isPaused() const { return paused_; }
    /// Paused for a closer look, and not merely because a recording has run out.
    bool isInspecting() const { return active_ && paused_ && !hasRunOut_; }
    /// Playing on from an earlier step forgets the later ones.
    void setPaused(bool paused);
    double speed() const { return speed_; }
    void setSpeed(double speed);
    void setPausesOnHit(bool pauses) { pausesOnHit_ = pauses; }
    /// Each of these pauses.
    void seek(std::int64_t step);
    void stepForward();

    Steering& steering() { return steering_; }
    bool steersWith(const QKeyEvent& event) const { return active_ && steering_.wants(event); }
    /// Whose eyes the first-person view has: the playing player, or the level's, or one in its middle.
    Player viewer() const;
    /// Where that one is while no playtest runs, if the designer has flown away from its start.
    void setViewpoint(std::optional<Vec2> place);
    /// Where that one looks, in degrees. Unless it is steered in first person, it turns to where it walks.
    double heading() const { return heading_; }
    void turn(double degrees);
    /// False if no playtest is running.
    bool throwBall(const Ball& ball);
    /// The ball at rest whose circle, or else `reach` from its centre, holds the point. Where there is a cue
    /// ball no other will do, and none does once the run has ended.
    std::optional<Ball> restingBallAt(Vec2 point, double reach) const;
    /// The ball that has this one's id gets its velocity in the next step, which a pause does not wait for.
    void shoot(const Ball& ball);
    void setMode(PlayerMode mode);
    void setGhostShown(bool shown);
    /// From the next start on. A recording says for itself whether it has enemies.
    void setWithoutEnemies(bool without) { withoutEnemies_ = without; }
    /// The bodies that are outside the walls' extent.
    std::vector<BodyIndex> strays() const;
    /// The playtest is not behind.
    void sendBack(const std::vector<BodyIndex>& chosen);

    /// Its events are those of the step that led to now.
    const Game& game() const { return run_.game; }
    std::int64_t step() const { return static_cast<std::int64_t>(game().state().step); }
    const Bodies& now() const { return game().bodies(); }
    std::optional<Player> ghost() const { return run_.ghost ? run_.ghost->player() : std::nullopt; }
    /// The player, if there is one, and then the balls.
    std::vector<BodyIndex> bodies() const;
    Vec2 positionOf(BodyIndex body) const { return game().positionOf(body); }
    double radiusOf(BodyIndex body) const { return game().radiusOf(body); }
    const History& history() const { return run_.history; }
    /// The unbroken run that leads to now. Any thread may call this while the playtest is paused, and not
    /// behind.
    Result<Recording> recordRun(const Progress& progress) const;
    /// Of the step that led to now. Null if the body made none.
    const Trace* traceOf(BodyIndex body) const;
    /// Spares a step for each of them, where their traces are about to be asked for.
    void trace(std::vector<BodyIndex> bodies) const;
    const std::deque<PastHit>& pastHits() const { return run_.pastHits; }

    /// The body that is explained, if there is any.
    std::optional<BodyIndex> chosenBody() const;
    void chooseBody(BodyIndex body);
    const std::optional<Focus>& focus() const { return focus_; }
    void setFocus(std::optional<Focus> focus);

signals:
    void activeChanged();
    /// The state, or anything else that is shown about it.
    void changed();
    void focusChanged();
    void headingChanged();
    /// The game is in another level than the document's, and waits to be handed over.
    void leftLevel();

private:
    /// All that an edit of the level changes or ends.
    struct Run {
        Game game{Level()};
        History history;
        std::optional<Ghost> ghost;
        Bodies levelStarts;                ///< As the level had them when last seen.
        Bodies starts;                     ///< Where each body in play began.
        std::optional<Game::State> before; ///< One step ago.
        std::deque<PastHit> pastHits;
        std::optional<Divergence> divergence;
        Revision revision = 0; ///< Of the level that it is played in.
    };

    void begin(Game game, std::optional<Divergence> divergence = {});
    void replaceRun(Run run);
    void discardSetAside();
    void settleIn();
    bool isElsewhere() const;
    /// Returns the body of each new hit.
    std::vector<BodyIndex> runStep(const Input& input);
    bool playStep();
    void amend(const std::function<void()>& change);
    void placeGhost();
    void follow(const Change& change);
    void followEdit();
    void followInBackground();
    void followAtOnce();
    void playOn(std::optional<Game> followed);
    void followStarts();
    void followButtons();
    void announce();

    Document& document_;
    Metronome metronome_;
    QTimer timer_;
    Steering steering_;
    bool active_ = false;
    bool paused_ = false;
    bool hasRunOut_ = false;
    bool selected_ = false;
    bool pausesOnHit_ = false;
    bool ghostShown_ = false;
    bool withoutEnemies_ = false;
    double speed_ = 1;
    double heading_ = 90;
    std::optional<Vec2> viewpoint_;
    bool usesLevelBalls_ = true;
    std::optional<Vec2> chosenStart_;
    std::string firstLevel_; ///< Of a campaign: the path of the one in which it starts again.
    QPointer<Playtest> successor_;
    std::optional<Shot> shot_; ///< For the next step.
    InputScript script_;       ///< That is played back.
    Run run_;
    /// The run as it was before the level was edited. It comes back if the edits are cancelled or undone
    /// before another step is played.
    std::optional<Run> setAside_;
    mutable std::map<BodyIndex, Trace> traces_; ///< Of the step that led to now.
    BodyIndex chosen_ = playerBody;
    std::optional<Focus> focus_;
    Worker worker_;
};

struct Playtest::Baton {
    QPointer<Playtest> giver;
    Run run;
    InputScript script;
    Steering steering;
    bool paused = false;
    double speed = 1;
    double heading = 0;
    std::optional<Vec2> chosenStart;
    std::string firstLevel;
};

} // namespace carom::editor
