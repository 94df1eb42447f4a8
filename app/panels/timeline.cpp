#include "panels/timeline.h"

#include "panels/widgets.h"

#include <QMouseEvent>
#include <QPainter>

namespace carom::editor {
namespace {

constexpr int timelineInset = 6; ///< Pixels.

struct DotLook {
    Event::Kind kind;
    QRgb color;
};
/// By rising priority. The first is for any other kind too.
constexpr auto dotLooks = std::to_array<DotLook>({{Event::Kind::Enter, 0x8892a4},
                                                  {Event::Kind::Expire, 0x1b7f8f},
                                                  {Event::Kind::Rule, 0x1fb8d0},
                                                  {Event::Kind::Checkpoint, 0x4f9dff},
                                                  {Event::Kind::Teleport, 0xc65fe0},
                                                  {Event::Kind::Travel, 0xc65fe0},
                                                  {Event::Kind::Catch, 0xe5534b},
                                                  {Event::Kind::Take, 0xe0b416},
                                                  {Event::Kind::Hurt, 0xe5534b},
                                                  {Event::Kind::Runaway, 0xe5534b},
                                                  {Event::Kind::Lose, 0xe5534b},
                                                  {Event::Kind::Finish, 0x2fb55a}});

std::size_t weightOf(Event::Kind kind) {
    return (std::ranges::find(dotLooks, kind, &DotLook::kind) - dotLooks.begin()) % dotLooks.size();
}

} // namespace

Timeline::Timeline(Playtest& playtest) : playtest_(playtest) {
    setOrientation(Qt::Horizontal);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    setPageStep(stepsPerSecond);
    setAccessibleName(tr("Timeline"));
    connect(&playtest, &Playtest::changed, this, [this] {
        if (!playtest_.isActive())
            return;
        const QSignalBlocker quiet(this);
        const History& history = playtest_.history();
        setRange(0, static_cast<int>(history.last() - history.first()));
        setValue(static_cast<int>(playtest_.step() - history.first()));
    });
    connect(this, &QAbstractSlider::valueChanged, this, [this](int value) {
        // A drag goes on when the run has passed to another level.
        if (Playtest& playtest = playtest_.latest(); playtest.isActive())
            playtest.seek(playtest.history().first() + value);
    });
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
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().base().color());
    int dot = -1;
    for (int steps = 1; steps <= history.last() - history.first(); ++steps) {
        const std::vector<Happening>& all = history.stepTo(history.first() + steps).happenings;
        if (all.empty())
            continue;
        const Event::Kind kind =
            std::ranges::max(all, {}, [](const auto& one) { return weightOf(one.kind); }).kind;
        const double radius = weightOf(kind) == 0 ? 3 : 5;
        if (std::exchange(dot, placeOf(steps)) != placeOf(steps) || weightOf(kind) > 0) {
            painter.setBrush(QColor(dotLooks[weightOf(kind)].color));
            painter.drawEllipse(QPointF(placeOf(steps), middle), radius, radius);
        }
    }
    painter.fillRect(placeOf(value()) - 1, 0, 3, height(), palette().windowText());
}

bool Timeline::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip)
        setToolTip(plainToolTip(textAt(static_cast<QHelpEvent*>(event)->x())));
    return QAbstractSlider::event(event);
}

QString Timeline::textAt(int x) const {
    constexpr qsizetype maxLines = 12;
    const History& history = playtest_.history();
    QStringList lines;
    for (std::int64_t step = history.first() + 1; step <= history.last() && lines.size() < maxLines; ++step) {
        if (std::abs(timelineInset + static_cast<double>(step - history.first()) * pitch() - x) >
            timelineInset)
            continue;
        for (const Happening& happening : history.stepTo(step).happenings)
            lines << tr("Step %1: %2").arg(QString::number(step), happening.text);
    }
    return !lines.empty()
               ? lines.join('\n')
               : tr("Drag to go back in time. The player's hits are marked above the line, and the balls' below. Point at a dot to read what happened, and which rule did it.");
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
