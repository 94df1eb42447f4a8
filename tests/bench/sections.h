#pragma once

#include <array>

namespace carom::bench {

struct Options {
    bool quick = false; ///< Fewer repeats.
};

struct NamedSection {
    const char* name;
    const char* summary;
    /// Prints its figures. Returns false if a result was wrong, and never for being slow.
    bool (*run)(const Options& options);
};

bool sweepSection(const Options& options);
bool batchSection(const Options& options);
bool stepSection(const Options& options);
bool rulesSection(const Options& options);
bool starSection(const Options& options);
bool soakSection(const Options& options);
bool crowdSection(const Options& options);
bool pilesSection(const Options& options);
bool moversSection(const Options& options);
bool fairgroundSection(const Options& options);
bool characterSection(const Options& options);
bool boxSoakSection(const Options& options);
bool tightSection(const Options& options);
bool filesSection(const Options& options);
bool interfacesSection(const Options& options);
bool commandsSection(const Options& options);
bool importSection(const Options& options);
bool checksSection(const Options& options);
bool proofSection(const Options& options);
bool floorsSection(const Options& options);
bool jumpsSection(const Options& options);
bool ballsSection(const Options& options);
bool campaignsSection(const Options& options);
bool pathsSection(const Options& options);
bool eyesSection(const Options& options);
bool editorSection(const Options& options);
bool brushSection(const Options& options);
bool jobsSection(const Options& options);

/// A new section is one file, and its declaration and line here.
inline constexpr std::array sections{
    NamedSection{"sweep", "earliest-hit queries, building and memory, beside Box2D and Chipmunk",
                 sweepSection},
    NamedSection{"batch", "batches of casts and moves, beside single calls", batchSection},
    NamedSection{"step", "a ball's step in a game and in a world, beside one cast", stepSection},
    NamedSection{"rules", "a step among 100,000 things with rules, beside the same without", rulesSection},
    NamedSection{"star", "fast balls in a star-shaped room, in each engine", starSection},
    NamedSection{"soak", "100 million ball-steps in closed rooms", soakSection},
    NamedSection{"crowd", "colliding balls and head-on pairs, in each engine", crowdSection},
    NamedSection{"piles", "balls that fall and pile up, in each engine", pilesSection},
    NamedSection{"movers", "flippers in each engine, and 1,000 movers beside none", moversSection},
    NamedSection{"fairground", "100 million body-steps among random movers", fairgroundSection},
    NamedSection{"character", "a platformer's step beside a slide, and a box's casts beside Box2D",
                 characterSection},
    NamedSection{"box-soak", "100 million steps of a box among random movers", boxSoakSection},
    NamedSection{"tight", "balls in narrow lanes and freeing large bodies, beside roomy ones", tightSection},
    NamedSection{"files", "opening and saving a large level, beside Tiled", filesSection},
    NamedSection{"interfaces", "the same jobs through C++, C, C# and JavaScript", interfacesSection},
    NamedSection{"commands", "each command and format of carom-cli, beside a tenth of the level",
                 commandsSection},
    NamedSection{"import", "a million tiles by their roles, beside a tenth as many", importSection},
    NamedSection{"checks", "all checks and the reach overlay, beside building the grid", checksSection},
    NamedSection{"proof", "all checks on a dungeon of 100 doors, beside its bare walls", proofSection},
    NamedSection{"floors", "all checks on each map of Freedoom, beside its bare walls", floorsSection},
    NamedSection{"jumps", "a platformer's solution, report and overlay, beside a plain search", jumpsSection},
    NamedSection{"balls", "all checks on games of balls: the examples, mazes and a trap", ballsSection},
    NamedSection{"campaigns", "proving and opening 200 levels, beside each level once", campaignsSection},
    NamedSection{"paths", "paths beside Detour, among one-way walls and after edits, and a chase",
                 pathsSection},
    NamedSection{"eyes", "first-person frames in a real level and a vast one, and on a web page",
                 eyesSection},
    NamedSection{"editor", "frames and edits in large levels, beside one QGraphicsLineItem a wall",
                 editorSection},
    NamedSection{"brush", "strokes of the tile brush among 100,000 walls", brushSection},
    NamedSection{"jobs", "each job of the editor's window, in a level and one ten times as large",
                 jobsSection},
};

} // namespace carom::bench
