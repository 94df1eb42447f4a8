#pragma once

#include "panels/widgets.h"
#include "window/commands.h"

#include <QFrame>
#include <QLineEdit>
#include <QTreeWidget>

namespace carom::editor {

/// A pop-up in which a few typed letters find any command, and Enter runs it.
class CommandSearch : public QFrame {
    Q_OBJECT
public:
    /// It deletes itself when it closes.
    CommandSearch(QWidget& window, const Commands& commands);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search();
    void run(const QTreeWidgetItem* row);
    void remark(const QString& text);

    const Commands& commands_;
    const QHash<QString, QString> otherWords_;
    QLabel* remark_ = plainLabel();
    QLineEdit* words_ = new QLineEdit;
    QTreeWidget* found_ = new QTreeWidget;
};

} // namespace carom::editor
