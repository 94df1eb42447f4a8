#pragma once

#include "checks/campaign/tour.h"

namespace carom::proof {

/// The junctures that the player can come to, by one look, and the departures between them.
class JunctureGraph {
public:
    using Node = std::size_t;
    static constexpr Node theEnd = ~Node{0};
    struct Link {
        Node from = 0;
        Node to = 0;
        const Departure* departure = nullptr;
    };
    enum class Search {
        Thorough,   ///< Every juncture, breadth first.
        Greedy,     ///< None that another covers, the richest first,
        GreedyToEnd ///< and only until the campaign ends.
    };

    /// The tour must outlive it.
    JunctureGraph(Tour& tour, Look look, Search search) : tour_(tour), look_(look), search_(search) {}

    /// Adds it, and all that follow.
    Node explore(const Juncture& root);
    /// Nothing is missing: no search has passed its limit, and each level has told all.
    bool isWhole() const { return !gap_; }
    /// The first level at which something is, and whether that was this search's own limit.
    std::optional<std::pair<std::size_t, bool>> gap() const { return gap_; }
    bool hasEnd() const { return hasEnd_; }

    std::size_t size() const { return nodes_.size(); }
    const Juncture& operator[](Node node) const { return *nodes_[node].juncture; }
    /// Null for one that was not explored.
    const Prospects* prospectsOf(Node node) const { return nodes_[node].prospects; }
    const std::vector<Link>& linksOf(Node node) const { return nodes_[node].links; }

    /// One with the fewest stays, by the links that `counts`.
    std::optional<std::vector<Link>> pathBetween(Node from, Node to,
                                                 const std::function<bool(const Link&)>& counts) const;
    /// By node: whether sure departures lead from it to the end.
    std::vector<bool> safeNodes() const;

private:
    struct Stop {
        const Juncture* juncture = nullptr;
        const Prospects* prospects = nullptr;
        std::vector<Link> links;
    };

    /// Absent if another covers it.
    std::optional<Node> add(Juncture juncture);
    void expand(Node node);

    Tour& tour_;
    Look look_;
    Search search_;
    std::deque<Stop> nodes_;
    std::map<Juncture, Node> known_;
    std::map<Juncture, std::vector<Node>> alike_; ///< By Tour::withoutGains.
    std::set<std::pair<double, Node>> open_;
    std::optional<std::pair<std::size_t, bool>> gap_;
    bool hasEnd_ = false;
};

} // namespace carom::proof
