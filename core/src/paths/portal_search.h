#pragma once

#include "paths/cluster_tree.h"
#include "paths/tournament_queue.h"

#include <carom/paths.h>

namespace carom {

struct PathPoint {
    Vec2 position;
    const Bend* bend = nullptr; ///< Null if the point is no bend.
};

/// Searches the graph of portals backwards from one goal: by weighted A* if there is only one start, and else
/// by Dijkstra's algorithm, which goes on for each further start, so that a crowd shares one search.
class PortalSearch {
public:
    /// The clusters must outlive the search.
    explicit PortalSearch(ClusterTree& clusters) : clusters_(clusters) {}

    /// The circle must have room at the goal. Knowing the only start makes the search quicker.
    void aimAt(Vec2 goal, std::optional<Vec2> onlyStart, std::size_t mostPortals);
    /// The way is found only as far as `mostPoints`, and is not yet taut. `poll` is called now and then.
    Path::Outcome find(Vec2 start, std::size_t mostPoints, std::vector<PathPoint>& way,
                       const std::function<void()>& poll = {});
    /// Of the whole of the way that was last found.
    double length() const { return best_.length; }
    /// Whether the last start's clusters have any, or those that the search has come to from the goal.
    bool hasMetOneWayWalls() const;

private:
    using Node = Cluster::Node;
    static constexpr Node noNode = ~Node{0};

    /// Joins the start or the goal to the graph of a cluster, from that point itself or from one beside it.
    struct Link {
        Vec2 position;
        double length = 0; ///< From the end.
        ClusterTree::Quad* quad = nullptr;
        std::vector<std::pair<Node, double>> inSight; ///< With the lengths from the end.
    };
    /// What is known of the way from a portal to the goal.
    struct Label {
        double length = Box::infinity;
        Node next = 0;          ///< In the cluster on `side`: another portal, or one in sight of a link.
        std::int16_t link = -1; ///< Of the goal, in the second case.
        std::uint8_t side = 0;
        bool isDone = false;
    };
    /// How a start joins the search.
    struct Entry {
        double length = Box::infinity;
        std::size_t link = 0;
        Node first = noNode; ///< None if the links see each other.
        Node last = noNode;  ///< A portal, or one in sight of the goal's link.
        int goalLink = -1;
    };

    void linkToGraph(Vec2 end, bool isGoal, std::vector<Link>& links);
    void labelNewPortals();
    void offer(ClusterTree::PortalId id, const Label& label);
    void expand(ClusterTree::PortalId id);
    void listEntries();
    void chooseEntry();
    void trace(std::size_t mostPoints, std::vector<PathPoint>& way) const;

    ClusterTree& clusters_;
    Vec2 goal_;
    std::optional<Vec2> onlyStart_;
    std::size_t portalsLeft_ = 0;
    std::vector<Label> labels_;
    std::vector<const ClusterTree::Edge*> shorter_; ///< Working space of `expand`.
    TournamentQueue queue_;
    bool hasExpandedOneWay_ = false; ///< A portal of a cluster with one-way walls.
    std::vector<Link> goalLinks_;
    std::vector<Link> startLinks_;
    std::vector<Entry> entries_; ///< To the portals round the start, with the lengths that far.
    Entry best_;
};

} // namespace carom
