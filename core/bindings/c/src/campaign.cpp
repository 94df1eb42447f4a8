#include "objects.h"

namespace carom::c {
namespace {

carom_status addCampaign(Result<Campaign> campaign, carom_campaign& handle) {
    if (!campaign)
        return fail(campaign.error());
    handle = newHandle(std::make_shared<CampaignObject>(std::move(*campaign)));
    return CAROM_OK;
}

/// False for an unknown key.
bool addEntryField(CampaignObject& self, const CampaignLevel& entry, std::string_view key,
                   OutputList<carom_value>& out) {
    if (key == "name" || key == "path")
        out.add(valueOf(std::string_view(key == "name" ? entry.name : entry.path)));
    else if (key == "position" && entry.position)
        out.add(valueOf(*entry.position));
    else if (key == "fault" && entry.fault)
        out.add(valueOf(std::string_view(*self.faults.insert(describe(*entry.fault)).first)));
    else
        return key == "position" || key == "fault";
    return true;
}

} // namespace

std::shared_ptr<const LoadedLevel> LoadedCampaign::level(std::size_t index) const {
    const std::lock_guard lock(mutex_);
    const std::shared_ptr<const Level>& own = campaign.levels[index].level;
    if (!levels_[index])
        levels_[index] = std::make_shared<const LoadedLevel>(own ? own : std::make_shared<const Level>());
    return levels_[index];
}

const std::shared_ptr<const LoadedCampaign>& CampaignObject::loaded() {
    return known ? known : known = std::make_shared<const LoadedCampaign>(campaign, levels);
}

extern "C" {

CAROM_API carom_status carom_campaign_parse(const char* text, uint32_t size, carom_campaign* campaign) {
    return guarded([&] {
        return text && campaign ? addCampaign(parseCampaign({text, size}), *campaign) : failForNull();
    });
}

#ifndef __wasi__
CAROM_API carom_status carom_campaign_load(const char* path, carom_campaign* campaign) {
    return guarded([&] {
        return path && campaign ? addCampaign(loadCampaign(reinterpret_cast<const char8_t*>(path)), *campaign)
                                : failForNull();
    });
}
#endif

CAROM_API carom_status carom_campaign_field(carom_campaign campaign, int32_t index, const char* key,
                                            carom_value* values, uint32_t capacity, uint32_t* count) {
    const auto list = [&](CampaignObject& self, OutputList<carom_value>& out) -> carom_status {
        const std::vector<CampaignLevel>& levels = self.campaign.levels;
        if (index < CAROM_CAMPAIGN || index >= std::ssize(levels))
            return failForIndex();
        if (index != CAROM_CAMPAIGN)
            return addEntryField(self, levels[index], key, out) ? CAROM_OK : failForKey(key);
        if (key == std::string_view("start"))
            out.add(valueOf(std::string_view(self.campaign.start)));
        else if (key == std::string_view("levels"))
            std::ranges::for_each(
                levels, [&](const CampaignLevel& entry) { out.add(valueOf(std::string_view(entry.name))); });
        else
            return failForKey(key);
        return CAROM_OK;
    };
    return listWith<CampaignObject>(campaign, key, OutputList(values, capacity), count, list);
}

CAROM_API carom_status carom_campaign_set_level(carom_campaign campaign, uint32_t index, carom_level level) {
    return with<CampaignObject>(campaign, true, [&](CampaignObject& self) -> carom_status {
        const std::shared_ptr<LevelObject> own = objectOf<LevelObject>(level);
        if (!own)
            return failForHandle();
        if (index >= self.levels.size())
            return failForIndex();
        self.levels[index] = own->loaded;
        self.campaign.levels[index].level = own->loaded->shared;
        self.campaign.levels[index].fault.reset();
        self.known.reset();
        return CAROM_OK;
    });
}

CAROM_API carom_status carom_campaign_level(carom_campaign campaign, uint32_t index, carom_level* level) {
    return with<CampaignObject>(campaign, level, [&](CampaignObject& self) -> carom_status {
        if (index >= self.levels.size())
            return failForIndex();
        if (const CampaignLevel& entry = self.campaign.levels[index]; !entry.level)
            return fail(CAROM_CANNOT_READ,
                        entry.fault ? describe(*entry.fault) : "The campaign was not given that level.");
        self.levels[index] = self.loaded()->level(index);
        *level = newHandle(std::make_shared<LevelObject>(self.levels[index]));
        return CAROM_OK;
    });
}

CAROM_API carom_status carom_game_level(carom_game game, uint32_t* index) {
    return with<GameObject>(game, index,
                            [&](GameObject& self) { *index = static_cast<uint32_t>(self.game.level()); });
}

CAROM_API carom_status carom_game_score_card(carom_game game, carom_score* scores, uint32_t capacity,
                                             uint32_t* count) {
    return listWith<GameObject>(game, true, OutputList(scores, capacity), count,
                                [](GameObject& self, auto& out) {
                                    for (const auto& [level, shots, par] : self.game.scoreCard())
                                        out.add({static_cast<uint32_t>(level), 0, shots, par});
                                });
}

} // extern "C"

} // namespace carom::c
