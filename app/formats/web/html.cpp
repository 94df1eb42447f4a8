// One web page that plays a level: page/, the JavaScript binding and the core, with nothing else to load.

#include "formats/base/errors.h"
#include "formats/base/files.h"
#include "formats/base/image_paths.h"
#include "formats/format.h"
#include "formats/web/page_setup.h"
#include "formats/writing/values.h"

#include <carom/atlas.h>
#include <carom/pace.h>
#include <carom/types.h>

#include <QDir>
#include <QJsonArray>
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

/// Each of a campaign's has its player. One that could not be read is refused.
std::vector<Level> levelsOfPage(const Level& level, const Campaign* campaign) {
    if (!campaign)
        return {level};
    const Atlas atlas(*campaign);
    std::vector<Level> levels;
    for (const CampaignLevel& entry : campaign->levels) {
        if (!entry.level)
            throw Refusal(entry.fault.value_or(Error{}));
        levels.push_back(*entry.level);
        levels.back().player = atlas.playerOf(levels.size() - 1);
    }
    return levels;
}

QStringList writeHtml(const Level& level, QIODevice& device, const WriteOptions& options) {
    if (!QFile::exists(":/web/carom.wasm"))
        refuse(
            ErrorCode::Unsupported,
            CAROM_TEXT(
                "core",
                "This Carom was built without WebAssembly, which a web page needs. To add it, run \"./dev web\" in Carom's source folder."));
    std::vector<Level> levels = levelsOfPage(level, options.campaign);
    std::size_t walls = 0;
    for (const Level& one : levels)
        walls += one.walls.size();
    if (walls > mostWallsInPage)
        refuse(ErrorCode::OverLimit,
               CAROM_TEXT("core", "The level has more walls than a web page's limit of %1."),
               mostWallsInPage);
    QStringList notes;
    QJsonObject setup = pageSetupOf(levels, options, notes);
    QByteArray text;
    QJsonArray ends;
    const auto append = [&text](std::string_view bytes) {
        text.append(bytes.data(), std::ssize(bytes));
        return true;
    };
    for (Level& played : levels) {
        const double share = 0.5 / static_cast<double>(levels.size());
        const double done = 0.5 + share * static_cast<double>(ends.size());
        played.notes = {}; // The designer's own, and no business of a player's.
        if (options.campaign) {
            played.player = options.campaign->levels[ends.size()].level->player;
            makeImagesRelative(played, QDir(options.folder).filePath(options.name));
        }
        if (!writeLevel(played, append, partOfProgress(options.progress, done, done + share)))
            throw WorkCancelled();
        ends << text.size();
    }
    setup["ends"] = ends;
    if (options.campaign) {
        Campaign list = *options.campaign;
        for (CampaignLevel& entry : list.levels)
            entry.path.clear();
        setup["campaign"] = QString::fromStdString(campaignText(list));
    }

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
            .keepsGroups = true,
            .holdsCampaigns = true};
}

} // namespace carom
