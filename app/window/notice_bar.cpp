#include "window/notice_bar.h"

#include "panels/icons.h"

#include <QHBoxLayout>

namespace carom::editor {

NoticeBar::NoticeBar() {
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    setAccessibleName(tr("Notice"));
    setCursor(Qt::ArrowCursor);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 3, 3, 3);
    layout->addWidget(icon_);
    layout->addWidget(text_, 1);
    layout->addWidget(offer_);
    layout->addWidget(iconButton("close", tr("Close"), [this] { hide(); }));
    hide();

    lifetime_.setSingleShot(true);
    connect(&lifetime_, &QTimer::timeout, this, &QWidget::hide);
    connect(offer_, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(accepted_, {})();
    });
}

void NoticeBar::inform(const QString& text) {
    remark(text);
    icon_->setPixmap(iconNamed("sealed").pixmap({16, 16}, devicePixelRatioF()));
}

void NoticeBar::remark(const QString& text) {
    warn(text);
    // Time to read it.
    lifetime_.start(3000 + 50 * static_cast<int>(text.size()));
}

void NoticeBar::warn(const QString& text, const QString& offer, std::function<void()> accepted) {
    lifetime_.stop();
    icon_->setPixmap(iconNamed("warning").pixmap({16, 16}, devicePixelRatioF()));
    text_->setText(text);
    offer_->setText(offer);
    offer_->setVisible(!offer.isEmpty());
    accepted_ = std::move(accepted);
    show();
    raise();
}

} // namespace carom::editor
