#pragma once

#include "hosts.h"

#include <QJsonArray>
#include <QProcess>
#include <QRectF>

namespace carom::testing {

/// Chromium or Firefox with one page at a time, which gets real input events. An error in the page fails the
/// test, and so does a file's attempt to load anything else.
class Browser {
public:
    explicit Browser(const Scratch& folder, const QString& program = "chromium");
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;
    ~Browser();

    /// Calls one of the verbs of programs/browse.js.
    template <typename... Arguments>
    QJsonValue operator()(const char* verb, const Arguments&... arguments) {
        return call({verb, arguments...});
    }
    QString read(const QString& selector) { return call({"read", selector}).toString(); }
    /// Empty if the element is not shown.
    QRectF boxOf(const QString& selector);
    /// The middle of the canvas's pixels that come nearest to this colour.
    QPointF placeOf(const QColor& color);
    /// `type` is "touchStart", "touchMove" or "touchEnd". `fingers` is all that are down, or those that end.
    void touch(const char* type, const std::map<int, QPointF>& fingers = {});

private:
    QJsonValue call(const QJsonArray& request);

    QProcess process_;
};

} // namespace carom::testing
