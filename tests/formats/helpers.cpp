#include "helpers.h"

#include <carom/level_file.h>
#include <carom/text.h>
#include <carom/vec2.h>

#include <QDirIterator>
#include <QProcess>
#include <QTest>

#include <random>

namespace carom::testing {

namespace {

void failUnless(bool condition, const std::string& message) {
    QVERIFY2(condition, message.c_str());
}

template <typename T>
T valueOrFail(const Result<T>& result) {
    failUnless(static_cast<bool>(result), result ? "" : describe(result.error()));
    return result ? *result : T();
}

} // namespace

QString fixture(const QString& name) {
    return CAROM_SOURCE_DIR "/tests/formats/data/" + name;
}

Scratch::Scratch() {
    const QDir source(fixture(""));
    for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString file = files.next();
        write(source.relativeFilePath(file), bytesOf(file));
    }
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    failUnless(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), name.toStdString());
    return path(name);
}

QString Scratch::edit(const QString& name, const QByteArray& before, const QByteArray& after) const {
    QByteArray bytes = bytesOf(path(name));
    const qsizetype at = bytes.indexOf(before);
    failUnless(at >= 0, "not found: " + before.toStdString());
    return write(name, bytes.replace(std::max<qsizetype>(at, 0), before.size(), after));
}

QByteArray tmxAround(const QByteArray& content) {
    return "<map orientation='orthogonal' width='4' height='4' tilewidth='16' tileheight='16'>"
           "<tileset firstgid='1' source='blocks.tsx'/>" +
           content + "</map>";
}

std::vector<FormatInfo> writableFormats() {
    std::vector<FormatInfo> formats;
    for (const FormatInfo& format : knownFormats()) {
        if (format.writable && (!format.extensions.contains("html") || QFile::exists(":/web/carom.wasm")))
            formats.push_back(format);
    }
    return formats;
}

Imported imported(const QString& path, const ReadOptions& options) {
    Imported result = valueOrFail(readLevelFile(path, options));
    // A campaign gives ids to the things that have none in their file.
    if (result.campaign)
        result.level = valueOrFail(parseLevel(levelText(result.level)));
    failUnless(valueOrFail(parseLevel(levelText(result.level))) == result.level,
               "The level reopens changed.");
    return result;
}

Imported withoutEdge(const QString& path, ReadOptions options) {
    options.plan.edgeIsWall = false;
    return imported(path, options);
}

QStringList exported(const Level& level, const QString& path, const WriteOptions& options) {
    return valueOrFail(writeLevelFile(level, path, options));
}

QString refusalOf(const QString& path, const ReadOptions& options) {
    const Result<Imported> result = readLevelFile(path, options);
    return result ? "no error" : QString::fromStdString(describe(result.error()));
}

QString wallsText(const Level& level) {
    const auto pointText = [](Vec2 point) { return numberText(point.x) + ',' + numberText(point.y); };
    std::string text;
    for (const Wall& wall : level.walls)
        text += pointText(wall.from) + '>' + pointText(wall.to) + ' ';
    return sortedWalls(QString::fromStdString(text));
}

QString sortedWalls(const QString& text) {
    QStringList walls = text.split(' ', Qt::SkipEmptyParts);
    walls.sort();
    return walls.join(' ');
}

double totalLength(const Level& level) {
    double total = 0;
    for (const Wall& wall : level.walls)
        total += distance(wall.from, wall.to);
    return total;
}

Level richLevel() {
    const std::string awkward = "=1+1 \"<a href='x'>&amp; ]]> \\ %1\r\n\tÜ 墙 ";
    const Properties properties{{awkward, awkward},
                                {"carom.ids", std::string("mine")},
                                {"count", std::int64_t{-3}},
                                {"digits", std::string("12")},
                                {"empty", std::string()},
                                {"large", std::int64_t{5'000'000'000}},
                                {"lit", true},
                                {"share", 0.125}};
    Level level{
        .cellSize = 48.5,
        .player = Player{{40, 50.5}, 12, 300, PlayerMode::PushOut},
        .balls = {{{100, 80}, {300.25, -180}, 0}, {{120, 80}}},
        .markers = {{awkward, {180, 30}, properties}, {"", {20, 20}}, {"exit", {30, 90}}, {"exit", {60, 90}}},
        .layers = {{"Walls"}, {awkward, "#12ab34", true, true}, {"Bodies and markers", "", false}, {""}},
        .properties = properties};
    level.walls = {{7, {0, 0}, {200, 0}},
                   {3, {200, 100}, {200, 0}},
                   {limits::wallId, {200, 100}, {0, 100}},
                   {1, {0, 100}, {0, 0}},
                   {20, {60, 60}, {100.5, 40.25}, 0.5, true, 1, properties},
                   {21, {140, 60}, {100.5, 40.25}, 0.5, true, 1, properties},
                   {22, {-5, -5}, {-5, -5}, 1, false, 2},
                   {23, {0, 0}, {200, 0}}};
    level.notes = {EditorNotes::ReferenceImage{"art/plan é.png", {1, 2}, 0.1, 0.25},
                   true,
                   {{"duplicate", {7, 23}, {100, 0}}}};
    return level;
}

Level latticeLevel(unsigned seed, double spacing, std::size_t walls) {
    std::mt19937 random(seed);
    const auto coordinate = [&] { return (static_cast<int>(random() % 7) - 3) * spacing; };
    Level level{.layers = {{"A"}, {"B"}}};
    for (WallId id = 1; id <= walls; ++id)
        level.walls.push_back({id,
                               {coordinate(), coordinate()},
                               {coordinate(), coordinate()},
                               1,
                               random() % 4 == 0,
                               static_cast<std::uint32_t>(random() % 2)});
    return level;
}

QByteArray outputOf(const QString& program, const QStringList& arguments, const Scratch& home,
                    const QByteArray& input) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* folder : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        environment.insert(folder, home.path(""));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(home.path(""));
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool finished = process.waitForFinished(120'000);
    const QByteArray output = process.readAll();
    failUnless(finished && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
               output.toStdString());
    return output;
}

} // namespace carom::testing
