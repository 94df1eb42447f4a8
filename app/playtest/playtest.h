#pragma once

#include "document/document.h"
#include "playtest/history.h"
#include "playtest/metronome.h"
#include "playtest/steering.h"

#include <carom/inspect.h>

#include <QTimer>

namespace carom::editor {

/// Runs the core's simulation on the open level. The bodies are copies, so their motion never changes it.
class Playtest : public QObject {
    Q_OBJECT
public:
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

    /// The player starts at `position` if there is one. A level with no player gets one at `fallback`.
    void start(std::optional<Vec2> position, Vec2 fallback);
    /// Plays the recording's starts and inputs, and pauses at its end.
    void playBack(Recording recording);
    void stop();
    bool isActive() const { return active_; }
    bool isPlayingBack() const { return scriptedMove(step_ + 1).has_value(); }

    /// Runs the steps that are due. A timer calls it.
    void tick();
    bool isPaused() const { return paused_; }
    /// Playing on from an earlier step forgets the later ones.
    void setPaused(bool paused);
    double speed() const { return speed_; }
    void setSpeed(double speed);
    void setPausesOnHit(bool pauses) { pausesOnHit_ = pauses; }
    /// Each of these pauses.
    void seek(std::int64_t step);
    void stepForward();

    Steering& steering() { return steering_; }
    /// False if no playtest is running.
    bool throwBall(const Ball& ball);
    void setMode(PlayerMode mode);
    void setGhostShown(bool shown);
    /// The bodies that are outside the walls' extent.
    std::vector<BodyIndex> strays() const;
    void sendBack(const std::vector<BodyIndex>& chosen);

    std::int64_t step() const { return step_; }
    const Moment& now() const { return now_; }
    /// The player, if there is one, and then the balls.
    std::vector<BodyIndex> bodies() const;
    Vec2 positionOf(BodyIndex body) const;
    double radiusOf(BodyIndex body) const;
    const History& history() const { return history_; }
    /// Of the step that led to now.
    const StepReport& report() const { return report_; }
    Vec2 lastMove() const;
    std::optional<Trace> traceOf(BodyIndex body) const;
    const std::deque<PastHit>& pastHits() const { return pastHits_; }

    /// The body that is explained, if there is any.
    std::optional<BodyIndex> chosenBody() const;
    void chooseBody(BodyIndex body);
    const std::optional<Focus>& focus() const { return focus_; }
    void setFocus(std::optional<Focus> focus);

signals:
    void activeChanged();
    /// The moment, or anything else that is shown about it.
    void changed();
    void focusChanged();

private:
    void begin(Bodies bodies);
    /// Returns the body of each new hit.
    std::vector<BodyIndex> runStep(Vec2 move);
    bool playStep();
    std::optional<Vec2> scriptedMove(std::int64_t step) const;
    void amend(const std::function<void()>& change);
    void placeGhost();
    void follow(const Change& change);
    void followStarts();
    void announce();

    Document& document_;
    Metronome metronome_;
    QTimer timer_;
    Steering steering_;
    bool active_ = false;
    bool paused_ = false;
    bool pausesOnHit_ = false;
    bool ghostShown_ = false;
    double speed_ = 1;

    Bodies levelStarts_; ///< As the level had them when last seen.
    Bodies starts_;      ///< Where each body in play began.
    bool usesLevelBalls_ = true;
    std::vector<Recording::Input> script_; ///< Played back, with `steps` as running totals.
    History history_;
    std::int64_t step_ = 0;
    Moment now_;
    std::optional<Bodies> before_; ///< One step ago.
    StepReport report_;
    std::deque<PastHit> pastHits_;
    BodyIndex chosen_ = playerBody;
    std::optional<Focus> focus_;
};

} // namespace carom::editor
