// A polyobject is a group of lines, such as a swinging door, that is drawn outside the map. The game moves it
// by the step from its anchor to its spawn spot. Both are things, whose angle is the polyobject's number.

#include "formats/doom/doom_map.h"

#include <carom/pace.h>
#include <carom/vec2.h>

namespace carom::doom {

namespace {

/// The specials of a line that names its polyobject: the first of a closed loop, or each one of a list.
constexpr int startLineSpecial = 1;
constexpr int explicitLineSpecial = 5;

/// The type of an anchor, and then those of the spawn spots.
struct PolyobjectTypes {
    int anchor;
    int lastSpot;
};
constexpr PolyobjectTypes zdoomTypes{9300, 9303};
constexpr PolyobjectTypes hexenTypes{3000, 3002};

/// By the polyobject's number.
std::map<int, Vec2> stepsOf(const std::vector<MapThing>& things) {
    // Hexen's spawn spots are Doom's imps and demons, so the anchors tell which numbers a map uses.
    const bool zdoom = std::ranges::count(things, zdoomTypes.anchor, &MapThing::type) > 0;
    const PolyobjectTypes types = zdoom ? zdoomTypes : hexenTypes;
    std::map<int, Vec2> anchors;
    for (const MapThing& thing : things) {
        if (thing.type == types.anchor)
            anchors[thing.angle] = thing.position;
    }
    std::map<int, Vec2> steps;
    for (const MapThing& thing : things) {
        const auto anchor = anchors.find(thing.angle);
        if (thing.type > types.anchor && thing.type <= types.lastSpot && anchor != anchors.end())
            steps[thing.angle] = thing.position - anchor->second;
    }
    return steps;
}

} // namespace

std::size_t placePolyobjects(DoomMap& map, Pace& pace) {
    const std::map<int, Vec2> steps = map.hexenSpecials ? stepsOf(map.things) : std::map<int, Vec2>();
    if (steps.empty())
        return 0;
    std::multimap<Vec2, Linedef*, PointOrder> unmoved; // By where they start.
    for (Linedef& line : map.lines)
        unmoved.emplace(line.from, &line);

    const auto move = [](Linedef& line, Vec2 step) {
        line.from = line.from + step;
        line.to = line.to + step;
        line.special = 0;
    };
    std::set<int> loops;
    for (const Linedef& first : map.lines) {
        const auto step = steps.find(first.arguments[0]);
        if (first.special != startLineSpecial || step == steps.end() || !loops.insert(step->first).second)
            continue;
        for (std::vector<Vec2> corners{first.from}; !corners.empty();) {
            pace.tick();
            const auto [begin, end] = unmoved.equal_range(corners.back());
            corners.pop_back();
            for (auto next = begin; next != end; next = unmoved.erase(next)) {
                corners.push_back(next->second->to);
                move(*next->second, step->second);
            }
        }
    }

    std::set<int> lists;
    for (Linedef& line : map.lines) {
        const auto step = steps.find(line.arguments[0]);
        if (line.special == explicitLineSpecial && step != steps.end() && !loops.contains(step->first)) {
            move(line, step->second);
            lists.insert(step->first);
        }
    }
    return loops.size() + lists.size();
}

} // namespace carom::doom
