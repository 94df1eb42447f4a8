#include "document/background/checker.h"

#include "document/campaign/campaign_document.h"
#include "formats/base/translate.h"

#include <carom/fixes.h>

namespace carom::editor {

Checker::Checker(Document& document)
    : document_(document), worker_([this](const QString& reason) {
          failed_ = true;
          document_.notices().warn("checks", tr("The level could not be checked. %1").arg(reason));
          emit reportChanged();
      }) {
    pause_.setSingleShot(true);
    pause_.setInterval(30);
    connect(&pause_, &QTimer::timeout, this, &Checker::start);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.cause == Change::Cause::Opening)
            answers_.clear();
        if (change.level)
            invalidate();
    });
    connect(&document, &Document::campaignChanged, this, [this] {
        disconnect(ofCampaign_);
        invalidate();
        if (CampaignDocument* campaign = document_.campaign()) {
            ofCampaign_ =
                connect(&campaign->checks(), &CampaignChecks::reportChanged, this, &Checker::followCampaign);
            campaign->checks().setEnabled(enabled_);
            followCampaign();
        }
    });
    invalidate();
}

std::size_t Checker::errorCount() const {
    if (!report_)
        return 0;
    return std::ranges::count_if(report_->problems,
                                 [](const Problem& problem) { return infoOf(problem.kind).isError; });
}

void Checker::setEnabled(bool enabled) {
    enabled_ = enabled;
    if (CampaignDocument* campaign = document_.campaign())
        return campaign->checks().setEnabled(enabled);
    invalidate();
}

void Checker::fix(const std::vector<Problem>& problems) {
    document_.edit(translated(infoOf(problems.front().kind).fixName),
                   [&](Draft& draft) { fixProblems(draft, problems); });
}

void Checker::dismiss(const std::vector<Problem>& problems) {
    document_.edit(tr("Dismiss"), [&](Draft& draft) {
        std::ranges::transform(problems, std::back_inserter(draft.settings().notes.dismissed), dismissalOf);
    });
}

void Checker::invalidate() {
    worker_.cancel();
    if (report_)
        worker_.dispose(std::make_shared<CheckReport>(*std::exchange(report_, std::nullopt)));
    failed_ = false;
    if (enabled_) {
        document_.campaign() ? pause_.stop() : pause_.start();
        answers_.followEdit();
    } else {
        pause_.stop();
        answers_.clear();
    }
    emit reportChanged();
}

void Checker::followCampaign() {
    CampaignDocument& campaign = *document_.campaign();
    const CheckReport* whole = campaign.checks().report();
    const std::optional<std::size_t> own = campaign.indexOf(document_);
    report_ = own     ? campaign.checks().reportOn(campaign.atlas()[*own].name)
              : whole ? std::optional(*whole)
                      : std::nullopt;
    failed_ = campaign.checks().hasFailed();
    if (report_ && own)
        answers_.take(*report_);
    emit reportChanged();
}

void Checker::start() {
    worker_.start([this, level = document_.snapshot()](const Progress& progress) -> Worker::Delivery {
        return [this, report = checkLevel(level.copy(), progress)]() mutable {
            report_ = std::move(report);
            if (report_)
                answers_.take(*report_);
            document_.notices().withdraw("checks");
            emit reportChanged();
        };
    });
}

} // namespace carom::editor
