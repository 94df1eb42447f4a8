#include "formats/doom/specials.h"

namespace carom::doom {
namespace {

bool isAmong(int number, std::initializer_list<int> numbers) {
    return std::ranges::count(numbers, number) > 0;
}

/// Doom's numbers, and those that Boom adds.
LineAction doomActionOf(int special, int tag) {
    using enum LineAction::Kind;
    const char* key = isAmong(special, {26, 32, 99, 133})    ? "blue"
                      : isAmong(special, {27, 34, 136, 137}) ? "yellow"
                      : isAmong(special, {28, 33, 134, 135}) ? "red"
                                                             : "";
    if (isAmong(special, {1, 26, 27, 28, 31, 32, 33, 34, 117, 118}))
        return {Door, 0, false, key};
    if (isAmong(special, {11, 51, 52, 124, 197, 198}))
        return {Exit, 0, special == 52 || special == 124};
    // Boom's generalised lines have their trigger in the low three bits, where 6 and 7 need no tag.
    constexpr int firstGeneralised = 0x2F80;
    if (special >= firstGeneralised)
        return {special >= 0x3000 && special < 0x3400 ? Stairs : Other, special % 8 >= 6 ? 0 : tag};
    const bool isLightOrScroller = isAmong(special, {0,   12,  13,  17,  35,  48,  79,  80,  81,  85, 104,
                                                     138, 139, 156, 157, 213, 242, 260, 261, 271, 272}) ||
                                   (special >= 245 && special <= 255);
    const bool teleportsOnlyMonsters = isAmong(special, {125, 126, 264, 265, 266, 267, 268, 269});
    if (tag == 0 || isLightOrScroller || teleportsOnlyMonsters)
        return {};
    if (isAmong(special, {39, 97, 207, 208}))
        return {Teleport, tag, true};
    if (isAmong(special, {2, 4, 86, 90, 105, 106, 108, 109}))
        return {Door, tag, true};
    if (isAmong(special, {29, 61, 63, 99, 103, 111, 112, 114, 115, 133, 134, 135, 136, 137}))
        return {Door, tag, false, key};
    return {isAmong(special, {7, 8, 100, 127, 256, 257, 258, 259}) ? Stairs
            : isAmong(special, {9, 146, 155, 191})                 ? Donut
                                                                   : Other,
            tag};
}

/// Hexen's numbers, and ZDoom's. A script can do anything, so only what stands alone is read.
LineAction hexenActionOf(int special, const std::array<int, 5>& arguments) {
    using enum LineAction::Kind;
    const int lock = special == 13 ? arguments[3] : 0;
    if (isAmong(special, {11, 12, 13}) && arguments[0] == 0)
        return {Door, 0, false,
                isAmong(lock, {1, 4, 129})   ? "red"
                : isAmong(lock, {2, 5, 130}) ? "blue"
                : isAmong(lock, {3, 6, 131}) ? "yellow"
                                             : ""};
    if (isAmong(special, {70, 71}))
        return {Teleport, arguments[special == 70 ? 1 : 2], true, "", arguments[0]};
    if (isAmong(special, {74, 75, 243, 244}))
        return {Exit};
    return {special >= 10 ? Other : None, arguments[0]};
}

} // namespace

LineAction actionOf(const Linedef& line, bool hexenSpecials) {
    return hexenSpecials ? hexenActionOf(line.special, line.arguments)
                         : doomActionOf(line.special, line.arguments[0]);
}

} // namespace carom::doom
