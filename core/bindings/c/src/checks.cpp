// The checks and the solver. Only this file of the C API needs carom::authoring.

#include "objects.h"

#include <carom/checks.h>

#include <deque>

namespace carom::c {
namespace {

class ReportObject : public ApiObject {
public:
    static constexpr Kind objectKind = Kind::Report;
    using Fields = std::map<std::string, std::vector<carom_value>>;

    ReportObject(const CheckReport& report, const Game& start) : ApiObject(objectKind) {
        verdict = {{"sealed", flags(report.sealed)},
                   {"finishable", flags(report.finishable)},
                   {"softlockFree", flags(report.softlockFree)},
                   {"proved", flags(report.proved)},
                   {"message", {text(describe(finishingVerdictOf(report)))}},
                   {"solution", solution(start, report.solution.get())},
                   {"problems", {valueOf(static_cast<std::int64_t>(report.problems.size()))}}};
        addRecords("races", report.races, "spare");
        addRecords("jumps", report.jumps, "window");
        addRecords("shots", report.shots, "tolerance");
        addRecords("levels", report.levels, "name");
        const PlatformReach none;
        const PlatformReach& platforms = report.platforms ? *report.platforms : none;
        addRecords("floors", platforms.floors, "reach");
        addRecords("targets", platforms.targets, "reach");
        for (const Problem& problem : report.problems)
            problems.push_back(fieldsFor(problem));
    }

    Fields verdict;
    std::vector<Fields> problems;

private:
    static std::vector<carom_value> flags(std::optional<bool> flag) {
        return flag ? std::vector{valueOf(*flag)} : std::vector<carom_value>();
    }
    template <typename Item>
    static std::vector<carom_value> valuesOf(const std::vector<Item>& items) {
        std::vector<carom_value> values;
        values.reserve(items.size());
        for (const Item& item : items)
            values.push_back(valueOf(item));
        return values;
    }
    carom_value text(std::string own) {
        return valueOf(std::string_view(texts_.emplace_back(std::move(own))));
    }

    std::vector<carom_value> solution(Game game, const InputScript* inputs) {
        if (!inputs)
            return {};
        game.removeEnemies();
        const Result<Recording> recording = record(std::move(game), *inputs);
        return recording ? std::vector{text(recordingText(*recording))} : std::vector<carom_value>();
    }

    /// The list's own key gives each item's `main` field.
    template <typename Item>
    void addRecords(const std::string& list, const std::vector<Item>& items, const char* main) {
        std::vector<carom_value>& mains = verdict[list];
        for (const Item& item : items) {
            const std::string path = list + "[" + std::to_string(mains.size()) + "].";
            for (auto& [key, values] : fieldsFor(item))
                verdict[path + key] = std::move(values);
            mains.push_back(verdict[path + main].front());
        }
    }

    Fields fieldsFor(const Race& race) {
        return {{"spare", {valueOf(race.spare)}},
                {"message", {text(describe(race.message))}},
                {"position", {valueOf(race.position)}},
                {"walls", valuesOf(race.walls)}};
    }
    static Fields fieldsFor(const Jump& jump) {
        return {{"from", {valueOf(jump.from)}},
                {"to", {valueOf(jump.to)}},
                {"step", {valueOf(jump.step)}},
                {"window", {valueOf(jump.window)}},
                {"arc", valuesOf(jump.arc)}};
    }
    static Fields fieldsFor(const AimedShot& shot) {
        return {{"from", {valueOf(shot.from)}},           {"to", {valueOf(shot.to)}},
                {"velocity", {valueOf(shot.velocity)}},   {"step", {valueOf(shot.step)}},
                {"tolerance", {valueOf(shot.tolerance)}}, {"path", valuesOf(shot.path)}};
    }
    static Fields withAccess(Fields fields, const Access& access) {
        fields["reach"] = {valueOf(reachNames.at(static_cast<std::size_t>(access.verdict)))};
        std::vector<carom_value>& needs = fields["needs"];
        for (const Move move : access.needs)
            needs.push_back(valueOf(moveNames.at(static_cast<std::size_t>(move))));
        return fields;
    }
    static Fields fieldsFor(const PlatformReach::Floor& floor) {
        return withAccess({{"from", {valueOf(floor.from)}}, {"to", {valueOf(floor.to)}}}, floor.access);
    }
    static Fields fieldsFor(const PlatformReach::Target& target) {
        return withAccess({{"position", {valueOf(target.position)}}}, target.access);
    }
    Fields fieldsFor(const LevelAccess& level) {
        Fields fields{{"name", {text(level.name)}},
                      {"reachable", flags(level.isReachable)},
                      {"stage", {valueOf(std::uint64_t{level.stage})}}};
        for (const auto& [key, names] : {std::pair("needs", &level.needs), std::pair("gives", &level.gives)})
            std::ranges::transform(*names, std::back_inserter(fields[key]),
                                   [this](const std::string& name) { return text(name); });
        return fields;
    }
    Fields fieldsFor(const Problem& problem) {
        const ProblemKindInfo& kind = infoOf(problem.kind);
        return {
            {"kind", {text(kind.id)}},
            {"severity", {text(kind.isError ? "error" : "warning")}},
            {"message", {text(describe(problem.message))}},
            {"position", {valueOf(problem.position)}},
            {"walls", valuesOf(problem.walls)},
            {"path", valuesOf(problem.path)},
            {"level", problem.level.empty() ? std::vector<carom_value>() : std::vector{text(problem.level)}}};
    }

    std::deque<std::string> texts_; ///< That the values point into.
};

} // namespace

extern "C" {

CAROM_API carom_status carom_level_check(carom_level level, carom_report* report) {
    if (objectOf<CampaignObject>(level))
        return with<CampaignObject>(level, report, [&](CampaignObject& self) {
            *report = newHandle(std::make_shared<ReportObject>(*CampaignChecker().check(self.campaign),
                                                               self.loaded()->start));
        });
    return with<LevelObject>(level, report, [&](LevelObject& self) {
        *report =
            newHandle(std::make_shared<ReportObject>(*checkLevel(self.loaded->level), self.loaded->start));
    });
}

CAROM_API carom_status carom_report_field(carom_report report, int32_t problem, const char* key,
                                          carom_value* values, uint32_t capacity, uint32_t* count) {
    const auto list = [&](ReportObject& self, OutputList<carom_value>& out) -> carom_status {
        if (problem < CAROM_VERDICT || problem >= std::ssize(self.problems))
            return failForIndex();
        const ReportObject::Fields& fields = problem == CAROM_VERDICT ? self.verdict : self.problems[problem];
        const auto field = fields.find(key);
        if (field == fields.end())
            return failForKey(key);
        for (const carom_value& value : field->second)
            out.add(value);
        return CAROM_OK;
    };
    return listWith<ReportObject>(report, key, OutputList(values, capacity), count, list);
}

} // extern "C"

} // namespace carom::c
