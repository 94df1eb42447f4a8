#pragma once

#include "base/fixed_list.h"
#include "base/hash_table.h"
#include "checks/platformer/search/ledger.h"

#include <deque>
#include <queue>

namespace carom::platformer {

using NodeIndex = std::uint32_t;
inline constexpr NodeIndex noNode = ~0U;

/// What a node makes for.
struct Target {
    Vec2 place;
    double beyond = 0;          ///< The length of the way on from there, if that is known.
    std::uint32_t waypoint = 0; ///< Its number on a route.
};

/// A state that the search has played to, and at which the player may take up other keys.
struct SearchNode {
    enum class Kind : std::uint8_t {
        Fresh,   ///< It starts, or has been put somewhere.
        Landing, ///< It has come down, or taken hold of a ladder.
        Walking,
        Brink,   ///< Its walk would end in the next step.
        Waiting, ///< It has stood still.
        Late,    ///< It has left the floor, and this is its last step for a jump.
        Flying,
    };

    TrialState state;
    Standing standing;
    Target target;
    NodeIndex parent = noNode;
    std::uint32_t firstKeys = 0; ///< From its parent, in the search's list.
    std::uint32_t endOfKeys = 0;
    std::uint16_t period = 0; ///< As Ledger::Phase.
    Kind kind = Kind::Fresh;
    Control control;          ///< That was held last.
    int tier = 0;             ///< How unpromising it is.
    std::uint8_t tried = 0;   ///< How many of its choices.
    std::int16_t towards = 1; ///< The side of its first choices.
    bool endsWait = false;
    bool isAtWall = false;
    bool isOverFloor = false; ///< In the air, over a floor that no node has been on.
    bool isNovel = false;     ///< No node has been in its place in this stage.
};

/// What a search is for.
class Aim {
public:
    enum class Outcome { None, Met, Spoilt };

    virtual ~Aim() = default;
    /// A new node still has its parent's. It may change, but only for one that is farther away.
    virtual Target targetOf(const SearchNode& node) = 0;
    /// After each step, which began at `from`.
    virtual Outcome judgeStep(const Trial& /*trial*/, Vec2 /*from*/) { return Outcome::None; }
    /// Of each new node but those in the air. It may use the trial.
    virtual Outcome judgeNode(const SearchNode& /*node*/, NodeIndex /*index*/) { return Outcome::None; }
    /// After so much work on a choice of the node. False ends the search.
    virtual bool goesOn(const SearchNode& /*node*/, std::uint64_t /*work*/) { return true; }
    /// How many times the usual worth a gain has.
    virtual double greed() const { return 1; }
};

/// A best-first search of the real game. A choice holds some keys until the player lands, or its walk ends,
/// and leaves nodes along the way. Choices that need fewer changes of keys come first, so the answer is
/// played as a person would. Near states count as one, so that finding nothing proves nothing.
class Search {
public:
    struct Options {
        int stride = 4; ///< Steps between nodes.
        int wantedWindow =
            1; ///< A jump with a narrower one is taken only when there seems to be no other way,
        int leastWindow = 1; ///< and one under this only after a far longer search.
    };

    /// The trial and the ledger must outlive it.
    Search(Trial& trial, Ledger& ledger, const TrialState& start, Options options);

    /// Before it runs. `keysTo` is only for nodes that come from the first start.
    void addStart(const TrialState& start);
    /// The node that meets the aim, within so much work. It can be called again, with any aim.
    std::optional<NodeIndex> run(Aim& aim, std::uint64_t work);
    /// Nothing is left to try.
    bool isSpent() const { return isSpent_; }
    /// Whether it has gone on from a jump that is narrower than it wants.
    bool hasDrawnOnReserve() const { return hasDrawnOnReserve_; }
    const std::deque<SearchNode>& nodes() const { return nodes_; }
    Controls keysTo(NodeIndex node, NodeIndex from = 0) const;
    /// Of those that stand, the one that has the most gains, and then is nearest to its target.
    NodeIndex farthest() const { return farthest_; }

private:
    struct Choice {
        Control control;
        int tier = 0;
        bool keepsJump = false; ///< "jump" stays held. In `control` it is pressed anew.
        bool branches = false;  ///< It leaves nodes in the air too.
    };
    using Choices = FixedList<Choice, 16>;
    /// A node's next choice or, if it `branches`, one that it has made before without.
    struct Entry {
        double rank = 0;
        NodeIndex node = 0;
        std::uint8_t number = 0;
        Choice choice;
        bool operator<(const Entry& other) const {
            return std::tuple(other.rank, node, number, choice.branches) <
                   std::tuple(rank, other.node, other.number, other.choice.branches);
        }
    };
    /// A landing whose jump is tight.
    struct Reserve {
        int window = 0;
        SearchNode node;
        bool meetsAim = false;
    };
    class Rollout;

    // The queues, in search.cpp.
    void enqueue(Entry entry);
    double rankOf(const Entry& entry, int queue) const;
    void enqueueNext(NodeIndex index);
    std::optional<Entry> dequeue(int queue);
    void drawOnReserve(bool isLastResort);

    // What to try, in choices.cpp.
    Choices choicesOf(const SearchNode& node) const;
    void addFootedChoices(const SearchNode& node, Choices& choices) const;
    void addFlyingChoices(const SearchNode& node, Choices& choices) const;
    bool has(Move move, const TrialState& state) const;

    // The nodes, in rollout.cpp.
    void roll(NodeIndex from, const Choice& choice);
    std::uint64_t placeOf(Vec2 position, const Standing& standing) const;
    std::uint64_t keyOf(SearchNode& node) const;
    NodeIndex add(SearchNode node, std::uint64_t key);
    /// Centres each press since the player last stood, and returns the narrowest of their windows.
    int ease(SearchNode& node);

    Trial& trial_;
    Ledger& ledger_;
    Options options_;
    double cell_;
    Aim* aim_ = nullptr;
    std::deque<SearchNode> nodes_;
    Controls keys_;
    HashTable<bool> seen_;
    HashTable<std::uint32_t> visits_; ///< By place.
    /// The first takes what is near its target, and the second what is of a low tier, wherever it is.
    std::array<std::priority_queue<Entry>, 2> queues_;
    std::vector<Reserve> reserve_;
    std::optional<NodeIndex> found_;
    NodeIndex farthest_ = 0;
    double bestRank_ = Box::infinity;
    std::uint64_t progressAt_ = 0; ///< The trial's work when it last came nearer,
    std::uint64_t noveltyAt_ = 0;  ///< and when it last stood in a new place.
    bool isSpent_ = false;
    bool hasDrawnOnReserve_ = false;
};

} // namespace carom::platformer
