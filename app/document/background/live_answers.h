#pragma once

#include "document/background/worker.h"
#include "document/document.h"

#include <carom/checks.h>

#include <QTimer>

namespace carom::editor {

/// The floors, jumps and shots that the canvas shows. Unlike a report they outlast an edit, so that nothing
/// blinks, and a platformer's floors follow each move of a drag.
class LiveAnswers : public QObject {
    Q_OBJECT
public:
    explicit LiveAnswers(Document& document);

    /// Null unless the player is a platformer.
    const PlatformReach* platforms() const { return platforms_.get(); }
    const std::vector<Jump>& jumps() const { return jumps_; }
    const std::vector<AimedShot>& shots() const { return shots_; }
    /// The jumps and shots are those of an earlier level, and the report is not about to replace them.
    bool isStale() const { return !isOfReport_ && !grace_.isActive(); }
    /// They are about the level as it is now, and nothing more is to come.
    bool isOfReport() const { return isOfReport_; }

    void followEdit();
    void take(const CheckReport& report);
    void clear();

signals:
    void changed();

private:
    void startQuickReach();
    void showQuickReach();

    Document& document_;
    std::shared_ptr<const PlatformReach> platforms_;
    std::shared_ptr<const PlatformReach> played_; ///< Of the last report.
    std::shared_ptr<const PlatformReach> quick_;  ///< Of a later level than that, or null.
    std::vector<Jump> jumps_;
    std::vector<AimedShot> shots_;
    bool isOfReport_ = false;
    bool isBehind_ = false; ///< The level has changed since the worker's job began.
    QTimer grace_;          ///< Runs from the first edit after a report, while the next one may be at hand.
    Worker worker_;
};

} // namespace carom::editor
