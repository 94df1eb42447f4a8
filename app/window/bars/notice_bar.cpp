#include "window/bars/notice_bar.h"

#include "looks/icons.h"
#include "panels/widgets.h"

#include <QPushButton>
#include <QToolButton>

namespace carom::editor {
namespace {

constexpr std::size_t maxNoticesShown = 3;

} // namespace

NoticeBar::NoticeBar(Editor& editor) : editor_(editor) {
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    setAccessibleName(tr("Notice"));
    setCursor(Qt::ArrowCursor);
    rows_->setContentsMargins(8, 3, 3, 3);
    rows_->setSpacing(2);
    hide();
    connect(&editor.noticeQueue, &NoticeQueue::changed, this, &NoticeBar::refresh);
    connect(&editor, &Editor::currentChanged, this, &NoticeBar::refresh);
    connect(&editor, &Editor::tabAdded, this, [this](LevelTab& tab) {
        connect(&tab.playtest, &Playtest::activeChanged, this, &NoticeBar::refresh);
    });
}

void NoticeBar::refresh() {
    while (const std::unique_ptr<QLayoutItem> row{rows_->takeAt(0)}) {
        // Deleted later, as one of its own buttons may have caused this refresh.
        row->widget()->hide();
        row->widget()->deleteLater();
    }
    std::vector<Notice> notices = editor_.noticeQueue.all();
    const auto isHere = [this](const Notice& notice) { return notice.source == &editor_.notices(); };
    std::erase_if(notices, [&](const Notice& notice) {
        return isHere(notice) ? notice.kind == Notice::Kind::Tip && editor_.playtest().isActive()
                              : notice.kind != Notice::Kind::Alarm;
    });
    // An alarm never gives way to another notice.
    std::ranges::stable_sort(notices, {},
                             [&](const Notice& notice) { return notice.kind == Notice::Kind::Alarm; });

    shown_.clear();
    for (const Notice& notice : std::span(notices).last(std::min(notices.size(), maxNoticesShown))) {
        shown_ << (isHere(notice) ? notice.text : tr("%1: %2").arg(notice.source->objectName(), notice.text));
        rows_->addWidget(rowFor(notice, shown_.back()));
    }
    setVisible(!notices.empty());
    raise();
}

QWidget* NoticeBar::rowFor(const Notice& notice, const QString& text) {
    const auto close = [this, source = notice.source, topic = notice.topic] {
        editor_.noticeQueue.withdraw(
            [&](const Notice& other) { return other.source == source && other.topic == topic; });
    };
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    auto* icon = new QLabel;
    const char* iconName = notice.kind == Notice::Kind::Success ? "sealed"
                           : notice.kind == Notice::Kind::Tip   ? "tip"
                           : notice.kind == Notice::Kind::Alarm ? "error"
                                                                : "warning";
    icon->setPixmap(iconNamed(iconName).pixmap({16, 16}, devicePixelRatioF()));
    layout->addWidget(icon);
    layout->addWidget(plainLabel(text), 1);
    if (notice.accept) {
        auto* offer = new QPushButton(notice.offer);
        connect(offer, &QPushButton::clicked, this, [close, accept = notice.accept] {
            close();
            accept();
        });
        layout->addWidget(offer);
    }
    if (notice.kind != Notice::Kind::Alarm)
        layout->addWidget(iconButton("close", tr("Close"), close));
    return row;
}

} // namespace carom::editor
