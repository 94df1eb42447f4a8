#include "document/enemies.h"
#include "edits/numbers.h"
#include "tools/tool_list.h"

#include <carom/paths.h>

namespace carom::editor {
namespace {

QString textOf(const Path& path, double radius, double speed) {
    switch (path.outcome) {
    case Path::Outcome::Found:
        return speed > 0 ? QObject::tr("%1 units · %2 s")
                               .arg(formatted(path.length, 0), formatted(path.length / speed, 1))
                         : QObject::tr("%1 units").arg(formatted(path.length, 0));
    case Path::Outcome::StartInWall:
        return QObject::tr("The start is in wall %1").arg(path.wall);
    case Path::Outcome::GoalInWall:
        return QObject::tr("The goal is in wall %1").arg(path.wall);
    case Path::Outcome::GoalInZone:
        return QObject::tr("The goal is in a zone that moves the player");
    case Path::Outcome::TooFar:
        return QObject::tr("Too far to measure");
    default:
        return QObject::tr("No way for a radius of %1").arg(formatted(radius));
    }
}

/// Shows the shortest walk between two points: the selected enemy's, or else the player's through open doors
/// and teleporters.
class MeasureTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override {
        if (isBusy())
            return QObject::tr("Click: where the walk ends · Esc: cancel");
        return selectedEnemy(document())
                   ? QObject::tr("Click or drag: measure the selected enemy's walk, with the doors shut")
                   : QObject::tr("Click or drag: measure the player's walk, with the doors open · Select an "
                                 "enemy first to measure its walk");
    }

    Feedback feedback(const Pointer& pointer) const override {
        if (!start_)
            return {};
        const Marker* enemy = selectedEnemy(document());
        const Player player = document().level().player.value_or(Player{});
        const double radius = enemy ? enemy->enemyRadius : player.radius;
        const Vec2 goal = goal_.value_or(pointer.position);
        const Path& path = pathFor({*start_, goal, radius}, enemy != nullptr);
        const std::optional<double> tile = document().level().notes.tile;
        return {.walk = Feedback::Walk{path ? path.points : std::vector{*start_, goal}, radius,
                                       static_cast<bool>(path),
                                       textOf(path, radius, enemy ? enemy->enemySpeed : player.speed) +
                                           (tile ? " · " + sizeInTiles(goal - *start_, *tile) : QString()),
                                       path.jumps}};
    }

    void press(const Pointer& pointer) override {
        if (isBusy()) {
            goal_ = pointer.position;
        } else {
            start_ = pointer.position;
            goal_.reset();
        }
    }
    void release(const Pointer& pointer) override {
        if (isBusy() && pointer.hasLeft(*start_))
            goal_ = pointer.position;
    }
    bool isBusy() const override { return start_ && !goal_; }
    void cancel() override { start_.reset(); }

private:
    using Question = std::tuple<Vec2, Vec2, double>;

    const Path& pathFor(const Question& question, bool isEnemy) const {
        if (const std::pair key(document().playRevision(), isEnemy); std::exchange(finderKey_, key) != key) {
            const Game& game = game_.emplace(document().gameAtStart());
            finder_ = isEnemy ? PathFinder(game, passesEnemy)
                              : PathFinder(game, passesPlayer, withoutDoors(document().level()));
            asked_.reset();
        }
        if (std::exchange(asked_, question) != question)
            path_ = std::apply(std::bind_front(&PathFinder::find, &*finder_), question);
        return path_;
    }

    std::optional<Vec2> start_;
    std::optional<Vec2> goal_;
    mutable std::pair<Revision, bool> finderKey_;
    mutable std::optional<Game> game_;
    mutable std::optional<PathFinder> finder_;
    mutable std::optional<Question> asked_;
    mutable Path path_;
};

} // namespace

std::unique_ptr<Tool> makeMeasureTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<MeasureTool>(context, identity);
}

} // namespace carom::editor
