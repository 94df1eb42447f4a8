#include "document/campaign/campaign_checks.h"

namespace carom::editor {

CampaignChecks::CampaignChecks(Notices& notices)
    : notices_(notices), worker_([this](const QString& reason) {
          failed_ = true;
          notices_.warn("checks", tr("The campaign could not be checked. %1").arg(reason));
          emit reportChanged();
      }) {}

std::optional<CheckReport> CampaignChecks::reportOn(const std::string& level) const {
    std::optional<CheckReport> own = report_;
    if (!own)
        return own;
    own->proved = own->proved && std::ranges::none_of(own->problems, [](const Problem& problem) {
                      return infoOf(problem.kind).isError;
                  });
    const auto isElsewhere = [&](const auto& item) { return item.level != level; };
    std::erase_if(own->problems, isElsewhere);
    std::erase_if(own->jumps, isElsewhere);
    std::erase_if(own->shots, isElsewhere);
    if (const auto access = std::ranges::find(own->levels, level, &LevelAccess::name);
        access != own->levels.end())
        own->reach = access->reach;
    return own;
}

void CampaignChecks::setEnabled(bool enabled) {
    if (std::exchange(enabled_, enabled) != enabled)
        start(atlas_);
}

void CampaignChecks::invalidate() {
    worker_.cancel();
    atlas_.reset();
    failed_ = false;
    if (std::exchange(report_, std::nullopt))
        emit reportChanged();
}

void CampaignChecks::start(std::shared_ptr<const Atlas> atlas) {
    invalidate();
    atlas_ = std::move(atlas);
    if (!enabled_ || !atlas_)
        return;
    worker_.start([this, atlas = atlas_](const Progress& progress) -> Worker::Delivery {
        return [this, report = checker_.check(atlas->campaign(), progress),
                canEnd = hasExit(atlas->campaign())]() mutable {
            report_ = std::move(report);
            canEnd_ = canEnd;
            notices_.withdraw("checks");
            emit reportChanged();
        };
    });
}

} // namespace carom::editor
