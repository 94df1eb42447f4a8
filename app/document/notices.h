#pragma once

#include <QObject>
#include <QTimer>

#include <functional>
#include <vector>

namespace carom::editor {

class Notices;

/// News that should not stop the designer.
struct Notice {
    enum class Kind {
        Success, ///< This and a remark go away by themselves.
        Remark,  ///< Something was not done.
        Tip,     ///< How to begin. It stays until it is closed, but not in sight of a playtest.
        Warning, ///< It stays until it is closed or withdrawn.
        Alarm,   ///< It cannot be closed, and stays until its cause is gone.
    };

    Kind kind = Kind::Warning;
    QString topic; ///< A notice replaces the one that its level has on the same topic.
    QString text;
    QString offer; ///< The one thing that it offers to do, if any.
    std::function<void()> accept;
    const Notices* source = nullptr;
};

/// The notices of all open levels, oldest first.
class NoticeQueue : public QObject {
    Q_OBJECT
public:
    const std::vector<Notice>& all() const { return notices_; }
    void post(Notice notice);
    void withdraw(const std::function<bool(const Notice&)>& which);

signals:
    void changed();

private:
    std::vector<Notice> notices_;
};

/// How all the parts of one open level reach the queue. Its object name is the level's.
class Notices : public QObject {
    Q_OBJECT
public:
    explicit Notices(NoticeQueue& queue);
    ~Notices() override { withdrawAll(); }

    /// A success or a remark replaces the last success or remark, and never a warning.
    void inform(const QString& text, const QString& offer = {}, std::function<void()> accept = {}) {
        pass({Notice::Kind::Success, {}, text, offer, std::move(accept)});
    }
    void remark(const QString& text) { pass({Notice::Kind::Remark, {}, text}); }
    void warn(const QString& topic, const QString& text, const QString& offer = {},
              std::function<void()> accept = {});
    void tip(const QString& text, const QString& offer = {}, std::function<void()> accept = {});
    void alarm(const QString& topic, const QString& text);
    /// The default is the last success or remark.
    void withdraw(const QString& topic = {});
    void withdrawAll();

private:
    void pass(Notice notice);

    NoticeQueue& queue_;
    QTimer lifetime_;
};

} // namespace carom::editor
