#pragma once

#include "document/background/live_answers.h"

namespace carom::editor {

/// Checks the level in the background after each edit, and applies the fixes. A campaign is checked as a
/// whole, and then the report is this level's part of that.
class Checker : public QObject {
    Q_OBJECT
public:
    explicit Checker(Document& document);

    /// Null unless it is about the level as it is now.
    const CheckReport* report() const { return report_ ? &*report_ : nullptr; }
    std::size_t errorCount() const;
    const LiveAnswers& answers() const { return answers_; }

    /// A report is on its way.
    bool isChecking() const { return enabled_ && !failed_ && !report_; }
    /// Switching off cancels a running check.
    void setEnabled(bool enabled);

    /// Each is one undo step. The problems are of one kind, from the current report.
    void fix(const std::vector<Problem>& problems);
    void dismiss(const std::vector<Problem>& problems);

signals:
    void reportChanged();

private:
    void invalidate();
    void start();
    void followCampaign();

    Document& document_;
    bool enabled_ = true;
    bool failed_ = false;
    std::optional<CheckReport> report_;
    LiveAnswers answers_{document_};
    QMetaObject::Connection ofCampaign_;
    QTimer pause_;
    Worker worker_;
};

} // namespace carom::editor
