#pragma once

#include "panels/widgets.h"
#include "window/editor.h"

#include <QFrame>

namespace carom::editor {

/// A strip over the canvas that asks for a command's numbers, and shows its result as they are typed. Enter
/// makes the edit. Esc, or doing anything else, drops it.
class LiveForm : public QFrame {
    Q_OBJECT
public:
    struct Entry {
        enum class Kind { Number, Count, Flag };
        QString label;
        double value = 0;
        NumberRange range;
        Kind kind = Kind::Number;
        QString setting; ///< Under which the last value is kept, to be offered next time. May be empty.
    };
    using Editing = std::function<void(Draft&, const std::vector<double>&)>;

    /// It shows itself, and deletes itself when it is done. The first entry is no flag.
    LiveForm(Editor& editor, const QString& name, std::vector<Entry> entries, Editing editing);

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QWidget* controlFor(const Entry& entry);
    /// Absent while one is not allowed.
    std::optional<std::vector<double>> values();
    void showResult();
    void finish(bool accepted);

    LevelTab& tab_;
    QSettings& settings_;
    QString name_;
    std::vector<Entry> entries_;
    Editing editing_;
    std::vector<QWidget*> controls_;
    bool isDone_ = false;
};

} // namespace carom::editor
