#include "document/notices.h"

namespace carom::editor {

void NoticeQueue::post(Notice notice) {
    std::erase_if(notices_, [&](const Notice& old) {
        return old.source == notice.source && old.topic == notice.topic;
    });
    notices_.push_back(std::move(notice));
    emit changed();
}

void NoticeQueue::withdraw(const std::function<bool(const Notice&)>& which) {
    if (std::erase_if(notices_, which) > 0)
        emit changed();
}

Notices::Notices(NoticeQueue& queue) : queue_(queue) {
    lifetime_.setSingleShot(true);
    connect(&lifetime_, &QTimer::timeout, this, [this] { withdraw(); });
}

void Notices::warn(const QString& topic, const QString& text, const QString& offer,
                   std::function<void()> accept) {
    queue_.post({Notice::Kind::Warning, topic, text, offer, std::move(accept), this});
}

void Notices::tip(const QString& text, const QString& offer, std::function<void()> accept) {
    queue_.post({Notice::Kind::Tip, "tip", text, offer, std::move(accept), this});
}

void Notices::alarm(const QString& topic, const QString& text) {
    queue_.post({.kind = Notice::Kind::Alarm, .topic = topic, .text = text, .source = this});
}

void Notices::withdraw(const QString& topic) {
    queue_.withdraw([&](const Notice& notice) { return notice.source == this && notice.topic == topic; });
}

void Notices::withdrawAll() {
    queue_.withdraw([this](const Notice& notice) { return notice.source == this; });
}

void Notices::pass(Notice notice) {
    // Time to read it, and to take its offer.
    lifetime_.start((notice.accept ? 10'000 : 3000) + 50 * static_cast<int>(notice.text.size()));
    notice.source = this;
    queue_.post(std::move(notice));
}

} // namespace carom::editor
