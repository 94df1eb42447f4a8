#include "level/field_json.h"
#include "level/json/reader.h"
#include "play/recording/milestones.h"
#include "play/recording/recording_json.h"

#include <carom/level_file.h>
#include <carom/recording.h>
#include <carom/text.h>

#include <charconv>

namespace carom {

namespace {

constexpr json::FileKind recordingFormat{"carom-recording", 2};
constexpr std::string_view playerName = "player";
constexpr std::string_view enemyName = "enemy ";

json::Shape runShape(InputScript::Run& run) {
    const auto shotShape = [](Shot& shot) {
        return json::record({requiredMember("ball", bodyShape(shot.ball)),
                             requiredMember("velocity", pointShape(shot.velocity, limits::speed))});
    };
    return json::record({
        requiredMember("steps", json::wholeNumber(run.steps, 0, limits::recordedSteps)),
        requiredMember("move", pointShape(run.input.move, limits::coordinate)),
        member("buttons", json::list(run.input.buttons, json::text)),
        member("shot", json::optional(run.input.shot, shotShape)),
    });
}

json::Shape waypointShape(Waypoint& waypoint) {
    return json::record({
        requiredMember("step", json::wholeNumber(waypoint.step, 1, limits::recordedSteps)),
        requiredMember("body", bodyShape(waypoint.body)),
        requiredMember("position", pointShape(waypoint.position, limits::coordinateInPlay)),
        requiredMember("velocity", pointShape(waypoint.velocity, limits::coordinateInPlay)),
    });
}

json::Shape milestonesShape(std::vector<Milestone>& milestones) {
    static constexpr auto kinds = [] {
        std::array<FieldChoice, milestoneKindNames.size()> choices;
        std::ranges::transform(milestoneKindNames, choices.begin(),
                               [](std::string_view key) { return FieldChoice{key}; });
        return choices;
    }();
    static constexpr FieldInfo kindField{.key = "kind", .choices = kinds};
    const auto shape = [](Milestone& milestone) {
        return json::record({
            requiredMember("step", json::wholeNumber(milestone.step, 1, limits::recordedSteps)),
            requiredMember("kind", shapeOf(kindField, milestone.kind, {})),
            member("name", json::text(milestone.name)),
            member("position", pointShape(milestone.position, limits::coordinate)),
            member("count", json::wholeNumber(milestone.count, 0, limits::count)),
        });
    };
    return json::list(milestones, shape, {limits::waypoints, tooManyResults});
}

void writeMilestones(JsonWriter& out, const std::vector<Milestone>& milestones) {
    out.beginArray(JsonWriter::Layout::Lines);
    for (const auto& [step, kind, name, position, count] : milestones) {
        out.beginObject()
            .member("step", step)
            .member("kind", milestoneKindNames[static_cast<std::size_t>(kind)]);
        if (!name.empty())
            out.member("name", name);
        if (kind == Milestone::Kind::Open)
            out.member("position", position);
        if (kind == Milestone::Kind::Count)
            out.member("count", count);
        out.end();
    }
    out.end();
}

json::Shape earlierLevelShape(Recording::Earlier& earlier) {
    return json::record({requiredMember("level", json::text(earlier.level)),
                         member("shots", json::wholeNumber(earlier.shots, 0, limits::count)),
                         thingsShape(earlier.kept.bodies.balls, {.inPlay = true}),
                         requiredMember("situation", situationShape(earlier.kept.situation))});
}

void writeEarlierLevels(JsonWriter& out, const std::vector<Recording::Earlier>& levels) {
    if (levels.empty())
        return;
    out.key("earlier").beginArray(JsonWriter::Layout::Lines);
    for (const auto& [level, shots, kept] : levels) {
        out.beginObject().member("level", level).member("shots", shots);
        writeRecords(out, "balls", kept.bodies.balls);
        writeSituation(out.key("situation"), kept.situation);
        out.end();
    }
    out.end();
}

/// A replay would pass over a result that belongs to no step or body, and so hide the damage.
std::optional<Error> checkResults(const Recording& recording) {
    const std::uint64_t steps = recording.inputs.stepCount();
    std::pair<std::uint64_t, BodyIndex> previous;
    for (std::size_t i = 0; i < recording.results.size(); ++i) {
        const Waypoint& result = recording.results[i];
        const std::pair place(result.step, result.body);
        const char* fault = nullptr;
        if (recording.level.empty() &&
            (result.body == playerBody ? !recording.start.player
                                       : result.body >= std::ssize(recording.start.balls)))
            fault = CAROM_TEXT("core", "This result is for a body that the recording does not have.");
        else if (result.step > steps)
            fault = CAROM_TEXT("core", "This result comes after the last step of the inputs.");
        else if (place <= previous)
            fault = CAROM_TEXT("core", "This result is repeated or out of order.");
        if (fault != nullptr)
            return Error{.message = {fault}, .path = "results[" + std::to_string(i) + ']'};
        previous = place;
    }
    for (std::size_t i = 0; recording.milestones && i < recording.milestones->size(); ++i) {
        const std::vector<Milestone>& all = *recording.milestones;
        if (all[i].step > steps || (i > 0 && all[i].step < all[i - 1].step))
            return Error{
                .message = {CAROM_TEXT(
                    "core", "This milestone is out of order, or after the last step of the inputs.")},
                .path = "milestones[" + std::to_string(i) + ']'};
    }
    return {};
}

} // namespace

json::Shape bodyShape(BodyIndex& body, bool enemies) {
    return {json::Shape::Kind::Scalar, {}, [&body, enemies](const json::Token& value) -> json::Fault {
                int enemy = -1;
                if (enemies && value.text.starts_with(enemyName))
                    std::from_chars(value.text.data() + enemyName.size(),
                                    value.text.data() + value.text.size(), enemy);
                if (value.text == playerName)
                    body = playerBody;
                else if (value.whole >= 0 && std::cmp_less(*value.whole, limits::balls))
                    body = static_cast<BodyIndex>(*value.whole);
                else if (enemy >= 0 && std::cmp_less(enemy, limits::enemies))
                    body = enemyBody(enemy);
                else
                    return json::invalid(CAROM_TEXT("core", "Expected \"player\" or a ball's index."));
                return {};
            }};
}

void writeBody(JsonWriter& out, BodyIndex body) {
    if (body == playerBody)
        out.value(playerName);
    else if (isEnemy(body))
        out.value(std::string(enemyName) + std::to_string(enemyBody(body)));
    else
        out.value(body);
}

std::string recordingText(const Recording& recording) {
    constexpr auto lines = JsonWriter::Layout::Lines;
    JsonWriter out;
    out.beginObject(lines).member("format", recordingFormat.name).member("version", recordingFormat.version);
    if (!recording.level.empty())
        out.member("level", recording.level);
    writeEarlierLevels(out, recording.earlier);
    writeRecords(out, "player", recording.start.player);
    writeRecords(out, "balls", recording.start.balls);
    if (recording.situation)
        writeSituation(out.key("situation"), *recording.situation);
    if (recording.withoutEnemies)
        out.member("withoutEnemies", true);
    if (recording.sampled)
        out.member("sampled", true);
    out.key("inputs").beginArray(lines);
    for (const auto& [steps, input] : recording.inputs.runs()) {
        out.beginObject().member("steps", steps).member("move", input.move);
        if (!input.buttons.empty())
            out.member("buttons", input.buttons);
        if (input.shot)
            out.key("shot")
                .beginObject()
                .member("ball", input.shot->ball)
                .member("velocity", input.shot->velocity)
                .end();
        out.end();
    }
    out.end();
    if (recording.milestones)
        writeMilestones(out.key("milestones"), *recording.milestones);
    out.key("results").beginArray(lines);
    for (const Waypoint& result : recording.results) {
        writeBody(out.beginObject().member("step", result.step).key("body"), result.body);
        out.member("position", result.position).member("velocity", result.velocity).end();
    }
    return out.end().end().take();
}

Result<Recording> parseRecording(std::string_view text) {
    Recording recording;
    std::vector<InputScript::Run> runs;
    std::optional<Error> error =
        json::read(text, recordingFormat,
                   {
                       member("level", json::text(recording.level)),
                       member("earlier", json::list(recording.earlier, earlierLevelShape)),
                       thingsShape(recording.start.player, {.inPlay = true}),
                       thingsShape(recording.start.balls, {.inPlay = true}),
                       member("situation", json::optional(recording.situation, situationShape)),
                       member("withoutEnemies", json::flag(recording.withoutEnemies)),
                       member("sampled", json::flag(recording.sampled)),
                       requiredMember("inputs", json::list(runs, runShape)),
                       member("milestones", json::optional(recording.milestones, milestonesShape)),
                       requiredMember("results", json::list(recording.results, waypointShape,
                                                            {limits::waypoints, tooManyResults})),
                   });
    for (const auto& [steps, input] : runs)
        recording.inputs.append(input, steps);
    if (!error)
        error = checkRun(recording);
    recording.sampled = recording.sampled || !recording.level.empty();
    if (!error)
        error = checkResults(recording);
    if (error)
        return std::move(*error);
    return recording;
}

} // namespace carom
