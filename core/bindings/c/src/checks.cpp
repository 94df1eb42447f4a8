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

    explicit ReportObject(const LoadedLevel& loaded) : ApiObject(objectKind) {
        const CheckReport report = *checkLevel(loaded.level);
        verdict = {{"sealed", flags(report.sealed)},
                   {"finishable", flags(report.finishable)},
                   {"softlockFree", flags(report.softlockFree)},
                   {"proved", flags(report.proved)},
                   {"message", {text(describe(finishingVerdictOf(report)))}},
                   {"solution", solution(loaded.start, report.solution.get())},
                   {"problems", {valueOf(static_cast<std::int64_t>(report.problems.size()))}}};
        std::vector<carom_value>& spares = verdict["races"];
        for (const Race& race : report.races) {
            const std::string path = "races[" + std::to_string(spares.size()) + "].";
            spares.push_back(valueOf(race.spare));
            verdict[path + "spare"] = {spares.back()};
            verdict[path + "message"] = {text(describe(race.message))};
            verdict[path + "position"] = {valueOf(race.position)};
            verdict[path + "walls"] = valuesOf(race.walls);
        }
        for (const Problem& problem : report.problems)
            problems.push_back(fieldsOfProblem(problem));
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

    Fields fieldsOfProblem(const Problem& problem) {
        const ProblemKindInfo& kind = infoOf(problem.kind);
        return {{"kind", {text(kind.id)}},
                {"severity", {text(kind.isError ? "error" : "warning")}},
                {"message", {text(describe(problem.message))}},
                {"position", {valueOf(problem.position)}},
                {"walls", valuesOf(problem.walls)},
                {"path", valuesOf(problem.path)}};
    }

    std::deque<std::string> texts_; ///< That the values point into.
};

} // namespace

extern "C" {

CAROM_API carom_status carom_level_check(carom_level level, carom_report* report) {
    return with<LevelObject>(level, report, [&](LevelObject& self) {
        *report = newHandle(std::make_shared<ReportObject>(*self.loaded));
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
