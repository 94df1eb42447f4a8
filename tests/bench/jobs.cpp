#include "bench/job_runner.h"
#include "bench/sections.h"
#include "support/campaign_files.h"
#include "window/campaign/campaign_session.h"

#include <cstdio>

namespace carom::bench {
namespace {

using namespace carom::editor;

/// The scripts are a JobRunner's.
struct WindowJob {
    const char* name;
    const char* before;
    const char* script;
    int edits = 1; ///< The undo steps that the script makes.
};

// The player's room reaches 128 to each side. It has a door at x = -128, a pillar round (-64, -64), a coin at
// (64, -64) and a zone round (-80, 80). The next room down begins at y = 224.
constexpr auto drawingJobs = std::to_array<WindowJob>({
    {"hover", "", "hover 64 -144", 0},
    {"wall", "wall", "drag 0 -96 64 -96"},
    {"thick wall", "thick-wall", "drag 0 64 96 64"},
    {"room", "room; overlap-keep", "drag 32 32 96 96"},
    {"unite a room", "room; overlap-unite", "drag 16 64 96 320"},
    {"unite, right after uniting", "room; overlap-unite; drag -288 64 -352 320", "drag 16 64 96 320"},
    {"unite, right after a marker", "marker; click 64 64; room; overlap-unite", "drag 16 64 96 320"},
    {"cut a room", "room; overlap-cut", "drag 64 64 160 192"},
    {"circle", "circle; overlap-unite", "drag 64 160 128 160"},
    {"polygon", "polygon", "drag 64 160 128 160"},
    {"corridor", "corridor", "drag 64 64 64 320"},
    {"arc", "arc", "click 0 64; click 96 64; click 64 32"},
    {"pen", "pen", "drag 0 64 32 32; drag 96 64 96 96; enter"},
    {"freehand", "freehand", "drag 0 64 96 96"},
    {"tile brush", "brush", "drag 16 48 80 80"},
    {"door", "door", "click 192 0"},
    {"door, right after a door", "door; click -192 0", "click 192 0"},
    {"doorway", "doorway-tool", "click 128 80"},
    {"zone", "zone", "drag 32 32 96 96"},
    {"teleporter", "teleporter", "drag 32 32 96 96; click 0 -96"},
    {"player", "player", "click 32 32"},
    {"ball", "ball", "drag 32 32 96 96"},
    {"marker", "marker", "click 64 64"},
    {"coin", "coin", "click 64 64"},
    {"patrol", "patrol; click 96 0", "click 64 64; enter"},
    {"measure a walk", "measure", "click 0 64; hover 384 64", 0},
    {"wire", "wire", "drag -80 80 -128 16"},
    {"place a prefab", "click -64 -80; prefab", "click 64 64"},
});

constexpr auto selectionJobs = std::to_array<WindowJob>({
    {"select a wall", "", "click 128 80", 0},
    {"select a marker", "", "click 64 -64", 0},
    {"select a door", "", "click -128 16", 0},
    {"select a room", "", "drag -176 -192 176 192", 0},
    {"drag a wall", "", "drag 128 80 160 80"},
    {"drag a marker", "", "drag 64 -64 96 -32"},
    {"drag a prefab", "", "drag -64 -80 -32 -80"},
    {"a wall's length", "click 128 80", "fill Length 64"},
    {"a marker's name", "click 64 -64", "fill Name gold"},
    {"a door's time", "click -128 16", "fill Seconds 3"},
    {"split", "click 128 80", "split"},
    {"round corners", "click 128 128; round", "enter 8"},
    {"thicken", "click 128 80; thicken", "enter 8"},
    {"make a lift", "click 128 80", "make-lift"},
    {"nudge a room", "box -176 -192 176 192", "nudge-16777236-1"},
    {"mirror a room", "box -176 -192 176 192", "mirror-y"},
    {"copy a room", "box -176 -192 176 192", "copy", 0},
    {"paste a room", "box -176 -192 176 192; copy; hover 32 192", "paste"},
    {"duplicate a room", "box -176 -192 176 192", "duplicate"},
    {"delete a room", "box -176 -192 176 192", "delete"},
    {"undo that", "box -176 -192 176 192; delete; rest", "undo", -1},
    {"redo that", "box -176 -192 176 192; delete; undo; rest", "redo"},
    {"group", "box -176 -192 176 192", "group"},
    {"make a prefab", "box 32 -96 96 -32", "make-prefab"},
    {"unlink a prefab", "click -64 -80", "unlink"},
    {"add a layer", "", "add-layer"},
    {"move to a layer", "add-layer; box -176 -192 176 192; rest", "to-layer"},
    {"lock a layer", "", "lock-layer"},
    {"add a type", "", "add-type"},
    {"switch tabs", "new; rest", "tab 0", 0},
});

constexpr auto playtestJobs = std::to_array<WindowJob>({
    {"start a playtest", "", "play", 0},
    {"play a step", "play; tick 9", "tick 1", 0},
    {"rewind a step", "play; tick 9", "step-back", 0},
    {"drag a wall in play", "play; tick 9; press 128 80; hover 144 80; rest", "hover 160 80", 0},
    {"draw a wall in play", "play; tick 9; wall", "drag 0 -96 64 -96"},
    {"stop the playtest", "play; tick 9", "stop", 0},
});

/// These touch all of the level, so ten times the time is their due.
constexpr auto wholeLevelJobs = std::to_array<WindowJob>({
    {"select all", "", "select-all", 0},
    {"select connected", "click 128 80", "select-connected", 0},
    {"select the same", "click 64 -64", "select-same", 0},
    {"nudge all", "select-all", "nudge-16777236-1"},
    {"drag all", "select-all", "drag 128 80 160 112"},
    {"nudge half", "box -1e6 -1e6 176 1e6", "nudge-16777236-1"},
    {"drag half onto the rest", "box -1e6 -1e6 176 1e6", "drag 128 80 512 80"},
    {"turn half", "box -1e6 -1e6 176 1e6", "turn-left"},
    {"delete half", "box -1e6 -1e6 176 1e6", "delete"},
    {"paste all in place", "select-all; copy", "paste-in-place"},
    {"make all a prefab", "select-all", "make-prefab"},
    {"ungroup all", "select-all", "ungroup"},
    {"make all a lift", "select-all", "make-lift"},
    {"unite all with a copy", "select-all; duplicate; select-all; rest", "unite"},
    {"bevel all", "select-all; bevel", "enter 4"},
    {"offset all", "select-all; offset", "enter 4"},
    {"thicken all", "select-all; thicken", "enter 4"},
    {"a doorway in all", "select-all; doorway", "enter 16"},
    {"the bounce of all", "click 128 80; select-same", "fill Bounce 0.5"},
    {"a room over all", "room; overlap-unite", "drag -40000 -40000 40000 40000"},
    {"remove a layer", "add-layer; select-all; to-layer; rest", "remove-layer"},
    {"mirror all", "select-all", "mirror-x"},
    {"copy all", "select-all", "copy", 0},
    {"paste all", "select-all; copy; hover 32 192", "paste"},
    {"duplicate all", "select-all", "duplicate"},
    {"delete all", "select-all", "delete"},
    {"undo that", "select-all; delete; rest", "undo", -1},
    {"group all", "select-all", "group"},
    {"split all", "select-all", "split"},
    {"dissolve all", "select-all; split; select-all; rest", "dissolve"},
    {"all to a layer", "add-layer; select-all", "to-layer"},
    {"hide a layer", "", "hide-layer"},
    {"edit every prefab", "click -64 -80; enter-group", "drag -48 -80 -32 -96"},
});

constexpr auto floorJobs = std::to_array<WindowJob>({
    {"floor", "floor", "drag 0 -96 96 -32"},
    {"stairs", "stairs", "drag 0 -32 96 -32"},
    {"lift", "floor-lift", "drag 0 -96 96 -32"},
    {"drag a wall", "", "drag 128 80 160 80"},
    {"ball", "ball", "drag 32 32 96 96"},
    {"nudge all", "select-all", "nudge-16777236-1"},
});

constexpr auto campaignJobs = std::to_array<WindowJob>({
    {"wall", "wall", "drag 0 -96 64 -96"},
    {"drag a marker", "", "drag 64 -64 96 -32"},
    {"show the map", "", "campaign", 0},
    {"share a type", "", "add-type"},
});

/// Each room has a door, a coin and a zone, and its pillar is a prefab.
Level furnishedLevel(std::size_t walls) {
    Level level = roomsLevel(walls);
    level.types.push_back({.name = "coin", .icon = "coin", .role = TypeRole::Key});
    for (const Wall& wall : level.walls) {
        if (wall.to - wall.from == Vec2{32, 0})
            level.groups.push_back({.prefab = "pillar",
                                    .origin = wall.from,
                                    .walls = {wall.id, wall.id + 1, wall.id + 2, wall.id + 3}});
    }
    for (const Vec2 middle : middlesOfRooms(level)) {
        level.markers.push_back({.position = middle + Vec2{64, -64}, .gives = "coin", .type = "coin"});
        const Vec2 corner = middle + Vec2{-96, 64};
        level.zones.push_back(
            {.points = {corner, corner + Vec2{32, 0}, corner + Vec2{32, 32}, corner + Vec2{0, 32}}});
        // The first room of a row has a wall there.
        if (middle.x == 128)
            continue;
        level.walls.push_back({level.walls.size() + 1, middle - Vec2{128, 32}, middle - Vec2{128, -32}});
        level.movers.push_back(
            {.walls = {level.walls.size()}, .slide = {0, 64}, .when = MoverTrigger::Touch});
    }
    level.markers.push_back(
        {.position = level.player->position + Vec2{96, 0}, .enemy = true, .enemySight = 0});
    return level;
}

/// Opens a campaign of two such levels, and shows the first.
void openTwoLevels(EditorRig& rig, const Level& level) {
    Campaign campaign;
    generated::addLevel(campaign, "first", level);
    generated::addLevel(campaign, "second", level);
    rig.window.files().open(generated::written(campaign, rig.home.path()));
    CampaignSession& session = *sessionOf(rig.editor, rig.editor.tab());
    session.document.catchUp();
    session.openLevel(0)->canvas.setFixedSize(viewSize);
}

enum class Scenery { Alone, AmongFloors, InCampaign };

/// Prints a row for each job. False if one did not make its edits.
bool measureJobs(const char* title, Scenery scenery, std::initializer_list<std::span<const WindowJob>> lists,
                 int runs) {
    std::vector<WindowJob> jobs;
    for (const std::span<const WindowJob> list : lists)
        jobs.insert(jobs.end(), list.begin(), list.end());
    const QRegularExpression wanted(qEnvironmentVariable("CAROM_JOBS"));
    std::erase_if(jobs,
                  [&](const WindowJob& job) { return !(QString(title) + ": " + job.name).contains(wanted); });
    if (jobs.empty())
        return true;
    std::printf("\n%-30s %8s %8s %6s\n", title, "10,000", "100,000", "ratio");
    bool right = true;
    std::vector<double> smaller;
    for (const std::size_t walls : {10'000, 100'000}) {
        const Level level =
            scenery == Scenery::AmongFloors ? withFloors(furnishedLevel(walls)) : furnishedLevel(walls);
        EditorRig rig(scenery == Scenery::InCampaign ? roomsLevel(16) : level, 0);
        rig.window.commands().action("checks")->trigger();
        if (scenery == Scenery::InCampaign)
            openTwoLevels(rig, level);
        JobRunner runner(rig);
        for (std::size_t index = 0; index < jobs.size(); ++index) {
            const WindowJob& job = jobs[index];
            double best = std::numeric_limits<double>::infinity();
            for (int run = 0; run < runs; ++run)
                best = std::min(best, runner.measure(job.before, job.script, job.edits).value_or(best));
            right = right && std::isfinite(best);
            if (index == smaller.size())
                smaller.push_back(best);
            else
                std::printf("%-30s %8.1f %8.1f %6.1f\n", job.name, smaller[index], best,
                            best / smaller[index]);
        }
    }
    return right;
}

} // namespace

bool jobsSection(const Options& options) {
    const int runs = options.quick ? 1 : 3;
    std::printf("Milliseconds, by the level's walls. CAROM_JOBS may hold a pattern for \"heading: job\".\n");
    const std::array right{
        measureJobs("In one room", Scenery::Alone, {drawingJobs, selectionJobs, playtestJobs}, runs),
        measureJobs("All of the level", Scenery::Alone, {wholeLevelJobs}, runs),
        measureJobs("Among as many floors", Scenery::AmongFloors, {floorJobs, playtestJobs}, runs),
        measureJobs("In a campaign", Scenery::InCampaign, {campaignJobs, playtestJobs}, runs)};
    return std::ranges::count(right, false) == 0;
}

} // namespace carom::bench
