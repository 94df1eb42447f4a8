#include "window/files/import_baseline.h"

#include "formats/formats.h"

#include <QDir>
#include <QUndoStack>

namespace carom::editor {

void ImportBaseline::start(Level level) {
    versions_ = {{std::make_shared<const Level>(std::move(level))}};
}

void ImportBaseline::start(const QString& file) {
    versions_ = {{nullptr, file}};
}

void ImportBaseline::advance(Level level, bool madeStep) {
    if (madeStep) {
        const int index = steps_.index() - 1;
        std::erase_if(versions_, [index](const Version& old) { return old.step && old.index >= index; });
        versions_.push_back({.step = steps_.command(index), .index = index, .name = steps_.text(index)});
    }
    current().level = std::make_shared<const Level>(std::move(level));
    current().file.clear();
}

ImportBaseline::Version& ImportBaseline::current() {
    return *std::find_if(versions_.rbegin(), versions_.rend(), [this](const Version& version) {
        return !version.step ||
               (version.index < steps_.index() && steps_.command(version.index) == version.step &&
                steps_.text(version.index) == version.name);
    });
}

const Level* ImportBaseline::level() {
    Version& version = current();
    if (!version.level && !version.file.isEmpty()) {
        if (Result<Imported> read = readLevelFile(version.file))
            version.level = std::make_shared<const Level>(std::move(read->level));
    }
    return version.level.get();
}

void ImportBaseline::saveAs(const QString& file) {
    if (current().file == file)
        return;
    const Level* baseline = level();
    for (Version& version : versions_) {
        if (version.file == file)
            version.file.clear();
    }
    if (baseline && QFileInfo(file).dir().mkpath(".") && writeLevelFile(*baseline, file))
        current().file = file;
    else
        QFile::remove(file);
}

} // namespace carom::editor
