#pragma once

#include "document/document.h"
#include "panels/widgets.h"

#include <QFileSystemWatcher>
#include <QListWidget>
#include <QSettings>

namespace carom::editor {

/// Where prefabs are kept for all levels.
QString prefabFolderOf(const QSettings& settings);

/// Shows the prefabs of the level and of the folder as pictures.
class PrefabsPanel : public QWidget {
    Q_OBJECT
public:
    PrefabsPanel(Document& document, const QSettings& settings, const ActionLookup& action);

    /// The folder, or what is in it, has changed.
    void readFolder();

signals:
    void prefabChosen(std::shared_ptr<const carom::Level> prefab);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Entry {
        QString name;
        QString file; ///< Empty for one of the level's.
        std::shared_ptr<const Level> prefab;
        QImage picture;
        QString fault; ///< Why the file cannot be read.
    };

    static Entry entryOfFile(const QString& path, const Progress& progress);
    void readLevel();
    void fill();
    void choose(const QListWidgetItem* item);

    Document& document_;
    const QSettings& settings_;
    QListWidget* list_ = new QListWidget;
    QLabel* help_ = plainLabel();
    std::vector<Entry> ofLevel_;
    std::vector<Entry> ofFolder_;
    QFileSystemWatcher watcher_;
    QTimer debounce_;
    Worker worker_;
};

} // namespace carom::editor
