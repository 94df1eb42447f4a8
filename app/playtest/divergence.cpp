#include "playtest/divergence.h"

#include "playtest/look_ahead.h"

#include "edits/numbers.h"

#include <carom/pace.h>

#include <QRegularExpression>

namespace carom::editor {
namespace {

constexpr std::uint64_t stepsBefore = stepsPerSecond;
constexpr std::uint64_t stepsAfter = stepsPerSecond / 2;

/// The steps from `first` to `end` that no recorded teleport or death parts from `middle`.
std::pair<std::uint64_t, std::uint64_t> unbrokenSteps(const Recording& recording, std::uint64_t first,
                                                      std::uint64_t middle, std::uint64_t end) {
    for (const Milestone& milestone :
         recording.milestones ? std::span(*recording.milestones) : std::span<const Milestone>()) {
        if (milestone.kind != Milestone::Kind::Teleport && milestone.kind != Milestone::Kind::Die &&
            milestone.kind != Milestone::Kind::Travel)
            continue;
        if (milestone.step < middle)
            first = std::max(first, milestone.step);
        else
            end = std::min(end, milestone.step - 1);
    }
    return {first, end};
}

/// Where the body was recorded in these steps: at its waypoints, and between those of a plain game too.
std::vector<Vec2> recordedPath(const Recording& recording, Waypoint last,
                               std::pair<std::uint64_t, std::uint64_t> steps) {
    const auto [first, end] = steps;
    std::vector<Vec2> path;
    auto next = recording.results.begin();
    for (std::uint64_t step = 0; step <= end; ++step) {
        for (; next != recording.results.end() && next->step <= step; ++next)
            last = next->body == last.body ? *next : last;
        if (step >= first && (path.empty() || step == last.step || !recording.sampled))
            path.push_back(last.position +
                           last.velocity * (recording.sampled
                                                ? 0
                                                : static_cast<double>(step - last.step) / stepsPerSecond));
    }
    return path;
}

} // namespace

std::optional<Divergence> divergenceOf(Game game, const Recording& recording, const Difference& difference,
                                       const Progress& progress) {
    rewindTo(game, recording);
    const BodyIndex body = difference.body;
    if (body == playerBody ? !game.player() : body < 0 || body >= std::ssize(game.balls()))
        return std::nullopt;
    const std::uint64_t first = difference.step - std::min(difference.step, stepsBefore);
    const std::uint64_t end = std::min(difference.step + stepsAfter, recording.inputs.stepCount());
    const Waypoint start{0, body, game.positionOf(body),
                         body == playerBody ? Vec2{} : game.balls()[body].velocity};
    Divergence divergence{
        static_cast<std::int64_t>(difference.step), shapeOfBody(game, body),
        recordedPath(recording, start, unbrokenSteps(recording, first, difference.step, end))};
    Pace pace(progress);
    for (std::uint64_t step = 0; step <= end; ++step) {
        pace.poll();
        if (step > 0)
            game.step(*recording.inputs.inputOf(step));
        const auto isItsJump = [body](const Event& event) { return isJump(event) && event.body == body; };
        if (step > first && std::ranges::any_of(game.events(), isItsJump)) {
            if (step >= difference.step)
                break;
            divergence.played.clear();
        }
        if (step >= first)
            divergence.played.push_back(game.positionOf(body));
    }
    return divergence;
}

Message withShortNumbers(Message message) {
    static const QRegularExpression point(R"(^\[(.+), (.+)\]$)");
    for (std::string& argument : message.arguments) {
        if (const QRegularExpressionMatch match = point.match(QString::fromStdString(argument));
            match.hasMatch())
            argument =
                ('(' + formatted(Vec2{match.captured(1).toDouble(), match.captured(2).toDouble()}) + ')')
                    .toStdString();
    }
    return message;
}

} // namespace carom::editor
