#include "window/files/import_source.h"

#include "window/files/file_settings.h"

#include <QFileInfo>

namespace carom::editor {
namespace {

QString choicesSettingOf(const QString& path) {
    return settingFor("import-choices/",
                      QFileInfo(path).absolutePath() + "/*." + QFileInfo(path).suffix().toLower());
}

QString sourceSettingOf(const QString& levelPath) {
    return settingFor("import-sources/", QFileInfo(levelPath).absoluteFilePath());
}

ImportPlan planOrNone(const QVariant& text) {
    const Result<ImportPlan> plan = parsePlan(text.toString().toUtf8());
    return plan ? *plan : ImportPlan();
}

} // namespace

ImportSource ImportSource::of(const Level& level, const QSettings& settings, const QString& levelPath) {
    if (const std::optional<EditorNotes::Source>& source = level.notes.source)
        return {QString::fromStdString(source->path), QString::fromStdString(source->map),
                planOrNone(QString::fromStdString(source->choices))};
    const QStringList parts = settings.value(sourceSettingOf(levelPath)).toStringList();
    return {parts.value(0), parts.value(1), planOrNone(parts.value(2))};
}

EditorNotes::Source ImportSource::link(bool all) const {
    return {path.toStdString(), map.toStdString(), planText(plan).toStdString(), all};
}

ImportSource ImportSource::fresh(const QSettings& settings, const QString& path) {
    return {.path = QFileInfo(path).absoluteFilePath(),
            .plan = planOrNone(settings.value(choicesSettingOf(path)))};
}

void ImportSource::rememberChoices(QSettings& settings) const {
    // One folder may hold the WADs of several games, and each map has its own start.
    ImportPlan shared = plan;
    shared.game.reset();
    shared.start.reset();
    settings.setValue(choicesSettingOf(path), QString(planText(shared)));
}

} // namespace carom::editor
