#pragma once

#include "window/editor.h"

#include <QFrame>
#include <QVBoxLayout>

namespace carom::editor {

/// Shows the queue of notices over a corner of the canvas: all of the current level's, and the other levels'
/// alarms. Past a few, the older ones wait their turn.
class NoticeBar : public QFrame {
    Q_OBJECT
public:
    explicit NoticeBar(Editor& editor);

    /// All that is shown, a line for each notice.
    QString text() const { return shown_.join('\n'); }

private:
    void refresh();
    QWidget* rowFor(const Notice& notice, const QString& text);

    Editor& editor_;
    QVBoxLayout* rows_ = new QVBoxLayout(this);
    QStringList shown_;
};

} // namespace carom::editor
