#include "formats/translate.h"

#include <carom/text.h>

#include <QCoreApplication>

namespace carom {

QString translated(const char* text) {
    return QCoreApplication::translate("core", text);
}

QString translated(const Message& message) {
    return QString::fromStdString(fillPattern(translated(message.pattern).toStdString(), message.arguments));
}

QString translated(const Error& error) {
    return QString::fromStdString(
        withPlace(error, translated(error.message).toStdString(), translated(linePattern).toStdString()));
}

} // namespace carom
