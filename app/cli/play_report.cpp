#include "cli/play_report.h"

#include "cli/console.h"
#include "formats/base/errors.h"

#include <map>

namespace carom::cli {
namespace {

/// The index of each target's marker. Targets that share a place take its markers in order.
std::vector<std::optional<std::size_t>> markersOfTargets(const Level& level, const PlatformReach& platforms) {
    std::multimap<std::pair<double, double>, std::size_t> byPlace;
    for (std::size_t index = 0; index < level.markers.size(); ++index)
        byPlace.insert({{level.markers[index].position.x, level.markers[index].position.y}, index});
    std::vector<std::optional<std::size_t>> markers;
    for (const PlatformReach::Target& target : platforms.targets) {
        const auto [first, end] = byPlace.equal_range({target.position.x, target.position.y});
        markers.push_back(first == end ? std::nullopt : std::optional(byPlace.extract(first).mapped()));
    }
    return markers;
}

void writeTargets(JsonWriter& out, const Level& level, const PlatformReach& platforms) {
    const auto markers = markersOfTargets(level, platforms);
    out.key("targets").beginArray();
    for (auto marker = markers.begin(); const auto& [position, access] : platforms.targets) {
        out.beginObject();
        if (const std::optional<std::size_t> index = *marker++)
            out.member("marker", *index).member("name", level.markers[*index].name);
        out.member("position", position);
        out.member("reach", reachNames.at(static_cast<std::size_t>(access.verdict)));
        out.key("needs").beginArray();
        for (const Move move : access.needs)
            out.value(moveNames.at(static_cast<std::size_t>(move)));
        out.end().end();
    }
    out.end();
}

} // namespace

double coarse(double number) {
    return std::round(number * 100) / 100;
}

JsonWriter& writeLevelName(JsonWriter& out, const std::string& level) {
    return level.empty() ? out : out.member("level", level);
}

void writePlay(JsonWriter& out, const Level& level, const CheckReport& report) {
    if (!report.jumps.empty() ||
        (report.solution && level.player && level.player->mode == PlayerMode::Platformer)) {
        out.key("jumps").beginArray();
        for (const Jump& jump : report.jumps) {
            out.beginObject().member("from", jump.from).member("to", jump.to);
            writeLevelName(out.member("window", jump.window).member("step", jump.step), jump.level).end();
        }
        out.end();
    }
    if (report.platforms)
        writeTargets(out, level, *report.platforms);
    if (!report.shots.empty()) {
        out.member("shots", report.shots.size()).key("aims").beginArray();
        for (const AimedShot& shot : report.shots) {
            out.beginObject().member("from", shot.from).member("to", shot.to);
            out.member("velocity", shot.velocity).member("tolerance", shot.tolerance);
            writeLevelName(out.member("step", shot.step), shot.level).end();
        }
        out.end();
    }
}

void printSolution(const Imported& imported, const CheckReport& report) {
    std::uint64_t par = imported.campaign ? 0 : imported.level.par;
    for (const CampaignLevel& entry :
         imported.campaign ? std::span(imported.campaign->levels) : std::span<const CampaignLevel>())
        par += entry.level && std::ranges::count(report.shots, entry.name, &AimedShot::level) > 0
                   ? entry.level->par
                   : 0;
    if (!report.jumps.empty()) {
        const Jump& tightest = *std::ranges::min_element(report.jumps, {}, &Jump::window);
        printLine(
            "  " +
            (tightest.window >= widestWindow
                 ? note(CAROM_TEXT("core", "Jumps: %1. Each has a window of %2 steps or more."),
                        report.jumps.size(), widestWindow)
                 : note(CAROM_TEXT("core", "Jumps: %1. The tightest is at %2, %3. Steps in its window: %4."),
                        report.jumps.size(), coarse(tightest.from.x), coarse(tightest.from.y),
                        tightest.window)));
    }
    if (report.shots.empty())
        return;
    printLine("  " + (par > 0 ? note(CAROM_TEXT("core", "Fewest shots found: %1. Par: %2."),
                                     report.shots.size(), par)
                              : note(CAROM_TEXT("core", "Fewest shots found: %1."), report.shots.size())));
    for (std::size_t number = 0; const AimedShot& shot : report.shots)
        printLine("  " + note(CAROM_TEXT("core", "Shot %1, from %2, %3: its aim may be off by %4°."),
                              ++number, coarse(shot.from.x), coarse(shot.from.y), coarse(shot.tolerance)));
}

void printTargets(const Level& level, const CheckReport& report) {
    if (!report.platforms || report.platforms->targets.empty())
        return;
    const std::vector<PlatformReach::Target>& targets = report.platforms->targets;
    const auto count = [&](Access::Verdict verdict) {
        return std::ranges::count(targets, verdict, [](const auto& target) { return target.access.verdict; });
    };
    printLine(note(CAROM_TEXT("core", "Markers reached: %1. Not known: %2. Out of reach: %3."),
                   count(Access::Verdict::Reached), count(Access::Verdict::Unknown),
                   count(Access::Verdict::OutOfReach)));
    const auto markers = markersOfTargets(level, *report.platforms);
    for (auto marker = markers.begin(); const auto& [position, access] : targets) {
        const std::optional<std::size_t> index = *marker++;
        QStringList facts;
        if (access.verdict != Access::Verdict::Reached)
            facts << translated(access.verdict == Access::Verdict::Unknown
                                    ? CAROM_TEXT("core", "not known")
                                    : CAROM_TEXT("core", "out of reach"));
        for (const Move move : access.needs)
            facts << note(CAROM_TEXT("core", "needs %1"), translated(titleOf(move)));
        const QString name =
            QString::fromStdString(index ? excerpt(level.markers[*index].name) : "").simplified();
        const QString what = name.isEmpty() ? translated(CAROM_TEXT("core", "A marker"))
                                            : note(CAROM_TEXT("core", "“%1”"), name);
        if (!facts.empty())
            printLine("  " + note(CAROM_TEXT("core", "%1 at %2, %3: %4"), what, coarse(position.x),
                                  coarse(position.y), facts.join(", ")));
    }
}

} // namespace carom::cli
