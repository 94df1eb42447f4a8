#pragma once

#include <carom/campaign.h>
#include <carom/geometry.h>

namespace carom {

/// Where an exit takes the player.
struct Destination {
    std::size_t level = 0;
    std::optional<Vec2> position; ///< Absent in a game of balls.
};

/// How a campaign's levels lie to each other, and where their exits lead. It never changes.
class Atlas {
public:
    explicit Atlas(Campaign campaign);

    const Campaign& campaign() const { return campaign_; }
    std::size_t size() const { return campaign_.levels.size(); }
    const CampaignLevel& operator[](std::size_t level) const { return campaign_.levels[level]; }
    std::optional<std::size_t> find(std::string_view name) const;
    std::size_t start() const { return find(campaign_.start).value_or(0); }

    /// In the level's own coordinates. Empty for one that has neither a size nor walls.
    const Box& frameOf(std::size_t level) const { return frames_[level]; }
    /// Those whose frames touch its own, if only at a corner. Frames that overlap do not count.
    const std::vector<std::size_t>& neighboursOf(std::size_t level) const { return neighbours_[level]; }
    /// Takes a point of one level to the same place in its neighbour.
    Vec2 shift(std::size_t from, std::size_t to) const;
    /// The line that two neighbours' frames share, in the coordinates of the first.
    Segment seamOf(std::size_t level, std::size_t neighbour) const;

    /// Its own, or else the first level's. A game of balls has none.
    std::optional<Player> playerOf(std::size_t level) const;
    /// As it is played: with that player and its apron. One that is not read is empty.
    Level played(std::size_t level) const;
    /// Whether the level plays as the one of that place does in another atlas, by what they share.
    bool playsAs(std::size_t level, const Atlas& other, std::size_t otherLevel) const;

    /// The error says why the exit leads nowhere.
    Result<Destination> destinationOf(const std::string& leadsTo, const std::string& arrivesAt) const;

private:
    /// What a player within a level's frame can touch of its neighbours.
    struct Apron {
        std::vector<Wall> walls;   ///< The still ones. Their ids follow those of the level's own.
        std::vector<Floor> floors; ///< With every lift at rest.
        bool operator==(const Apron&) const = default;
    };

    void findNeighbours();
    Apron apronOf(std::size_t level) const;
    void addFloorsBeside(std::size_t level, std::size_t neighbour, const Box& reach,
                         std::vector<Floor>& floors) const;

    Campaign campaign_;
    std::map<std::string, std::size_t, std::less<>> places_;
    std::vector<Box> frames_;
    std::vector<std::vector<std::size_t>> neighbours_;
};

/// The highest of its walls' ids.
WallId lastWallIdOf(const Level& level);

} // namespace carom
