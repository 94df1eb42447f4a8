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
        auto& [progress, laps, waiting, outward, unlocked] = part;
        visit("progress", progress, 1);
        visit("laps", laps, anyNumber);
        visit("waiting", waiting, anyNumber);
        visit("outward", outward, 1);
        visit("unlocked", unlocked, 1);
    } else if constexpr (std::is_same_v<Plain, EnemyState>) {
        auto& [position, chasing, hasCaught, patrolStop, hasPlan, way, wayBeyond, isWaiting, velocity,
               hasTurned] = part;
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

template <typename Part>
json::Shape partShape(Part& part) {
    std::vector<json::Shape> members;
    forEachMemberOf(part, [&]<typename Type>(std::string_view key, Type& value, double most) {
        if constexpr (std::is_same_v<Type, Vec2>)
            members.push_back(member(key, pointShape(value, most)));
        else if constexpr (std::is_same_v<Type, std::vector<Vec2>>)
            members.push_back(
                member(key, json::list(value, [most](Vec2& point) { return pointShape(point, most); })));
        else if constexpr (std::is_same_v<Type, std::uint64_t>)
            members.push_back(member(key, json::wholeNumber(value, 0, static_cast<std::uint64_t>(most))));
        else
            members.push_back(member(
                key, shapeOf({.range = {key == "laps" || key == "run" ? -most : 0, most}}, value, {})));
    });
    return json::record(std::move(members));
}

template <typename Part>
void writePart(JsonWriter& out, const Part& part) {
    out.beginObject();
    forEachMemberOf(part, [&]<typename Type>(std::string_view key, const Type& value, double /*most*/) {
        if (value != Type{})
            out.member(key, value);
    });
    out.end();
}

template <typename Part>
void writeParts(JsonWriter& out, const std::vector<Part>& parts) {
    out.beginArray();
    for (const Part& part : parts)
        writePart(out, part);
    out.end();
}

} // namespace

json::Shape pointShape(Vec2& point, double most) {
    return shapeOf({.range = {-most, most}}, point, {});
}

json::Shape situationShape(Situation& situation) {
    static_assert(memberCount<Situation>() == 9, "Read it here, and write it below.");
    const auto placeShape = [](std::uint64_t& place) {
        return json::wholeNumber(place, 0, limits::markers + limits::zones);
    };
    const auto takeKey = [&situation](const json::Token& name) -> json::Fault {
        ++situation.keys[std::string(name.text)];
        return json::accepted;
    };
    const auto sortTaken = [&situation]() -> json::Fault {
        std::ranges::sort(situation.taken);
        return json::accepted;
    };
    const auto stayShape = [](Stay& stay) {
        return json::record({requiredMember("body", bodyShape(stay.body, true)),
                             requiredMember("zone", json::wholeNumber(stay.zone, 0, limits::zones))});
    };
    const auto sortStays = [&stays = situation.stays]() -> json::Fault {
        std::ranges::sort(stays);
        stays.erase(std::unique(stays.begin(), stays.end()), stays.end());
        return json::accepted;
    };
    return json::record({
        member("movers", json::list(situation.movers, partShape<MoverState>)),
        member("enemies", json::list(situation.enemies, partShape<EnemyState>)),
        member("footing", partShape(situation.footing)),
        member("taken", then(json::list(situation.taken, placeShape), sortTaken)),
        json::member("keys", {json::Shape::Kind::List, {{json::Shape::Kind::Text, {}, takeKey}}}),
        member("finished", json::flag(situation.finished)),
        member("stays", then(json::list(situation.stays, stayShape), sortStays)),
        member("checkpoint",
               json::optional(situation.checkpoint,
                              [](Vec2& place) { return pointShape(place, limits::coordinateInPlay); })),
    });
}

void writeSituation(JsonWriter& out, const Situation& situation) {
    out.beginObject(JsonWriter::Layout::Lines);
    writeParts(out.key("movers"), situation.movers);
    writeParts(out.key("enemies"), situation.enemies);
    writePart(out.key("footing"), situation.footing);
    out.member("taken", situation.taken).key("keys").beginArray();
    for (const auto& [name, count] : situation.keys) {
        for (std::uint64_t i = 0; i < count; ++i)
            out.value(name);
    }
    out.end().member("finished", situation.finished).key("stays").beginArray();
    for (const auto& [body, zone] : situation.stays) {
        writeBody(out.beginObject().key("body"), body);
        out.member("zone", zone).end();
    }
    out.end();
    if (situation.checkpoint)
        out.member("checkpoint", *situation.checkpoint);
    out.end();
}

} // namespace carom
