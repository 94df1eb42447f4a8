#include "formats/base/translate.h"

#include <carom/text.h>

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

namespace carom {
namespace {

/// A number, or a point such as [1.5, 2], as the user's locale writes it. Other text stays as it is.
QString withLocalNumbers(QString text) {
    static const QRegularExpression numbers(R"(^(-?\d+(\.\d+)?(e[-+]?\d+)?|\[(?1), (?1)\])$)");
    const QLocale locale;
    if (!numbers.match(text).hasMatch())
        return text;
    // Limits are round, and hard to read ungrouped. Other numbers stay as the inspector shows them.
    if (const qlonglong whole = text.toLongLong(); whole != 0 && whole % 100'000 == 0)
        return locale.toString(whole);
    return locale.decimalPoint() == "." ? text : text.replace(',', ';').replace('.', locale.decimalPoint());
}

} // namespace

QString translated(const char* text) {
    return QCoreApplication::translate("core", text);
}

QString translated(const Message& message) {
    const QString pattern = message.pattern;
    std::vector<std::string> arguments = message.arguments;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        // What a pattern quotes is the user's own text, even if it looks like a number.
        const QString slot = '%' + QString::number(i + 1);
        if (!pattern.contains('"' + slot) && !pattern.contains(u'“' + slot))
            arguments[i] = withLocalNumbers(QString::fromStdString(arguments[i])).toStdString();
    }
    for (const Message& phrase : message.phrases)
        arguments.push_back(translated(phrase).toStdString());
    return QString::fromStdString(fillPattern(translated(message.pattern).toStdString(), arguments));
}

QString translated(const Error& error) {
    return QString::fromStdString(
        withPlace(error, translated(error.message).toStdString(), translated(linePattern).toStdString()));
}

} // namespace carom
