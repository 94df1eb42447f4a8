#pragma once

#include "window/dialogs.h"
#include "window/editor.h"

namespace carom::editor {

struct Example {
    QString path;
    QString title;
};
/// The first is what a first start shows.
QList<Example> examples();

/// Saves or exports, by the extension, and shows `label` if that takes a while.
Result<QStringList> writeOpenLevel(Editor& editor, const QString& label, const QString& path,
                                   bool overlay = false);

/// New, open and save, with the questions that keep work from being lost. Those that return a bool
/// give false when they failed or the designer said no.
class LevelFiles : public QObject {
    Q_OBJECT
public:
    explicit LevelFiles(Editor& editor);

    void newLevel();
    void askAndOpen();
    /// A foreign file goes through the import dialog.
    bool open(const QString& path);
    void openExample(const Example& example);
    void askAndImport();
    void reload();
    bool save();
    bool saveAs();
    /// Asks about unsaved work, if there is any.
    bool mayDiscard();
    /// Offers what editors that died have left. True if a level was restored.
    bool offerRecovered(const QString& folder);

    QStringList recent() const { return editor_.settings.value("recent").toStringList(); }

signals:
    void saved();

private:
    bool import(const QString& path);
    bool load(const QString& path, const Origin& origin);
    void show(PreparedLevel prepared, const Origin& origin);
    bool saveTo(const QString& path);
    void remember(const QString& path);

    Editor& editor_;
};

} // namespace carom::editor
