#pragma once

#include "playtest/playtest.h"

#include <QAbstractSlider>

namespace carom::editor {

/// Scrubs the playtest's past. The player's hits are marked above its line, and the balls' below.
class Timeline : public QAbstractSlider {
    Q_OBJECT
public:
    explicit Timeline(Playtest& playtest);

    QSize sizeHint() const override { return {200, 24}; }
    QSize minimumSizeHint() const override { return {80, 24}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// What happened near that pixel, or else what the timeline is for.
    QString textAt(int x) const;
    /// Pixels for each step.
    double pitch() const;

    Playtest& playtest_;
};

} // namespace carom::editor
