#include "formats/doom/specials.h"

#include "formats/doom/games.h"

namespace carom::doom {
namespace {

using LineKind = LineAction::Kind;

/// How the player sets a special of Doom's form off, and whether it works on tagged sectors.
enum class Trigger { Manual, Switch, Walk, Shot };

struct SpecialRow {
    LineKind kind;
    Trigger trigger;
    Numbers numbers;
    const char* key = nullptr;
    FloorMove move;
};

/// Those that all games share, or else Boom's. A floor that rises by a texture's height goes to the next
/// floor.
void addFloorRows(std::vector<SpecialRow>& rows, bool hasBoom) {
    using enum FloorMove::Target;
    struct Row {
        FloorMove move;
        const char* switched;
        const char* walked;
        const char* shot = "";
        LineKind kind = LineKind::Move;
    };
    const std::vector<Row> doom{{{Lowest, 0, true}, "21 62 122 123", "10 88 120 121"},
                                {{Unknown}, "", "53 87"},
                                {{Lowest}, "23 60", "37 38 82 84"},
                                {{Highest}, "45 102", "19 83"},
                                {{Highest, 8}, "70 71", "36 98"},
                                {{LowestCeiling}, "64 101", "5 91", "24"},
                                {{LowestCeiling, -8}, "55 65", "56 94"},
                                {{NextHigher}, "18 20 68 69 131 132", "22 30 95 96 119 128-130", "47"},
                                {{Own, 24}, "15 66", "58 59 92 93"},
                                {{Own, 32}, "14 67", ""},
                                {{Own, 512}, "140", ""},
                                {{Own, 8}, "7", "8", "", LineKind::Stairs},
                                {{Own, 16}, "127", "100", "", LineKind::Stairs}};
    const std::vector<Row> boom{{{Unknown}, "162 181 211 237 238", "212 235 236"},
                                {{Lowest}, "159 177", ""},
                                {{NextLower}, "221 222 233 234", "219 220 231 232"},
                                {{NextHigher}, "158 176 229 230", "227 228"},
                                {{Own, 24}, "160 161 179 180", "143 148"},
                                {{Own, 32}, "", "144 149"},
                                {{Own, 512}, "178", "142 147"},
                                {{Own, 8}, "258", "256", "", LineKind::Stairs},
                                {{Own, 16}, "259", "257", "", LineKind::Stairs}};
    for (const Row& row : hasBoom ? boom : doom) {
        rows.push_back({row.kind, Trigger::Switch, row.switched, nullptr, row.move});
        rows.push_back({row.kind, Trigger::Walk, row.walked, nullptr, row.move});
        rows.push_back({row.kind, Trigger::Shot, row.shot, nullptr, row.move});
    }
}

/// The first row that has a number counts. Lights, scrollers, wind, friction, the teleporters of monsters and
/// whatever only closes a door, lowers a ceiling or stops a mover have no row.
const std::vector<SpecialRow>& specialsOf(WadGame game) {
    using enum LineAction::Kind;
    using enum Trigger;
    const auto withShared = [](std::vector<SpecialRow> rows, bool hasBoom = false) {
        if (hasBoom)
            addFloorRows(rows, true);
        rows.insert(rows.end(), {{Door, Manual, "1 31 117 118"},
                                 {Door, Switch, "29 61 63 103 111 112 114 115"},
                                 {Door, Walk, "2 4 86 90 105 106 108 109"},
                                 {Teleport, Walk, "39 97"},
                                 {Exit, Switch, "11 51"},
                                 {Exit, Walk, "52 124"},
                                 {Door, Walk, "40"},
                                 {Door, Shot, "46"},
                                 {Donut, Switch, "9"}});
        addFloorRows(rows, false);
        return rows;
    };
    // With those of Boom and ID24.
    static const std::vector doom = withShared({{Door, Manual, "26 32", "blue"},
                                                {Door, Manual, "27 34", "yellow"},
                                                {Door, Manual, "28 33", "red"},
                                                {Door, Switch, "99 133", "blue"},
                                                {Door, Switch, "136 137", "yellow"},
                                                {Door, Switch, "134 135", "red"},
                                                {Teleport, Walk, "207 208"},
                                                {Teleport, Switch, "174 195 209 210"},
                                                {LineTeleport, Walk, "243 244 262 263"},
                                                {Exit, Switch, "197 198 2070 2071 2073 2074"},
                                                {Exit, Walk, "2069 2072"},
                                                {Door, Switch, "166 186"},
                                                {Door, Walk, "151"},
                                                {Donut, Switch, "191"},
                                                {Donut, Walk, "146 155"}},
                                               true);
    static const std::vector heretic =
        withShared({{Door, Manual, "26 32", "blue"},
                    {Door, Manual, "27 34", "yellow"},
                    {Door, Manual, "28 33", "green"},
                    {Door, Walk, "100"},
                    {Exit, Walk, "105"},
                    {Stairs, Switch, "107", nullptr, {FloorMove::Target::Own, 16}},
                    {Stairs, Walk, "106", nullptr, {FloorMove::Target::Own, 16}}});
    static const std::vector strife = withShared(
        {{Door, Manual, "26 32", "ID card"},
         {Door, Manual, "27 34", "passcard"},
         {Door, Manual, "28 33", "ID badge"},
         {Door, Manual, "156 161", "brass"},
         {Door, Manual, "157 160", "silver"},
         {Door, Manual, "158 159", "gold"},
         {Door, Manual, "166", "hand"},
         {Door, Manual, "169", "base"},
         {Door, Manual, "170", "governor"},
         {Door, Manual, "190", "order"},
         {Door, Manual, "217", "core"},
         {Door, Manual, "221", "mauler"},
         {Door, Manual, "224", "chapel"},
         {Door, Manual, "225", "catacomb"},
         {Door, Manual, "144 213 232"},
         {Door, Switch, "99 133", "ID card"},
         {Door, Switch, "136 137", "passcard"},
         {Door, Switch, "134 135", "ID badge"},
         {Door, Switch, "151 164", "gold"},
         {Door, Switch, "153 163", "silver"},
         {Door, Switch, "152 162", "brass"},
         {Door, Switch, "167 168", "hand"},
         {Door, Switch, "171", "prison"},
         {Door, Switch, "172", "power 1"},
         {Door, Switch, "173", "power 2"},
         {Door, Switch, "176", "power 3"},
         {Door, Switch, "189", "oracle"},
         {Door, Switch, "191", "military"},
         {Door, Switch, "192", "warehouse"},
         {Door, Switch, "223", "mine"},
         {Door, Switch, "194 207 229 234"},
         {Door, Walk, "188 200 216 227 230"},
         {Teleport, Walk, "185 195 231"},
         {Exit, Walk, "145 186"},
         {Stairs, Switch, "146 178 209", nullptr, {FloorMove::Target::Own, -16}},
         {Move, Switch, "154 155 174 177 179 181 183 184 193 196 199 212 214 219 220 226 233 235"}});
    return game == WadGame::Heretic ? heretic : game == WadGame::Strife ? strife : doom;
}

constexpr int firstGeneralized = 0x2F80;

/// ZDoom's numbers for locks.
Lock lockNumbered(int number, WadGame game) {
    constexpr std::array cardsAndSkulls{13, 5, 6, 38, 40, 39};
    const std::vector<std::string> keys = number == 0 ? std::vector<std::string>() : keysOf(game);
    if (number == 100 || number == 228 || number == 101 || number == 229)
        return {keys, number % 2 == 1};
    if (game == WadGame::Doom && number >= 1 && number <= 6)
        return {{keys[(number - 1) % 3]}, false, cardsAndSkulls.at(number - 1)};
    if (number >= 129 && number <= 134)
        return {{keys[(number - 129) % 3]}};
    if (number >= 1 && number <= std::ssize(keys))
        return {{keys[number - 1]}};
    return number == 0 ? Lock() : Lock{{"lock " + std::to_string(number)}};
}

/// Boom's generalized lines are fields of bits. The lowest three are the trigger, in pairs: walked, switched,
/// shot, and pressed with no tag.
LineAction generalizedActionOf(int special, int tag) {
    const int trigger = special % 8 / 2;
    LineAction action{LineKind::Move, trigger == 3 ? 0 : tag, trigger == 0};
    const bool isLockedDoor = special >= 0x3800 && special < 0x3C00;
    const bool isDoor = special >= 0x3C00 && special < 0x4000;
    if ((trigger != 3 && tag == 0) || (isDoor && (special & 0x40) != 0)) // The second closes.
        return {};
    action.isShot = trigger == 2;
    using enum FloorMove::Target;
    const bool goesUp = (special & 0x40) != 0;
    if (special >= 0x6000) {
        const double way = goesUp ? 1 : -1;
        action.move = std::array<FloorMove, 8>{
            {{Highest},
             {Lowest},
             {goesUp ? NextHigher : NextLower},
             {LowestCeiling},
             {LowestCeiling},
             {goesUp ? NextHigher : NextLower},
             {Own, 24 * way},
             {Own,
              32 * way}}}.at(special / 0x80 % 8);
    } else if (special >= 0x4000 || isLockedDoor || isDoor) {
        action.kind = LineKind::Door;
    } else if (special >= 0x3400) {
        action.move = {std::array{Lowest, NextLower, LowestCeiling, Unknown}.at(special / 0x100 % 4), 0,
                       true};
    } else if (special >= 0x3000) {
        action.kind = LineKind::Stairs;
        action.move = {Own, std::array{4, 8, 16, 24}.at(special / 0x40 % 4) *
                                ((special & 0x100) != 0 ? 1.0 : -1.0)};
    } else {
        return {}; // A crusher.
    }
    if (const int key = special / 0x40 % 8; isLockedDoor) {
        const bool skullIsCard = (special & 0x200) != 0;
        action.lock = lockNumbered(key == 0      ? 100
                                   : key == 7    ? 101
                                   : skullIsCard ? key + 128
                                                 : key,
                                   WadGame::Doom);
    }
    return action;
}

LineAction doomActionOf(int special, int tag, WadGame game) {
    if (special == 0 || !hasSpecial(game, special))
        return {};
    if (special >= firstGeneralized)
        return generalizedActionOf(special, tag);
    static const Numbers oneTimeTeleporters("39 174 207 209 243 262");
    static const Numbers secretExits("51 105 124 198 2072-2074");
    for (const SpecialRow& row : specialsOf(game)) {
        if (!row.numbers.has(special))
            continue;
        if (tag == 0 && row.trigger != Trigger::Manual && row.kind != LineKind::Exit)
            break;
        return {.kind = row.kind,
                .tag = row.trigger == Trigger::Manual ? 0 : tag,
                .isWalked = row.trigger == Trigger::Walk,
                .lock = row.key ? Lock{{row.key}} : Lock(),
                .isReversed = special == 262 || special == 263,
                .isOnce = oneTimeTeleporters.has(special),
                .isShot = row.trigger == Trigger::Shot,
                .isSecret = row.kind == LineKind::Exit && game != WadGame::Strife && secretExits.has(special),
                .move = row.move};
    }
    return {};
}

/// `height` is the special's third argument.
FloorMove hexenMoveOf(int special, double height) {
    using enum FloorMove::Target;
    const std::map<int, FloorMove> moves{
        {20, {Own, -height}},     {21, {Lowest}},          {22, {NextLower}},
        {23, {Own, height}},      {24, {Highest}},         {25, {NextHigher}},
        {26, {Own, -height}},     {27, {Own, height}},     {28, {LowestCeiling, -8}},
        {31, {Own, -height}},     {32, {Own, height}},     {35, {Own, 8 * height}},
        {36, {Own, -8 * height}}, {62, {Lowest, 8, true}}, {64, {Highest, 0, true}},
        {66, {Own, -8 * height}}, {67, {Own, 8 * height}}, {206, {Lowest, 0, true}},
        {217, {Own, height}},     {238, {LowestCeiling}},  {241, {Lowest}},
        {242, {Highest}}};
    const auto found = moves.find(special);
    return found == moves.end() ? FloorMove() : found->second;
}

/// Hexen's numbers, and ZDoom's.
LineAction hexenActionOf(const Linedef& line, WadGame game) {
    using enum LineAction::Kind;
    static const Numbers doors("11-14 41 69 105 194 197-199 201 202 252 262 264-267");
    static const Numbers stairs("26 27 31 32 204 217 270-273");
    static const Numbers moves(
        "20-25 28-30 35-37 60 62-68 94-96 99 138 172 200 203 206 207 228 230 231 238-242 245-247 251 256-260 279");
    static const Numbers exits("74 75 243 244");
    const auto& [first, second, third, fourth, fifth] = line.arguments;
    const int special = line.special;
    const bool isWalked = line.activation == Linedef::Activation::Cross;
    const bool isPressed = line.activation == Linedef::Activation::Use;
    LineAction action{.tag = first, .isWalked = isWalked, .isSecret = special == 244};
    if (doors.has(special) && (special != 202 || third % 4 < 2)) // Its other kinds close.
        action.kind = Door;
    else if (stairs.has(special) || moves.has(special) || special == 250)
        action.kind = stairs.has(special) ? Stairs : special == 250 ? Donut : Move;
    else if (exits.has(special))
        action.kind = Exit;
    else if (line.activation == Linedef::Activation::Other)
        return {};
    else if (special == 70 || special == 71 || special == 154)
        action = {.kind = Teleport,
                  .tag = special == 71 ? third : second,
                  .isWalked = !isPressed,
                  .thingId = first};
    else if (special == 215)
        action = {.kind = LineTeleport, .tag = second, .isWalked = true, .isReversed = third != 0};
    action.isShot = line.activation == Linedef::Activation::Other;
    action.move = hexenMoveOf(special, third);
    action.lock = lockNumbered(special == 13 || special == 14 ? fourth : special == 202 ? fifth : 0, game);
    return action;
}

} // namespace

LineAction actionOf(const Linedef& line, WadGame game, bool hexenSpecials) {
    LineAction action =
        hexenSpecials ? hexenActionOf(line, game) : doomActionOf(line.special, line.arguments[0], game);
    if (line.lockNumber != 0)
        action.lock = lockNumbered(line.lockNumber, game);
    return action;
}

bool hasSpecial(WadGame game, int special) {
    return game == WadGame::Heretic  ? special <= 107
           : game == WadGame::Strife ? special <= 235 || special == 666
                                     : special < 0x8000;
}

bool endsMap(const Sector& sector, WadGame game, bool hexenSpecials) {
    constexpr int mbf21Exit = 0x1040; // It kills, and then ends the map.
    if (hexenSpecials)
        return sector.special % 256 == 75;
    return game != WadGame::Heretic && (sector.special == 11 || (sector.special & mbf21Exit) == mbf21Exit);
}

int damageIn(const Sector& sector, WadGame game, bool hexenSpecials) {
    // ZDoom has Doom's numbers from 64 on, and Boom adds two bits.
    const int plain = hexenSpecials           ? sector.special % 256 - 64
                      : game == WadGame::Doom ? sector.special % 32
                                              : sector.special;
    const int extra = !hexenSpecials && game == WadGame::Doom ? sector.special / 32 % 4 : 0;
    return plain == 4 || plain == 16 || extra == 3 ? 20
           : plain == 5 || extra == 2              ? 10
           : plain == 7 || extra == 1              ? 5
                                                   : 0;
}

bool movesByItself(const Sector& sector, bool hexenSpecials) {
    return sector.tag == 666 || sector.tag == 667 || sector.special == (hexenSpecials ? 78 : 14);
}

} // namespace carom::doom
