#include "panels/timeline.h"

#include <QMouseEvent>
#include <QPainter>

namespace carom::editor {
namespace {

constexpr int timelineInset = 6; ///< Pixels.

} // namespace

Timeline::Timeline(Playtest& playtest) : playtest_(playtest) {
    setOrientation(Qt::Horizontal);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    setPageStep(stepsPerSecond);
    setAccessibleName(tr("Timeline"));
    setToolTip(
        tr("Drag to go back in time. The player's hits are marked above the line, and the balls' below."));
    connect(&playtest, &Playtest::changed, this, [this] {
        const QSignalBlocker quiet(this);
        const History& history = playtest_.history();
        setRange(0, static_cast<int>(history.last() - history.first()));
        setValue(static_cast<int>(playtest_.step() - history.first()));
    });
    connect(this, &QAbstractSlider::valueChanged, this,
            [this](int value) { playtest_.seek(playtest_.history().first() + value); });
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int middle = height() / 2;
    const auto placeOf = [this](int steps) { return timelineInset + static_cast<int>(steps * pitch()); };
    painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRect(rect().adjusted(0, 1, -1, -2));
    painter.fillRect(QRect(QPoint(timelineInset, middle - 1), QPoint(placeOf(maximum()), middle)),
                     palette().placeholderText());

    const History& history = playtest_.history();
    int playerMark = -1;
    int ballMark = -1;
    for (int steps = 1; steps <= history.last() - history.first(); ++steps) {
        const History::Step& step = history.stepTo(history.first() + steps);
        const int x = placeOf(steps);
        if (step.playerHit && std::exchange(playerMark, x) != x)
            painter.fillRect(x, middle - 8, 1, 7, QColor(0x2f7fe0));
        if (step.ballHit && std::exchange(ballMark, x) != x)
            painter.fillRect(x, middle + 1, 1, 7, QColor(0xd19a00));
    }
    painter.fillRect(placeOf(value()) - 1, 0, 3, height(), palette().windowText());
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    playtest_.setPaused(true);
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    setValue(qRound((event->position().x() - timelineInset) / pitch()));
}

double Timeline::pitch() const {
    // At least ten seconds wide, so that the first marks hold still.
    return static_cast<double>(width() - 2 * timelineInset) / std::max(maximum(), 10 * stepsPerSecond);
}

} // namespace carom::editor
