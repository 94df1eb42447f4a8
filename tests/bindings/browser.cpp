#include "browser.h"

#include <QColor>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace carom::testing {

Browser::Browser(const Scratch& folder, const QString& program) {
    process_.setWorkingDirectory(folder.path(""));
    process_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process_.start(
        "node", {sourcePath("tests/bindings/programs/browse.js"), QStandardPaths::findExecutable(program)});
}

Browser::~Browser() {
    process_.closeWriteChannel();
    process_.waitForFinished();
}

QJsonValue Browser::call(const QJsonArray& request) {
    if (QTest::currentTestFailed())
        return {};
    const QByteArray line = QJsonDocument(request).toJson(QJsonDocument::Compact);
    process_.write(line + '\n');
    while (!process_.canReadLine() && process_.waitForReadyRead(120'000)) {
    }
    const QByteArray answer = process_.readLine();
    const QJsonObject reply = QJsonDocument::fromJson(answer).object();
    [&] { QVERIFY2(reply["errors"] == QJsonArray(), line + " gives " + answer); }();
    return reply["value"];
}

QRectF Browser::boxOf(const QString& selector) {
    const QJsonValue box = call({"box", selector});
    return {box["x"].toDouble(), box["y"].toDouble(), box["width"].toDouble(), box["height"].toDouble()};
}

QPointF Browser::placeOf(const QColor& color) {
    const QJsonValue place = call({"survey", color.name()});
    return {place["x"].toDouble(), place["y"].toDouble()};
}

void Browser::touch(const char* type, const std::map<int, QPointF>& fingers) {
    QJsonArray points;
    for (const auto& [id, place] : fingers)
        points << QJsonObject{{"id", id}, {"x", place.x()}, {"y", place.y()}};
    call({"touch", type, points});
}

} // namespace carom::testing
