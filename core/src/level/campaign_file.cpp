#include "level/field_json.h"
#include "level/json/reader.h"

#include <carom/campaign.h>

#include <set>

namespace carom {
namespace {

constexpr json::FileKind campaignFile{"carom-campaign", 1};

json::Shape campaignLevelShape(CampaignLevel& entry) {
    const auto point = [](Vec2& target) {
        return shapeOf({.range = {-limits::coordinate, limits::coordinate}}, target, {});
    };
    const auto extent = [](Vec2& target) {
        return shapeOf({.range = {0, 2 * limits::coordinate, true}}, target, {});
    };
    return json::record({
        requiredMember("name", json::text(entry.name)),
        requiredMember("path", json::text(entry.path)),
        member("position", json::optional(entry.position, point)),
        member("size", json::optional(entry.size, extent)),
        member("corner", point(entry.corner)),
        member("fresh", json::flag(entry.fresh)),
    });
}

std::optional<Error> checkLevelNames(const Campaign& campaign) {
    std::set<std::string_view> names;
    for (const CampaignLevel& entry : campaign.levels) {
        const std::string place = "levels[" + std::to_string(names.size()) + "].name";
        if (entry.name.empty())
            return Error{.message = {CAROM_TEXT("core", "A level needs a name.")}, .path = place};
        if (!names.insert(entry.name).second)
            return Error{
                .message = {CAROM_TEXT("core", "Two levels have the name “%1”."), {excerpt(entry.name)}},
                .path = place};
    }
    if (!names.contains(campaign.start))
        return Error{.message = {names.empty() ? CAROM_TEXT("core", "The campaign has no levels.")
                                               : CAROM_TEXT("core", "The campaign has no level “%1”."),
                                 {excerpt(campaign.start)}},
                     .path = names.empty() ? "levels" : "start"};
    return json::accepted;
}

} // namespace

std::optional<std::size_t> Campaign::find(std::string_view name) const {
    const auto found = std::ranges::find(levels, name, &CampaignLevel::name);
    return found == levels.end() ? std::nullopt : std::optional<std::size_t>(found - levels.begin());
}

Result<Campaign> parseCampaign(std::string_view text) {
    Campaign campaign;
    const json::CountLimit limit{limits::levels,
                                 CAROM_TEXT("core", "There are more levels than the limit of %1.")};
    std::optional<Error> error =
        json::read(text, campaignFile,
                   {member("start", json::text(campaign.start)),
                    requiredMember("levels", json::list(campaign.levels, campaignLevelShape, limit))});
    if (campaign.start.empty() && !campaign.levels.empty())
        campaign.start = campaign.levels.front().name;
    if (!error)
        error = checkLevelNames(campaign);
    if (error)
        return std::move(*error);
    return campaign;
}

void setLevel(CampaignLevel& entry, Result<Level> level) {
    entry.fault = level ? numberThings(*level) : level.error();
    entry.level = entry.fault ? nullptr : std::make_shared<const Level>(std::move(*level));
}

std::string campaignText(const Campaign& campaign) {
    JsonWriter out;
    out.beginObject(JsonWriter::Layout::Lines).member("format", campaignFile.name);
    out.member("version", campaignFile.version).member("start", campaign.start);
    out.key("levels").beginArray(JsonWriter::Layout::Lines);
    for (const CampaignLevel& entry : campaign.levels) {
        out.beginObject().member("name", entry.name).member("path", entry.path);
        if (entry.position)
            out.member("position", *entry.position);
        if (entry.size)
            out.member("size", *entry.size);
        if (entry.corner != Vec2{})
            out.member("corner", entry.corner);
        if (entry.fresh)
            out.member("fresh", true);
        out.end();
    }
    return out.end().end().take();
}

} // namespace carom
