// One web page that plays a level: page/, the JavaScript binding and the core, with nothing else to load.

#include "formats/base/errors.h"
#include "formats/base/files.h"
#include "formats/format.h"
#include "formats/web/page_setup.h"
#include "formats/writing/values.h"

#include <carom/pace.h>
#include <carom/types.h>

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace carom {
namespace {

/// A browser gives WebAssembly 2 GiB, and a page of this many walls takes seconds to open.
constexpr std::size_t mostWallsInPage = 1'000'000;

QByteArray webFile(const QString& name) {
    return valueOrRefuse(readFile(":/web/" + name));
}

/// Deflated, as Base64, in which no text of a user's can be taken for markup.
QByteArray packed(const QByteArray& bytes) {
    constexpr int lengthBytes = 4; // Qt's own, in front of zlib's stream.
    return qCompress(bytes).sliced(lengthBytes).toBase64();
}

/// The modules become one. Only main.js runs anything as it is read, so only its place matters.
QByteArray pageScript() {
    QString script;
    for (const QString folder : {"src/", "page/"}) {
        for (const QString& name : QDir(":/web/" + folder).entryList({"*.js"}))
            script += name == "main.js" ? "" : webFile(folder + name);
    }
    script += webFile("page/main.js");
    // The imports go, and so do indents and the comments that have whole lines.
    return script
        .remove(
            QRegularExpression(R"((?ms)^import [^;]*;\r?\n|^ */\*\*((?!\*/).)*\*/\r?\n|^ *//[^\n]*\n|^ +)"))
        .toUtf8();
}

QString textProperty(const Level& level, std::string_view name) {
    const Property::Value* value = valueOf(level.properties, name);
    return value ? QString::fromStdString(plainText(*value)) : QString();
}

QByteArray asMarkup(const QString& text) {
    return text.toHtmlEscaped().toUtf8();
}

QStringList writeHtml(const Level& level, QIODevice& device, const WriteOptions& options) {
    if (!QFile::exists(":/web/carom.wasm"))
        refuse(
            ErrorCode::Unsupported,
            CAROM_TEXT(
                "core",
                "This Carom was built without WebAssembly, which a web page needs. To add it, run \"./dev web\" in Carom's source folder."));
    if (level.walls.size() > mostWallsInPage)
        refuse(ErrorCode::OverLimit,
               CAROM_TEXT("core", "The level has more walls than a web page's limit of %1."),
               mostWallsInPage);
    QStringList notes;
    const QJsonObject setup = pageSetupOf(level, options, notes);
    Level played = level;
    played.notes = {}; // The designer's own, and no business of a player's.
    QByteArray text;
    const auto append = [&text](std::string_view bytes) {
        text.append(bytes.data(), std::ssize(bytes));
        return true;
    };
    if (!writeLevel(played, append, partOfProgress(options.progress, 0.5, 1)))
        throw WorkCancelled();

    const QString title = textProperty(level, "title");
    const QMap<QByteArray, QByteArray> parts{
        {"TITLE", asMarkup(title.isEmpty() ? options.name : title)},
        {"DESCRIPTION", asMarkup(textProperty(level, "description"))},
        {"NEEDS_SCRIPTS",
         asMarkup(translated(CAROM_TEXT(
             "core",
             "If the level does not start, open this page in a browser from 2023 or later, and allow JavaScript.")))},
        {"STYLE", webFile("page/page.css")},
        {"SCRIPT", pageScript()},
        {"CORE", packed(webFile("carom.wasm"))},
        {"SETUP", packed(QJsonDocument(setup).toJson(QJsonDocument::Compact))},
        {"LEVEL", packed(text)}};
    // Every second piece of the template is the name of a part.
    for (bool isName = false; const QByteArray& piece : webFile("page/page.html").split('@')) {
        device.write(isName ? parts[piece] : piece);
        isName = !isName;
    }
    return notes;
}

} // namespace

Format htmlFormat() {
    return {.name = CAROM_TEXT("core", "Web page"),
            .extensions = {"html", "htm"},
            .write = writeHtml,
            .keepsGroups = true};
}

} // namespace carom
