#include "level/body_json.h"
#include "level/json/reader.h"
#include "play/recording_json.h"

#include <carom/recording.h>
#include <carom/text.h>

namespace carom {

namespace {

constexpr json::FileKind recordingFormat{"carom-recording", 1};
constexpr std::string_view playerName = "player";

/// In play, a body can fly out of an open level, and rounding can take its speed just past the limit.
constexpr BodyLimits inPlay{1e16, 2 * limits::speed};

json::Shape bodyShape(BodyIndex& body) {
    return {json::Shape::Kind::Scalar, {}, [&body](const json::Token& value) -> json::Fault {
                if (value.text == playerName)
                    body = playerBody;
                else if (value.whole >= 0 && std::cmp_less(*value.whole, limits::balls))
                    body = static_cast<BodyIndex>(*value.whole);
                else
                    return json::invalid(CAROM_TEXT("core", "Expected \"player\" or a ball's index."));
                return {};
            }};
}

json::Shape inputShape(Recording::Input& input) {
    return json::record({
        requiredMember("steps", json::wholeNumber(input.steps, 0, limits::recordedSteps)),
        requiredMember("move", json::point(input.move, limits::coordinate)),
    });
}

json::Shape waypointShape(Recording::Waypoint& waypoint) {
    return json::record({
        requiredMember("step", json::wholeNumber(waypoint.step, 1, limits::recordedSteps)),
        requiredMember("body", bodyShape(waypoint.body)),
        requiredMember("position", json::point(waypoint.position, inPlay.coordinate)),
        requiredMember("velocity", json::point(waypoint.velocity, inPlay.coordinate)),
    });
}

/// A replay would pass over a result that belongs to no step or body, and so hide the damage.
std::optional<Error> checkResults(const Recording& recording) {
    const std::uint64_t steps = stepCount(recording.inputs);
    std::pair<std::uint64_t, BodyIndex> previous;
    for (std::size_t i = 0; i < recording.results.size(); ++i) {
        const Recording::Waypoint& result = recording.results[i];
        const std::pair place(result.step, result.body);
        const char* fault = nullptr;
        if (result.body == playerBody ? !recording.start.player
                                      : result.body >= std::ssize(recording.start.balls))
            fault = CAROM_TEXT("core", "This result is for a body that the recording does not have.");
        else if (result.step > steps)
            fault = CAROM_TEXT("core", "This result comes after the last step of the inputs.");
        else if (place <= previous)
            fault = CAROM_TEXT("core", "This result is repeated or out of order.");
        if (fault != nullptr)
            return Error{.message = {fault}, .path = "results[" + std::to_string(i) + ']'};
        previous = place;
    }
    return {};
}

} // namespace

void writeBody(JsonWriter& out, BodyIndex body) {
    if (body == playerBody)
        out.value(playerName);
    else
        out.value(body);
}

std::string recordingText(const Recording& recording) {
    constexpr auto lines = JsonWriter::Layout::Lines;
    JsonWriter out;
    out.beginObject(lines).member("format", recordingFormat.name).member("version", recordingFormat.version);
    writeBodies(out, recording.start.player, recording.start.balls);
    out.key("inputs").beginArray(lines);
    for (const Recording::Input& input : recording.inputs)
        out.beginObject().member("steps", input.steps).member("move", input.move).end();
    out.end().key("results").beginArray(lines);
    for (const Recording::Waypoint& result : recording.results) {
        writeBody(out.beginObject().member("step", result.step).key("body"), result.body);
        out.member("position", result.position).member("velocity", result.velocity).end();
    }
    return out.end().end().take();
}

Result<Recording> parseRecording(std::string_view text) {
    Recording recording;
    std::optional<Error> error =
        json::read(text, recordingFormat,
                   {
                       member("player", playerShape(recording.start.player, inPlay)),
                       member("balls", ballsShape(recording.start.balls, inPlay)),
                       requiredMember("inputs", json::list(recording.inputs, inputShape)),
                       requiredMember("results", json::list(recording.results, waypointShape,
                                                            {limits::waypoints, tooManyResults})),
                   });
    if (!error)
        error = checkRun(recording.start, recording.inputs);
    if (!error)
        error = checkResults(recording);
    if (error)
        return std::move(*error);
    return recording;
}

} // namespace carom
