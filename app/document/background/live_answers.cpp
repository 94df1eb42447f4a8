#include "document/background/live_answers.h"

#include "edits/game_style.h"

#include <set>

namespace carom::editor {
namespace {

std::array<double, 4> anchorOf(const PlatformReach::Floor& floor) {
    return {floor.from.x, floor.from.y, floor.to.x, floor.to.y};
}

std::array<double, 4> anchorOf(const PlatformReach::Target& target) {
    return {target.position.x, target.position.y};
}

/// What was reached stays so, unless it has moved or is now ruled out.
template <typename Place>
void keepReached(const std::vector<Place>& before, std::vector<Place>& now) {
    std::set<std::array<double, 4>> reached;
    for (const Place& place : before) {
        if (place.access.verdict == Access::Verdict::Reached)
            reached.insert(anchorOf(place));
    }
    for (Place& place : now) {
        if (place.access.verdict == Access::Verdict::Unknown && reached.contains(anchorOf(place)))
            place.access.verdict = Access::Verdict::Reached;
    }
}

} // namespace

LiveAnswers::LiveAnswers(Document& document)
    : document_(document), worker_([this](const QString& reason) {
          clear();
          document_.notices().warn("reach", tr("The reach overlay could not be drawn. %1").arg(reason));
      }) {
    grace_.setSingleShot(true);
    grace_.setInterval(400);
    connect(&grace_, &QTimer::timeout, this, &LiveAnswers::showQuickReach);
}

void LiveAnswers::followEdit() {
    if (std::exchange(isOfReport_, false))
        grace_.start();
    // In a campaign the player comes in by other ways than the start, and with keys.
    if (!hasPlatformer(document_.level()) || document_.campaign()) {
        worker_.cancel();
        platforms_ = played_ = quick_ = nullptr;
        jumps_.clear();
        emit changed();
    } else if (worker_.isBusy()) {
        // If each move of a drag cancelled the job, none might ever end.
        isBehind_ = true;
    } else {
        startQuickReach();
    }
}

void LiveAnswers::take(const CheckReport& report) {
    worker_.cancel();
    grace_.stop();
    platforms_ = played_ = report.platforms;
    quick_ = nullptr;
    jumps_ = report.jumps;
    shots_ = report.shots;
    isOfReport_ = true;
    emit changed();
}

void LiveAnswers::clear() {
    take({});
    isOfReport_ = false;
}

void LiveAnswers::startQuickReach() {
    isBehind_ = false;
    worker_.start([this, level = document_.snapshot()](const Progress& progress) -> Worker::Delivery {
        return [this, reach = reachOfPlatformer(level.copy(), progress)] {
            platforms_ = quick_ = reach;
            showQuickReach();
            if (isBehind_)
                startQuickReach();
        };
    });
}

void LiveAnswers::showQuickReach() {
    if (quick_ && played_ && grace_.isActive()) {
        auto held = std::make_shared<PlatformReach>(*quick_);
        keepReached(played_->floors, held->floors);
        keepReached(played_->targets, held->targets);
        platforms_ = std::move(held);
    } else if (quick_) {
        platforms_ = quick_;
    }
    emit changed();
}

} // namespace carom::editor
