#include "edits/numbers.h"

#include <QLocale>
#include <QObject>

#include <numbers>

namespace carom::editor {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

QLocale ungrouped(QLocale locale) {
    locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator);
    return locale;
}

} // namespace

QString formatted(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    // Adding zero turns -0 into 0.
    return ungrouped({}).toString(std::round(value * scale) / scale + 0.0, 'f',
                                  QLocale::FloatingPointShortest);
}

QString formatted(Vec2 point, int decimals) {
    const bool commaIsTaken = QLocale().decimalPoint() == ",";
    return formatted(point.x, decimals) + (commaIsTaken ? "; " : ", ") + formatted(point.y, decimals);
}

QString sizeInTiles(Vec2 size, double tile) {
    return QObject::tr("%1 × %2 tiles")
        .arg(formatted(std::abs(size.x) / tile), formatted(std::abs(size.y) / tile));
}

QString formattedCount(double count) {
    return QLocale().toString(count, 'f', 0);
}

std::optional<double> typedNumber(const QString& text) {
    for (const QLocale& locale : {QLocale(), QLocale::c()}) {
        bool valid = false;
        const double value = ungrouped(locale).toDouble(text, &valid);
        if (valid && std::isfinite(value))
            return value;
    }
    return std::nullopt;
}

double angleOf(Vec2 direction) {
    return std::atan2(0.0 - direction.y, direction.x) / radiansPerDegree;
}

double roundedTo(double value, double step) {
    return std::round(value / step) * step + 0.0;
}

} // namespace carom::editor
