#include "level/field_json.h"
#include "play/recording/recording_json.h"

#include <carom/level_file.h>
#include <carom/recording.h>

namespace carom {
namespace {

constexpr double anyNumber = std::numeric_limits<double>::max();

/// Calls `visit(key, member, most)` for each member of a part of a situation, const or not.
template <typename Part, typename Visit>
void forEachMemberOf(Part& part, Visit visit) {
    using Plain = std::remove_const_t<Part>;
    if constexpr (std::is_same_v<Plain, MoverState>) {
        auto& [progress, laps, waiting, outward, unlocked, opened, hidden] = part;
        visit("progress", progress, 1);
        visit("laps", laps, anyNumber);
        visit("waiting", waiting, anyNumber);
        visit("outward", outward, 1);
        visit("unlocked", unlocked, 1);
        visit("opened", opened, 1);
        visit("hidden", hidden, 1);
    } else if constexpr (std::is_same_v<Plain, Stay>) {
        auto& [body, zone] = part;
        visit("body", body, 0);
        visit("zone", zone, limits::zones);
    } else if constexpr (std::is_same_v<Plain, Touching>) {
        auto& [body, thing, bodily] = part;
        visit("body", body, 0);
        visit("thing", thing, limits::fileBytes);
        visit("bodily", bodily, 1);
    } else if constexpr (std::is_same_v<Plain, RuleTimer>) {
        auto& [steps, rule, undoes, value, body] = part;
        visit("steps", steps, limits::seconds * stepsPerSecond);
        visit("rule", rule, limits::fileBytes);
        visit("undoes", undoes, limits::fileBytes);
        visit("value", value, limits::count);
        visit("body", body, 0);
    } else if constexpr (std::is_same_v<Plain, Lie>) {
        auto& [position, velocity] = part;
        visit("position", position, limits::coordinateInPlay);
        visit("velocity", velocity, limits::coordinateInPlay);
    } else if constexpr (std::is_same_v<Plain, EnemyState>) {
        auto& [position, chasing, hasCaught, patrolStop, hasPlan, way, wayBeyond, isWaiting, velocity,
               hasTurned, hidden] = part;
        visit("position", position, limits::coordinateInPlay);
        visit("chasing", chasing, 1);
        visit("hasCaught", hasCaught, 1);
        visit("patrolStop", patrolStop, limits::fileBytes);
        visit("hasPlan", hasPlan, 1);
        visit("way", way, limits::coordinateInPlay);
        visit("wayBeyond", wayBeyond, anyNumber);
        visit("isWaiting", isWaiting, 1);
        visit("velocity", velocity, limits::coordinateInPlay);
        visit("hasTurned", hasTurned, 1);
        visit("hidden", hidden, 1);
    } else {
        auto& [velocity, grounded, jumpHeld, rising, lateSteps, earlySteps, run, airJumpsMade, pushedOff,
               facesLeft, dashHeld, dashSpent, dashing, climbing] = part;
        visit("velocity", velocity, limits::coordinateInPlay);
        visit("grounded", grounded, 1);
        visit("jumpHeld", jumpHeld, 1);
        visit("rising", rising, 1);
        visit("lateSteps", lateSteps, limits::graceSeconds * stepsPerSecond);
        visit("earlySteps", earlySteps, limits::graceSeconds * stepsPerSecond);
        visit("run", run, limits::coordinateInPlay);
        visit("airJumpsMade", airJumpsMade, limits::airJumps);
        visit("pushedOff", pushedOff, 1);
        visit("facesLeft", facesLeft, 1);
        visit("dashHeld", dashHeld, 1);
        visit("dashSpent", dashSpent, 1);
        visit("dashing", dashing, anyNumber);
        visit("climbing", climbing, 1);
    }
}

/// A body that has been removed is written as `false`.
json::Shape timerBodyShape(BodyIndex& body) {
    json::Shape shape = bodyShape(body, true);
    shape.take = [&body, read = shape.take](const json::Token& value) {
        body = RuleTimer::noBody;
        return value.type == json::Token::Type::Flag ? json::Fault() : read(value);
    };
    return shape;
}

template <typename Part>
json::Shape partShape(Part& part) {
    std::vector<json::Shape> members;
    forEachMemberOf(part, [&]<typename Type>(std::string_view key, Type& value, double most) {
        if constexpr (std::is_same_v<Type, Vec2>)
            members.push_back(member(key, pointShape(value, most)));
        else if constexpr (std::is_same_v<Type, std::vector<Vec2>>)
            members.push_back(
                member(key, json::list(value, [most](Vec2& point) { return pointShape(point, most); })));
        else if constexpr (std::is_same_v<Type, BodyIndex>)
            members.push_back(member(key, std::is_same_v<Part, RuleTimer> ? timerBodyShape(value)
                                                                          : bodyShape(value, true)));
        else if constexpr (std::is_same_v<Type, std::uint64_t>)
            members.push_back(member(key, json::wholeNumber(value, 0, static_cast<std::uint64_t>(most))));
        else
            members.push_back(member(
                key, shapeOf({.range = {key == "laps" || key == "run" || key == "value" ? -most : 0, most}},
                             value, {})));
    });
    return json::record(std::move(members));
}

template <typename Part>
void writePart(JsonWriter& out, const Part& part) {
    out.beginObject();
    forEachMemberOf(part, [&]<typename Type>(std::string_view key, const Type& value, double /*most*/) {
        if constexpr (std::is_same_v<Type, BodyIndex>) {
            if (value == RuleTimer::noBody)
                out.member(key, false);
            else
                writeBody(out.key(key), value);
        } else if (value != Type{})
            out.member(key, value);
    });
    out.end();
}

template <typename Part>
void writeParts(JsonWriter& out, std::string_view key, const std::vector<Part>& parts) {
    if (parts.empty())
        return;
    out.key(key).beginArray();
    for (const Part& part : parts)
        writePart(out, part);
    out.end();
}

/// It is sorted once it has been read, and has each item once.
template <typename T, typename ShapeOf>
json::Shape setShape(std::vector<T>& items, ShapeOf shapeOf) {
    return then(json::list(items, shapeOf), [&items]() -> json::Fault {
        std::ranges::sort(items);
        items.erase(std::unique(items.begin(), items.end()), items.end());
        return json::accepted;
    });
}

} // namespace

json::Shape pointShape(Vec2& point, double most) {
    return shapeOf({.range = {-most, most}}, point, {});
}

json::Shape situationShape(Situation& situation) {
    static_assert(memberCount<Situation>() == 17, "Read it here, and write it below.");
    const auto numberShape = [](std::uint64_t& number) {
        return json::wholeNumber(number, 0, limits::fileBytes);
    };
    // Release 1.1 listed a key once for each that the player had.
    const auto takeKey = [&situation](const json::Token& name) -> json::Fault {
        ++situation.keys[std::string(name.text)];
        return json::accepted;
    };
    const auto dropZeros = [&situation]() -> json::Fault {
        std::erase_if(situation.keys, [](const auto& counter) { return counter.second == 0; });
        return json::accepted;
    };
    return json::record({
        member("movers", json::list(situation.movers, partShape<MoverState>)),
        member("enemies", json::list(situation.enemies, partShape<EnemyState>)),
        member("footing", partShape(situation.footing)),
        member("taken", setShape(situation.spent, numberShape)),
        json::member("keys", {json::Shape::Kind::List, {{json::Shape::Kind::Text, {}, takeKey}}}),
        member("counters", then(shapeOf({}, situation.keys, {}), dropZeros)),
        member("finished", json::flag(situation.finished)),
        member("stays", setShape(situation.stays, partShape<Stay>)),
        member("checkpoint",
               json::optional(situation.checkpoint,
                              [](Vec2& place) { return pointShape(place, limits::coordinateInPlay); })),
        member("lost", json::flag(situation.lost)),
        member("damage", shapeOf({.range = {0, limits::amount}}, situation.damage, {})),
        member("begun", json::flag(situation.begun)),
        member("hidden", setShape(situation.hidden, numberShape)),
        member("touchings", setShape(situation.touchings, partShape<Touching>)),
        member("timers", json::list(situation.timers, partShape<RuleTimer>)),
        member("pocketed", setShape(situation.pocketed, [](BodyIndex& ball) { return bodyShape(ball); })),
        member("lies", json::list(situation.lies, partShape<Lie>)),
    });
}

void writeSituation(JsonWriter& out, const Situation& situation) {
    const auto write = [&out]<typename Type>(std::string_view key, const Type& value) {
        if (value != Type{})
            out.member(key, value);
    };
    out.beginObject(JsonWriter::Layout::Lines);
    writeParts(out, "movers", situation.movers);
    writeParts(out, "enemies", situation.enemies);
    writePart(out.key("footing"), situation.footing);
    write("taken", situation.spent);
    writeCounts(out.key("counters"), situation.keys);
    write("finished", situation.finished);
    writeParts(out, "stays", situation.stays);
    write("checkpoint", situation.checkpoint);
    write("lost", situation.lost);
    write("damage", situation.damage);
    write("begun", situation.begun);
    write("hidden", situation.hidden);
    writeParts(out, "touchings", situation.touchings);
    writeParts(out, "timers", situation.timers);
    write("pocketed", situation.pocketed);
    writeParts(out, "lies", situation.lies);
    out.end();
}

} // namespace carom
