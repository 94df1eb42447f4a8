#include "hosts.h"
#include "support/suite.h"

#include <carom.h>

#include <QRegularExpression>

#include <thread>

using namespace carom::testing;

// The other bindings count on these.
static_assert(sizeof(carom_hit) == 48 && sizeof(carom_event) == 80 && sizeof(carom_body) == 56 &&
              sizeof(carom_standing) == 16 && sizeof(carom_mover) == 56 && sizeof(carom_segment) == 40 &&
              sizeof(carom_ball) == 56 && sizeof(carom_motion) == 88 && sizeof(carom_character) == 56 &&
              sizeof(carom_box) == 24 && sizeof(carom_box_sweep) == 56 && sizeof(carom_player) == 48 &&
              sizeof(carom_sweep) == 40 && sizeof(carom_path) == 24 && offsetof(carom_value, text) == 48);

namespace {

/// Where a call's results go. With `set` false, each of its pointers is null.
struct Outputs {
    bool set = true;
    std::array<std::uint64_t, 64> room{};

    template <typename T>
    operator T*() { // NOLINT(google-explicit-constructor)
        return set ? reinterpret_cast<T*>(room.data()) : nullptr;
    }
};

struct ApiCall {
    const char* name;
    enum { OfLevel, OfGame, OfQuery } takes;
    bool hasPointers;
    /// Each of its doubles is `n`.
    carom_status (*make)(carom_handle h, Outputs& out, double n);
};

// clang-format off
#define API_CALL(name, takes, hasPointers, ...) ApiCall{#name, ApiCall::takes, hasPointers, \
    [](carom_handle h, [[maybe_unused]] Outputs& out, [[maybe_unused]] double n) { \
        [[maybe_unused]] const carom_sweep sweep{{n, 64}, {n, n}, n}; \
        [[maybe_unused]] const carom_ball ball{{64, n}, {n, n}, n, 1, 1}; \
        [[maybe_unused]] const carom_character character{{n, 64}, {n, n}, 8, 50}; \
        [[maybe_unused]] const carom_box box{{8, n}, 0}; \
        [[maybe_unused]] const carom_box_sweep boxSweep{{n, 64}, {n, n}, {{8, 16}, 2}}; \
        return name(h, __VA_ARGS__); }}
const std::array apiCalls{
    API_CALL(carom_level_count, OfLevel, true, CAROM_WALLS, out),
    API_CALL(carom_level_field, OfLevel, true, CAROM_WALLS, 0, "from", out, 1, nullptr),
    API_CALL(carom_level_check, OfLevel, true, out),
    API_CALL(carom_game_create, OfLevel, true, 0, out),
    API_CALL(carom_game_copy, OfGame, true, out),
    API_CALL(carom_game_restore, OfGame, false, h),
    API_CALL(carom_game_steer, OfGame, true, n, n, out),
    API_CALL(carom_game_hold, OfGame, true, out, 1),
    API_CALL(carom_game_shoot, OfGame, false, 0, n, n),
    API_CALL(carom_game_step, OfGame, false, n, n),
    API_CALL(carom_game_height, OfGame, true, CAROM_PLAYER_BODY, out),
    API_CALL(carom_game_events, OfGame, true, out, 1, nullptr),
    API_CALL(carom_game_event_rules, OfGame, true, out, 1, nullptr),
    API_CALL(carom_game_player, OfGame, true, out),
    API_CALL(carom_game_counters, OfGame, true, out, 1, nullptr),
    API_CALL(carom_game_counter, OfGame, true, "red", out),
    API_CALL(carom_game_points, OfGame, true, CAROM_ZONES, 0, out, 1, nullptr),
    API_CALL(carom_game_shown_walls, OfGame, true, 0, out, 1, nullptr),
    API_CALL(carom_game_walk_box, OfGame, true, &character, &box, n, out),
    API_CALL(carom_game_bodies, OfGame, true, out, 1, nullptr),
    API_CALL(carom_game_standing, OfGame, true, out),
    API_CALL(carom_game_keys, OfGame, true, out, 1, nullptr),
    API_CALL(carom_game_is_taken, OfGame, true, CAROM_MARKERS, 0, out),
    API_CALL(carom_game_is_shown, OfGame, true, CAROM_ZONES, 0, out),
    API_CALL(carom_game_movers, OfGame, true, out, 1, nullptr),
    API_CALL(carom_game_walls, OfGame, true, 0, out, 1, nullptr),
    API_CALL(carom_game_add_ball, OfGame, true, out.set ? &ball : nullptr, nullptr),
    API_CALL(carom_game_place, OfGame, false, CAROM_PLAYER_BODY, n, n),
    API_CALL(carom_game_walk, OfGame, true, &character, out),
    API_CALL(carom_game_fly, OfGame, true, &ball, out),
    API_CALL(carom_cast, OfQuery, true, &sweep, 1, out),
    API_CALL(carom_slide, OfQuery, true, &sweep, 1, out),
    API_CALL(carom_push_out, OfQuery, true, &sweep, 1, out),
    API_CALL(carom_bounce, OfQuery, true, &ball, 1, n, out),
    API_CALL(carom_cast_all, OfQuery, true, &sweep, out, 1, nullptr),
    API_CALL(carom_cast_boxes, OfQuery, true, &boxSweep, 1, out),
    API_CALL(carom_cast_box_all, OfQuery, true, &boxSweep, out, 1, nullptr),
    API_CALL(carom_overlap_circle, OfQuery, true, n, n, n, out, 1, nullptr),
    API_CALL(carom_overlap_box, OfQuery, true, n, n, -n, 0, out, 1, nullptr),
    API_CALL(carom_nearest_wall, OfQuery, true, n, 0, n, out),
    API_CALL(carom_find_path, OfQuery, true, 64, 64, n, n, n, nullptr, 0, out),
    API_CALL(carom_path_jumps, OfQuery, false, nullptr, 0, out),
};
// clang-format on

} // namespace

class CApiTest : public QObject {
    Q_OBJECT

    carom_value fieldOf(carom_list list, std::uint32_t index, const char* key) const {
        carom_value value{};
        carom_level_field(level_, list, index, key, &value, 1, nullptr);
        return value;
    }
    static carom_body playerOf(carom_game game) {
        carom_body body{};
        carom_game_bodies(game, &body, 1, nullptr);
        return body;
    }
    std::array<carom_handle, 3> handles() const { return {level_, game_, query_}; }

    const QByteArray path_ = sourcePath("tests/bindings/corridor.carom").toUtf8();
    carom_level level_ = 0;
    carom_game game_ = 0;
    carom_query query_ = 0;

private slots:
    void init() {
        QCOMPARE(carom_level_load(path_, &level_), CAROM_OK);
        QCOMPARE(carom_game_create(level_, 0, &game_), CAROM_OK);
        QCOMPARE(carom_query_create(game_, nullptr, nullptr, 0, &query_), CAROM_OK);
    }
    void cleanup() { std::ranges::for_each(handles(), carom_free); }

    void aRulesFieldsHaveThePathsOfTheFile() {
        carom_free(level_);
        QCOMPARE(carom_level_load(sourcePath("tests/bindings/vault.carom").toUtf8(), &level_), CAROM_OK);
        QCOMPARE(fieldOf(CAROM_ZONES, 0, "rules").text, "touch");
        QCOMPARE(fieldOf(CAROM_ZONES, 0, "rules[0].then[0].for").number, 0.75);
        QCOMPARE(fieldOf(CAROM_TYPES, 0, "rules[0].then[1].do").text, "hide");
        const carom_value need = fieldOf(CAROM_LEVEL, 0, "rules[0].if");
        QVERIFY(need.name == std::string_view("shots") && need.whole == 3);
        for (const char* key :
             {"rules[1].on", "rules[0]", "rules[", "rules[].on", "rules[-1].on", "rules[0x].on", "rules[0].",
              "rules[0].then[9].do", "name[0].on", "rules[99999999999999999999].on"})
            QVERIFY2(carom_level_field(level_, CAROM_ZONES, 0, key, nullptr, 0, nullptr) ==
                         CAROM_BAD_ARGUMENT,
                     key);
    }

    void heightsFollowStepsAndLifts() {
        double height = -1;
        QCOMPARE(carom_game_floor_height(game_, 0, &height), CAROM_BAD_ARGUMENT);
        cleanup();
        QCOMPARE(carom_level_load(sourcePath("tests/bindings/stairs.carom").toUtf8(), &level_), CAROM_OK);
        QCOMPARE(carom_game_create(level_, 0, &game_), CAROM_OK);
        QVERIFY(carom_game_height(game_, 0, &height) == CAROM_OK && height == 16);
        QVERIFY(carom_game_floor_height(game_, 1, &height) == CAROM_OK && height == 16);
        for (int step = 0; step < 120; ++step)
            carom_game_step(game_, 4, 0);
        QVERIFY(carom_game_height(game_, CAROM_PLAYER_BODY, &height) == CAROM_OK && height == 80);
        QVERIFY(carom_game_floor_height(game_, 1, &height) == CAROM_OK && height == 80);
        for (const std::int32_t body : {1, int{CAROM_FIRST_ENEMY}, INT32_MIN, INT32_MAX})
            QCOMPARE(carom_game_height(game_, body, &height), CAROM_BAD_ARGUMENT);
        QCOMPARE(carom_game_floor_height(game_, 1, nullptr), CAROM_BAD_ARGUMENT);
        QCOMPARE(carom_game_floor_height(level_, 1, &height), CAROM_BAD_HANDLE);
    }

    void aBoxThatCannotBeIsRefusedByName() {
        const carom_character character{{64, 64}, {}, 8, 50};
        carom_motion motion{};
        for (const auto& [box, step, name] : {std::tuple(carom_box{{10, 20}, 6}, 0, "corner"),
                                              {carom_box{{0, 20}, 0}, 0, "size"},
                                              {carom_box{{10, 20}, 0}, -1, "step"}}) {
            QCOMPARE(carom_game_walk_box(game_, &character, &box, step, &motion), CAROM_BAD_ARGUMENT);
            VERIFY_CONTAINS(carom_last_error(), name);
        }
    }

    void theLibraryExportsItsHeaderAndNothingElse() {
        QStringList declared{"CAROM_1.1"}; // The release that its symbols are of.
        const QString header = bytesOf(sourcePath("core/bindings/c/include/carom.h"));
        for (const auto& match : QRegularExpression(R"(\nCAROM_API [^(]* (\w+)\()").globalMatch(header))
            declared << match.captured(1);
        QStringList exports =
            QString(outputOf("nm",
                             {"-D", "--defined-only", "--without-symbol-versions", "-j", CAROM_C_LIBRARY},
                             Scratch()))
                .trimmed()
                .split('\n');
        declared.sort();
        exports.sort();
        QCOMPARE(exports, declared);
        QCOMPARE(carom_api_version(), CAROM_API_VERSION);
    }

    void aWrongHandleOrANullPointerIsAnError() {
        Outputs set, null{false};
        for (const ApiCall& call : apiCalls) {
            const carom_handle own = handles()[call.takes];
            QVERIFY2(call.make(own, set = {}, 8) == CAROM_OK, call.name);
            QVERIFY2(!call.hasPointers || call.make(own, null, 8) == CAROM_BAD_ARGUMENT, call.name);
            for (const carom_handle wrong :
                 {carom_handle(0), ~own, own + 0x1'0000'0000U, handles()[(call.takes + 1) % 3]})
                QVERIFY2(call.make(wrong, set, 8) == CAROM_BAD_HANDLE, call.name);
        }
        QCOMPARE(carom_level_parse(nullptr, 9, set), CAROM_BAD_ARGUMENT);
        QCOMPARE(carom_level_load(nullptr, set), CAROM_BAD_ARGUMENT);
        QCOMPARE(carom_level_field(level_, CAROM_WALLS, 0, nullptr, set, 1, nullptr), CAROM_BAD_ARGUMENT);
        QCOMPARE(carom_query_create(level_, nullptr, nullptr, 1, set), CAROM_BAD_ARGUMENT);
        QCOMPARE(carom_game_replay(game_, nullptr, 9), CAROM_BAD_ARGUMENT);
        QCOMPARE(carom_game_recording(game_, nullptr, nullptr), CAROM_BAD_ARGUMENT);
    }

    void aFreedHandleStaysStale() {
        const auto stale = handles();
        cleanup();
        init();
        Outputs out;
        for (const ApiCall& call : apiCalls)
            QVERIFY2(call.make(stale[call.takes], out, 8) == CAROM_BAD_HANDLE, call.name);
        QCOMPARE(carom_free(stale[0]), CAROM_BAD_HANDLE);
    }

    void wildNumbersAreRefusedOrHarmless() {
        for (const double number : {qQNaN(), qInf(), -qInf(), 1e308, -1e308, 5e-324, -8.0, 0.0}) {
            for (const ApiCall& call : apiCalls) {
                Outputs out;
                const carom_status status = call.make(handles()[call.takes], out, number);
                QVERIFY2(status == CAROM_OK || status == CAROM_BAD_ARGUMENT, call.name);
            }
            QVERIFY(std::isfinite(playerOf(game_).position.x));
        }
    }

    void aBadFileIsNamedForItsFault() {
        carom_level none = 0;
        const QByteArray text = bytesOf(path_);
        QCOMPARE(carom_level_parse(text, 200, &none), CAROM_SYNTAX);
        VERIFY_CONTAINS(carom_last_error(), "cut off");
        const QByteArray newer = QByteArray(text).replace("\"version\": 2", "\"version\": 9");
        QCOMPARE(carom_level_parse(newer, newer.size(), &none), CAROM_NEWER_VERSION);
        QCOMPARE(carom_level_load("nowhere.carom", &none), CAROM_CANNOT_READ);
        QCOMPARE(none, 0);
    }

    void fieldsAreReadByTheirKeysWithDefaults() {
        QCOMPARE(fieldOf(CAROM_WALLS, 0, "height").number, 128);
        QCOMPARE(fieldOf(CAROM_WALLS, 4, "passes").text, "sight");
        QCOMPARE(fieldOf(CAROM_MOVERS, 0, "when").text, "touch");
        QCOMPARE(fieldOf(CAROM_MOVERS, 0, "wait").number, 3);
        QCOMPARE(fieldOf(CAROM_MARKERS, 1, "position").point.x, 448);
        QCOMPARE(fieldOf(CAROM_ZONES, 0, "teleport").type, 0);
        QCOMPARE(fieldOf(CAROM_LEVEL, 0, "properties").name, "author");
        std::array<carom_value, 3> points{};
        std::uint32_t count = 0;
        QCOMPARE(carom_level_field(level_, CAROM_ZONES, 0, "points", points.data(), 2, &count), CAROM_OK);
        QVERIFY(count == 4 && points[1].point.x == 272 && points[2].type == 0);
        QCOMPARE(carom_level_field(level_, CAROM_WALLS, 7, "to", nullptr, 0, &count), CAROM_BAD_ARGUMENT);
        QCOMPARE(carom_level_field(level_, 99, 0, "to", nullptr, 0, &count), CAROM_BAD_ARGUMENT);
        QCOMPARE(carom_level_field(level_, CAROM_WALLS, 0, "hight", nullptr, 0, &count), CAROM_BAD_ARGUMENT);
        VERIFY_CONTAINS(carom_last_error(), "hight");
    }

    void aReportIsReadByKeys() {
        carom_report report = 0;
        QCOMPARE(carom_level_check(level_, &report), CAROM_OK);
        carom_value value{};
        const auto read = [&](std::int32_t problem, const char* key) {
            return carom_report_field(report, problem, key, &value, 1, nullptr);
        };
        QVERIFY(read(CAROM_VERDICT, "finishable") == CAROM_OK && value.whole == 1);
        QCOMPARE(read(CAROM_VERDICT, "solution"), CAROM_OK);
        QCOMPARE(carom_game_replay(game_, value.text, value.text_size), CAROM_OK);
        carom_standing standing{};
        QVERIFY(carom_game_standing(game_, &standing) == CAROM_OK && standing.flags == CAROM_FINISHED);
        QCOMPARE(read(CAROM_VERDICT, "problems"), CAROM_OK);
        for (const auto& [problem, key] : {std::pair<int, const char*>(value.whole, "kind"),
                                           {-2, "kind"},
                                           {CAROM_VERDICT, "kind"},
                                           {CAROM_VERDICT, nullptr}})
            QCOMPARE(read(problem, key), CAROM_BAD_ARGUMENT);
        QCOMPARE(carom_free(report), CAROM_OK);
        QCOMPARE(read(CAROM_VERDICT, "sealed"), CAROM_BAD_HANDLE);
    }

    void aQueryFollowsItsGameAndOutlivesIt() {
        const carom_sweep atGate{{360, 192}, {80, 0}, 0};
        const auto wallAhead = [&] {
            carom_hit hit{9};
            carom_cast(query_, &atGate, 1, &hit);
            return hit.wall;
        };
        carom_game saved = 0;
        QCOMPARE(carom_game_copy(game_, &saved), CAROM_OK);
        QCOMPARE(wallAhead(), 7);
        carom_game_hold(game_, "lift", 1);
        for (int step = 0; step < 20; ++step)
            carom_game_step(game_, 1, 0);
        QCOMPARE(wallAhead(), 0);
        QCOMPARE(carom_game_restore(game_, saved), CAROM_OK);
        QCOMPARE(playerOf(game_).position.x, 64);
        for (const carom_handle handle : {level_, game_, saved})
            QCOMPARE(carom_free(handle), CAROM_OK);
        QCOMPARE(wallAhead(), 7);
    }

    void aPathNamesWhereItTeleports() {
        const QByteArray text = bytesOf(path_).replace(R"("name": "hole")", R"("teleport": [448, 192])");
        carom_level level = 0;
        carom_query query = 0;
        QCOMPARE(carom_level_parse(text, text.size(), &level), CAROM_OK);
        carom_query_create(level, "player", nullptr, 0, &query);
        carom_path path{};
        std::array<carom_vec2, 8> points{};
        std::uint32_t jump = 0;
        std::uint32_t count = 0;
        carom_find_path(query, 160, 192, 480, 192, 8, points.data(), points.size(), &path);
        QCOMPARE(carom_path_jumps(query, &jump, 1, &count), CAROM_OK);
        QVERIFY(path.outcome == CAROM_PATH_FOUND && count == 1 && points.at(jump).x == 448);
        carom_free(query);
        carom_free(level);
    }

    void thePlayersPathGoesRoundARestartZone() {
        const QByteArray text = bytesOf(path_).replace(R"("name": "hole")", R"("restart": true)");
        carom_level level = 0;
        QCOMPARE(carom_level_parse(text, text.size(), &level), CAROM_OK);
        const auto pathOf = [&](const char* body, double goalX) {
            carom_query query = 0;
            carom_path path{};
            carom_query_create(level, body, nullptr, 0, &query);
            carom_find_path(query, 160, 192, goalX, 192, 8, nullptr, 0, &path);
            carom_free(query);
            return path;
        };
        QCOMPARE(pathOf("enemy", 360).length, 200);
        QCOMPARE_GT(pathOf("player", 360).length, 205);
        QCOMPARE(pathOf("player", 256).outcome, CAROM_PATH_GOAL_IN_ZONE);
        carom_free(level);
    }

    void threadsTakeTurnsAndMayFreeWhatAnotherUses() {
        const auto walk = [this] {
            for (int step = 0; step < 500; ++step)
                carom_game_step(game_, 0.0625, 0);
        };
        std::jthread other(walk);
        walk();
        other.join();
        QCOMPARE(playerOf(game_).position.x, 64 + 62.5);
        other = std::jthread(walk);
        QCOMPARE(carom_free(game_), CAROM_OK);
    }

    void theExampleIsPlayedToItsEnd() {
        const QString output = outputOf(CAROM_DUNGEON, {path_}, Scratch(), "dddd\n" + QByteArray(20, 'd'));
        for (const char* part : {"@", "k", "###", "You take: red", "You are out."})
            VERIFY_CONTAINS(output, part);
    }
};

CAROM_TEST_SUITE(c_api_test, CApiTest)
#include "c_api_test.moc"
