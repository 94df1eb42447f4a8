#pragma once

#include <carom/error.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace carom {

/// A point or a displacement in level units. x runs right and y runs down.
struct Vec2 {
    double x = 0;
    double y = 0;
    bool operator==(const Vec2&) const = default;
};

/// The game's own data. A whole number that fits is an int64_t, however the file spells it.
struct Property {
    using Value = std::variant<std::string, std::int64_t, double, bool>;
    std::string name;
    Value value;
    bool operator==(const Property&) const = default;
};
using Properties = std::vector<Property>;

/// Positive, and unique within a level.
using WallId = std::uint64_t;

struct Wall {
    WallId id = 0;
    Vec2 from;
    Vec2 to;
    double bounce = 1;       ///< 0 to 1: the share of a ball's speed into the wall that it keeps.
    bool oneWay = false;     ///< Blocks only from the front: the left of from→to as seen on screen.
    std::uint32_t layer = 0; ///< Index into Level::layers.
    Properties properties;
    bool operator==(const Wall&) const = default;
};

enum class PlayerMode {
    Slide,   ///< Swept, so it never crosses a wall.
    PushOut, ///< Moves, then is pushed out of what it overlaps, as in many simple games.
};

struct Player {
    Vec2 position;
    double radius = 16;
    double speed = 240; ///< Units a second.
    PlayerMode mode = PlayerMode::Slide;
    std::uint32_t layer = ~0U; ///< Index into Level::layers, or else `noLayer` of fields.h.
    std::uint64_t id = 0;      ///< Unique among its kind, or 0 until something numbers it.
    bool operator==(const Player&) const = default;
};

struct Ball {
    Vec2 position;
    Vec2 velocity;             ///< Units a second.
    double radius = 8;         ///< 0 is a point.
    std::uint32_t layer = ~0U; ///< Index into Level::layers, or else `noLayer` of fields.h.
    std::uint64_t id = 0;      ///< Unique among its kind, or 0 until something numbers it.
    bool operator==(const Ball&) const = default;
};

struct Marker {
    std::string name;
    Vec2 position;
    Properties properties;
    std::uint32_t layer = ~0U; ///< Index into Level::layers, or else `noLayer` of fields.h.
    std::uint64_t id = 0;      ///< Unique among its kind, or 0 until something numbers it.
    bool operator==(const Marker&) const = default;
};

/// Layers group things for the designer and the game. They never change a collision.
struct Layer {
    std::string name;  ///< Unique within a level.
    std::string color; ///< "#rrggbb", or empty for the editor's default.
    bool visible = true;
    bool locked = false;
    bool operator==(const Layer&) const = default;
};

/// What the editor keeps in a level for the designer. A game can ignore all of it.
struct EditorNotes {
    struct ReferenceImage {
        std::string path; ///< Relative to the level file, with forward slashes.
        Vec2 position;    ///< Of the top left corner.
        double scale = 1; ///< Level units for each pixel.
        double opacity = 0.5;
        bool operator==(const ReferenceImage&) const = default;
    };
    /// A problem that the designer has accepted.
    struct Dismissal {
        std::string kind;
        std::vector<WallId> walls;
        Vec2 position;
        bool operator==(const Dismissal&) const = default;
    };

    std::optional<ReferenceImage> reference;
    bool meantToBeOpen = false; ///< A leak is then no problem.
    std::vector<Dismissal> dismissed;
    bool operator==(const EditorNotes&) const = default;
};

struct Level {
    std::optional<double> cellSize; ///< Absent: chosen from the walls.
    std::optional<Player> player;
    std::vector<Ball> balls;
    std::vector<Marker> markers;
    std::vector<Layer> layers = {Layer{"Walls"}}; ///< Never empty.
    std::vector<Wall> walls;
    Properties properties;
    EditorNotes notes;
    bool operator==(const Level&) const = default;
};

/// Reads a `.carom` file.
Result<Level> loadLevel(const std::filesystem::path& file);
/// Reads the text of a `.carom` file, for a game that keeps its levels in an archive.
Result<Level> parseLevel(std::string_view text);

} // namespace carom

// What a structured binding sees: the members of release 1.0.
namespace std {

template <>
struct tuple_size<carom::Player> : carom::PinnedMembers<&carom::Player::position, &carom::Player::radius,
                                                        &carom::Player::speed, &carom::Player::mode> {};
template <std::size_t index>
struct tuple_element<index, carom::Player> : carom::PinnedMember<index, carom::Player> {};

template <>
struct tuple_size<carom::Ball>
    : carom::PinnedMembers<&carom::Ball::position, &carom::Ball::velocity, &carom::Ball::radius> {};
template <std::size_t index>
struct tuple_element<index, carom::Ball> : carom::PinnedMember<index, carom::Ball> {};

template <>
struct tuple_size<carom::Marker>
    : carom::PinnedMembers<&carom::Marker::name, &carom::Marker::position, &carom::Marker::properties> {};
template <std::size_t index>
struct tuple_element<index, carom::Marker> : carom::PinnedMember<index, carom::Marker> {};

} // namespace std
