// One web page that plays a level: page/, the JavaScript binding and the core, with nothing else to load.

#include "formats/base/errors.h"
#include "formats/base/files.h"
#include "formats/format.h"
#include "formats/web/page_setup.h"
#include "formats/writing/values.h"

#include <QFile>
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

/// The modules become one, in which each finds what those before it export.
QByteArray pageScript() {
    QString script;
    for (const char* name :
         {"src/core.js", "src/level.js", "src/query.js", "src/game.js", "src/carom.js", "page/scene.js",
          "page/controls.js", "page/plan.js", "page/eyes.js", "page/panel.js", "page/main.js"})
        script += webFile(name);
    return script.remove(QRegularExpression("^import [^;]*;\r?\n", QRegularExpression::MultilineOption))
        .toUtf8();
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

    // The title comes last, so that nothing in it is taken for one of these marks.
    device.write(webFile("page/page.html")
                     .replace("@STYLE@", webFile("page/page.css"))
                     .replace("@SCRIPT@", pageScript())
                     .replace("@CORE@", packed(webFile("carom.wasm")))
                     .replace("@SETUP@", packed(QJsonDocument(setup).toJson(QJsonDocument::Compact)))
                     .replace("@LEVEL@", packed(text))
                     .replace("@TITLE@", setup["title"].toString().toHtmlEscaped().toUtf8()));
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
