#include "cli/campaign_report.h"

#include "cli/console.h"
#include "formats/base/errors.h"

namespace carom::cli {
namespace {

QStringList namesIn(const std::vector<std::string>& names) {
    QStringList list;
    for (const std::string& name : names)
        list << QString::fromStdString(excerpt(name)).simplified();
    return list;
}

void printLevel(const LevelAccess& level) {
    QStringList facts;
    if (level.isReachable != true)
        facts << translated(level.isReachable ? CAROM_TEXT("core", "out of reach")
                                              : CAROM_TEXT("core", "not known"));
    if (!level.needs.empty())
        facts << note(CAROM_TEXT("core", "needs %1"), namesIn(level.needs));
    if (!level.gives.empty())
        facts << note(CAROM_TEXT("core", "gives %1"), namesIn(level.gives));
    for (const Move move : level.unlocks)
        facts << note(CAROM_TEXT("core", "unlocks %1"), translated(titleOf(move)));
    const QString line = QString("  %1 %2").arg(level.stage > 0 ? QString::number(level.stage) + '.' : "–",
                                                namesIn({level.name}).front());
    printLine(facts.isEmpty() ? line : note(CAROM_TEXT("core", "%1: %2"), line, facts.join("; ")));
}

} // namespace

void writeLevels(JsonWriter& out, const CheckReport& report) {
    if (report.levels.empty())
        return;
    out.key("levels").beginArray();
    for (const LevelAccess& level : report.levels) {
        out.beginObject()
            .member("name", level.name)
            .member("reachable", level.isReachable)
            .member("stage", level.stage);
        out.member("needs", level.needs).member("gives", level.gives).key("unlocks").beginArray();
        for (const Move move : level.unlocks)
            out.value(moveNames.at(static_cast<std::size_t>(move)));
        out.end().end();
    }
    out.end();
}

void printCampaignVerdicts(const CheckReport& report) {
    printLine(translated(CAROM_TEXT("core", "The levels open up in this order:")));
    std::ranges::for_each(report.levels, printLevel);
    printLine(translated(!report.sealed   ? CAROM_TEXT("core", "It is not proved that every level is sealed.")
                         : *report.sealed ? CAROM_TEXT("core", "Every level is sealed, or meant to be open.")
                                          : CAROM_TEXT("core", "Some level is not sealed.")));
    printLine(translated(finishingVerdictOf(report)));
    if (report.finishable == true && report.softlockFree != false)
        printLine(translated(
            report.softlockFree ? CAROM_TEXT("core", "No softlock was found.")
                                : CAROM_TEXT("core", "It is not proved that the campaign has no softlock.")));
}

} // namespace carom::cli
