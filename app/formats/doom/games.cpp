#include "formats/doom/games.h"

#include "formats/doom/specials.h"

#include <QRegularExpression>

namespace carom::doom {
namespace {

struct GameTable {
    Numbers known; ///< All its things.
    std::vector<ThingSort> sorts;
};

const GameTable& tableOf(WadGame game) {
    using enum ThingSort::Kind;
    static const GameTable doom{
        "1-89 888 2001-2008 2010-2019 2022-2026 2028 2035 2045-2049 3001-3006 5001 5002",
        {{Key, "red", "13 38"},
         {Key, "blue", "5 40"},
         {Key, "yellow", "6 39"},
         {Monster, "zombie", "3004", 20, 70},
         {Monster, "shotgun zombie", "9", 20, 93},
         {Monster, "minigun zombie", "65", 20, 93},
         {Monster, "soldier", "84", 20, 93},
         {Monster, "imp", "3001", 20, 93},
         {Monster, "demon", "3002", 30, 175},
         {Monster, "spectre", "58", 30, 175},
         {Monster, "lost soul", "3006", 16, 47},
         {Monster, "cacodemon", "3005", 31, 93},
         {Monster, "knight", "69", 24, 93},
         {Monster, "baron", "3003", 24, 93},
         {Monster, "arachnotron", "68", 64, 140},
         {Monster, "pain elemental", "71", 31, 93},
         {Monster, "revenant", "66", 20, 175},
         {Monster, "mancubus", "67", 48, 70},
         {Monster, "arch-vile", "64", 20, 262},
         {Monster, "spider boss", "7", 128, 140},
         {Monster, "cyberdemon", "16", 40, 187},
         {Item, "health", "2011-2014"},
         {Item, "armour", "2015 2018 2019"},
         {Item, "ammunition", "8 17 2007 2008 2010 2046-2049"},
         {Item, "weapon", "82 2001-2006"},
         {Item, "power-up", "83 2022-2026 2045"}}};
    static const GameTable heretic{"1-56 64-66 68-70 73-76 79-87 90 92 94-96 1200-1209 2001-2005 2035",
                                   {{Key, "green", "73"},
                                    {Key, "blue", "79"},
                                    {Key, "yellow", "80"},
                                    {Monster, "gargoyle", "5 66", 16, 117},
                                    {Monster, "golem", "45 46 68 69", 22, 105},
                                    {Monster, "undead warrior", "64 65", 24, 105},
                                    {Monster, "weredragon", "70", 32, 163},
                                    {Monster, "sabreclaw", "90", 20, 163},
                                    {Monster, "ophidian", "92", 22, 88},
                                    {Monster, "disciple", "15", 16, 140},
                                    {Monster, "iron lich", "6", 40, 52},
                                    {Monster, "maulotaur", "9", 28, 112},
                                    {Monster, "sorcerer", "7", 28, 112},
                                    {Item, "health", "32 81 82"},
                                    {Item, "armour", "31 85"},
                                    {Item, "ammunition", "8 10 12 13 16 18-23 54 55"},
                                    {Item, "weapon", "53 2001-2005"},
                                    {Item, "power-up", "30 33-36 75 83 84 86"}}};
    static const GameTable hexen{
        "1-7 9-34 36-42 44-69 71-74 76-84 86-111 113-124 140 254 1400-1410 3000-3002 8000-8509 9001-9021 "
        "9100-9103 10000-10503",
        {{Key, "steel", "8030"},
         {Key, "cave", "8031"},
         {Key, "axe", "8032"},
         {Key, "fire", "8033"},
         {Key, "emerald", "8034"},
         {Key, "dungeon", "8035"},
         {Key, "silver", "8036"},
         {Key, "rusted", "8037"},
         {Key, "horn", "8038"},
         {Key, "swamp", "8039"},
         {Key, "castle", "8200"},
         {Monster, "ettin", "10030", 25, 91},
         {Monster, "afrit", "10060", 20, 57},
         {Monster, "centaur", "107 115", 20, 114},
         {Monster, "chaos serpent", "31 8080", 32, 114},
         {Monster, "reiver", "34 10011", 20, 96},
         {Monster, "stalker", "120 121", 32, 420},
         {Monster, "bishop", "114", 22, 175},
         {Monster, "wendigo", "8020", 22, 122},
         {Monster, "maulotaur", "9", 28, 112},
         {Monster, "wyvern", "254", 20, 70},
         {Monster, "champion", "10100-10102", 16, 219},
         {Monster, "heresiarch", "10080", 40, 112},
         {Monster, "korax", "10200", 65, 117},
         {Item, "health", "32 81 82"},
         {Item, "armour", "8005-8008 8041"},
         {Item, "mana", "122 124 8003 8004"},
         {Item, "weapon", "10 12 13 16 18-23 53 123 8009 8010 8040"},
         {Item, "power-up", "30 33 36 83 84 86 8000 8002 10040 10110 10120"},
         {Item, "puzzle piece", "9002-9010 9014-9021"}}};
    // The keys that have no number are handed over in conversations.
    static const GameTable strife{
        "1-83 85 86 90-170 172-236 2001-2007 2010-2012 2014 2018 2019 2024-2028 2046-2048 3001-3006",
        {{Key, "base", "230"},
         {Key, "governor", ""},
         {Key, "passcard", "185"},
         {Key, "ID card", "184"},
         {Key, "prison", ""},
         {Key, "hand", "91"},
         {Key, "power 1", ""},
         {Key, "power 2", ""},
         {Key, "power 3", ""},
         {Key, "gold", "40"},
         {Key, "ID badge", "13"},
         {Key, "silver", "38"},
         {Key, "oracle", "61"},
         {Key, "military", ""},
         {Key, "order", "86"},
         {Key, "warehouse", "166"},
         {Key, "brass", "39"},
         {Key, "red crystal", "192"},
         {Key, "blue crystal", "193"},
         {Key, "chapel", "195"},
         {Key, "catacomb", ""},
         {Key, "security", ""},
         {Key, "core", "236"},
         {Key, "mauler", "233"},
         {Key, "factory", "234"},
         {Key, "mine", "235"},
         {Monster, "acolyte", "58 142 143 146-148 231 232 3002", 24, 41},
         {Monster, "reaver", "3001", 20, 140},
         {Monster, "templar", "3003", 20, 93},
         {Monster, "crusader", "3005", 40, 93},
         {Monster, "sentinel", "3006", 23, 41},
         {Monster, "stalker", "186", 31, 560},
         {Monster, "inquisitor", "16", 40, 140},
         {Monster, "bishop", "187", 40, 93},
         {Monster, "programmer", "71", 45, 6},
         {Monster, "loremaster", "12", 15, 88},
         {Monster, "spectre", "75 76 129 167 168", 24, 105},
         {Monster, "entity", "128", 130, 114},
         {Monster, "turret", "27", 20, 0},
         {Item, "person", "9 64-67 72-74 116 130-137 141 144 145 149-151 155-158 172-181 199 200"},
         {Item, "health", "83 2011 2012"},
         {Item, "armour", "2018 2019"},
         {Item, "ammunition", "17 114 115 152 153 183 2007 2010 2046-2048"},
         {Item, "weapon", "77-81 154 2001-2006"},
         {Item, "power-up", "10 207 2024-2027"},
         {Item, "money", "93 138-140"},
         {Item, "quest item", "52 59 90 205 206 226"}}};
    return *std::array{&doom, &heretic, &hexen, &strife}.at(static_cast<std::size_t>(game));
}

bool isKey(WadGame game, int number) {
    const ThingSort* sort = sortOf(game, number);
    return sort && sort->kind == ThingSort::Kind::Key;
}

std::set<int> thingNumbersIn(const DoomMap& map) {
    std::set<int> numbers;
    for (const MapThing& thing : map.things)
        numbers.insert(thing.type);
    return numbers;
}

/// Higher is better: first how few things and lines the game lacks, then whether the floors have its names,
/// and then how many locks have their keys.
std::tuple<std::ptrdiff_t, bool, std::size_t> fitOf(const DoomMap& map, WadGame game) {
    static const QRegularExpression hereticFloor(R"(^(floor\d\d|flat5\d\d|flt\w+)$)");
    static const QRegularExpression hexenFloor(R"(^[fx]_\d\d\d$)");
    std::ptrdiff_t unknown = 0;
    std::set<std::string> keys;
    for (const int number : thingNumbersIn(map)) {
        // ZDoom's own things begin at 9000, and are in every game.
        unknown += tableOf(game).known.has(number) || (number >= 9000 && number < 10'000) ? 0 : 1;
        if (isKey(game, number))
            keys.insert(sortOf(game, number)->name);
    }
    std::set<int> strange;
    std::set<std::string> opened;
    for (const Linedef& line : map.lines) {
        if (!map.hexenSpecials && !hasSpecial(game, line.special))
            strange.insert(line.special);
        for (const std::string& key : actionOf(line, game, map.hexenSpecials).lock.keys) {
            if (keys.contains(key))
                opened.insert(key);
        }
    }
    const bool hasItsFloors = (game == WadGame::Heretic || game == WadGame::Hexen) &&
                              std::ranges::any_of(map.sectors, [&](const Sector& sector) {
                                  return QString(sector.floorTexture)
                                      .toLower()
                                      .contains(game == WadGame::Heretic ? hereticFloor : hexenFloor);
                              });
    return {-unknown - std::ssize(strange), hasItsFloors, opened.size()};
}

} // namespace

const ThingSort* sortOf(WadGame game, int number) {
    const std::vector<ThingSort>& sorts = tableOf(game).sorts;
    const auto found =
        std::ranges::find_if(sorts, [=](const ThingSort& sort) { return sort.numbers.has(number); });
    return found == sorts.end() ? nullptr : &*found;
}

std::vector<std::string> keysOf(WadGame game) {
    std::vector<std::string> keys;
    for (const ThingSort& sort : tableOf(game).sorts) {
        if (sort.kind == ThingSort::Kind::Key)
            keys.emplace_back(sort.name);
    }
    return keys;
}

std::vector<WadGame> gamesFitting(const DoomMap& map) {
    using enum WadGame;
    std::map<decltype(fitOf(map, Doom)), std::vector<WadGame>> byFit;
    for (const WadGame game : {Doom, Heretic, Hexen, Strife}) {
        if (game != Hexen || map.hexenSpecials)
            byFit[fitOf(map, game)].push_back(game);
    }
    return byFit.rbegin()->second;
}

bool findsOtherKeys(const DoomMap& map, WadGame game, WadGame other) {
    return std::ranges::any_of(thingNumbersIn(map),
                               [=](int number) { return isKey(other, number) && !isKey(game, number); });
}

} // namespace carom::doom
