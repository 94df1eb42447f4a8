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

ImportSource ImportSource::of(const QSettings& settings, const QString& levelPath) {
    const QStringList parts = settings.value(sourceSettingOf(levelPath)).toStringList();
    return {parts.value(0), parts.value(1), planOrNone(parts.value(2))};
}

void ImportSource::rememberFor(QSettings& settings, const QString& levelPath) const {
    if (path.isEmpty())
        settings.remove(sourceSettingOf(levelPath));
    else
        settings.setValue(sourceSettingOf(levelPath), QStringList{path, map, planText(plan)});
}

ImportSource ImportSource::fresh(const QSettings& settings, const QString& path) {
    return {.path = QFileInfo(path).absoluteFilePath(),
            .plan = planOrNone(settings.value(choicesSettingOf(path)))};
}

void ImportSource::rememberChoices(QSettings& settings) const {
    // One folder may hold the WADs of several games.
    ImportPlan shared = plan;
    shared.game.reset();
    settings.setValue(choicesSettingOf(path), QString(planText(shared)));
}

} // namespace carom::editor
