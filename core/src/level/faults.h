#pragma once

// What both the reader and a Draft refuse, so that a level which was edited can always be opened.

#include <carom/level.h>
#include <carom/level_file.h>
#include <carom/text.h>
#include <carom/vec2.h>

namespace carom {

inline constexpr const char* tooManyFields =
    CAROM_TEXT("core", "A type has more fields than the limit of %1.");
inline constexpr const char* tooManyTypes = CAROM_TEXT("core", "There are more types than the limit of %1.");
inline constexpr const char* tooManyRules = CAROM_TEXT("core", "There are more rules than the limit of %1.");
inline constexpr const char* repeatedLayerName = CAROM_TEXT("core", "The layer name \"%1\" is repeated.");

/// Refuses a link that is not for a mover. It does not look for the mover.
std::optional<Error> faultOfRide(const std::string& rides);
std::optional<Error> faultOfStops(const Mover& mover);
/// Whichever of those two applies.
template <typename T>
std::optional<Error> faultOfCarrying(const T& thing) {
    if constexpr (std::is_same_v<T, Mover>)
        return faultOfStops(thing);
    else
        return faultOfRide(thing.rides);
}

/// Refuses an id that two things of one kind share.
std::optional<Error> checkIds(const Level& level);

inline std::optional<Error> faultOfNames(const Names& names) {
    if (names.has(""))
        return Error{ErrorCode::Invalid, {CAROM_TEXT("core", "A name cannot be empty.")}};
    if (names.all().size() > limits::names)
        return Error{ErrorCode::OverLimit,
                     {CAROM_TEXT("core", "The list has more names than the limit of %1."),
                      {std::to_string(limits::names)}}};
    return {};
}

/// Refuses values that cannot work together.
std::optional<Error> faultOfPlayer(const Player& player);

inline std::optional<Error> faultOfAxes(const Group& group) {
    if (cross(group.xAxis, group.yAxis) == 0)
        return Error{ErrorCode::Invalid, {CAROM_TEXT("core", "The two axes are in line.")}};
    return {};
}

} // namespace carom
