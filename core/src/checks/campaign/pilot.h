#pragma once

#include "checks/campaign/juncture_graph.h"

namespace carom::proof {

/// A run of the real campaign from its start, as far as it has come.
struct Voyage {
    Game game;
    InputScript inputs;
    JunctureGraph::Node node = 0;           ///< That it has come to.
    std::vector<JunctureGraph::Link> links; ///< By which.
    std::vector<Jump> jumps;
    std::vector<AimedShot> shots;
    std::vector<Problem> problems; ///< Such as tight jumps.

    /// Makes a problem of the stay that begins now one of the campaign.
    Problem withWayIn(Problem problem) const;
};

/// Plays ways through a graph of junctures in the real game, stay by stay.
class Pilot {
public:
    /// The graph, which is of a strict look, and the tour must outlive it. The game is at the campaign's
    /// start.
    Pilot(Tour& tour, JunctureGraph& graph, Game start)
        : tour_(tour), graph_(graph), start_(std::move(start)) {}

    /// The run that gets there or, if none does, the one that got farthest. A stay that fails is not tried
    /// again, and one that ends otherwise than planned is gone on from.
    Voyage playTo(JunctureGraph::Node goal);
    /// At the start, with all the levels that it has made ready since.
    const Game& start() const { return start_; }

private:
    /// False if the stay could not be played.
    bool advance(Voyage& voyage, const JunctureGraph::Link& link);
    void keepLevelsOf(const Game& game);

    Tour& tour_;
    JunctureGraph& graph_;
    Game start_;
    std::set<std::pair<JunctureGraph::Node, const Departure*>> banned_;
};

} // namespace carom::proof
