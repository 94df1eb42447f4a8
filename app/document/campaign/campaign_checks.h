#pragma once

#include "document/background/worker.h"
#include "document/notices.h"

#include <carom/atlas.h>
#include <carom/checks.h>

namespace carom::editor {

/// Proves an open campaign in the background. Each level's Checker shows its part of the report.
class CampaignChecks : public QObject {
    Q_OBJECT
public:
    explicit CampaignChecks(Notices& notices);

    /// Null unless it is about the campaign as it is now.
    const CheckReport* report() const { return report_ ? &*report_ : nullptr; }
    /// With the verdicts on the whole, and all else only of this level.
    std::optional<CheckReport> reportOn(const std::string& level) const;
    /// As of the last report.
    bool canEnd() const { return canEnd_; }
    bool hasFailed() const { return failed_; }

    void setEnabled(bool enabled);
    /// A level has changed, and `start` will follow.
    void invalidate();
    void start(std::shared_ptr<const Atlas> atlas);

signals:
    void reportChanged();

private:
    Notices& notices_;
    bool enabled_ = true;
    bool failed_ = false;
    bool canEnd_ = false;
    std::shared_ptr<const Atlas> atlas_; ///< Null while it is out of date.
    std::optional<CheckReport> report_;
    CampaignChecker checker_; ///< The worker's own.
    Worker worker_;
};

} // namespace carom::editor
