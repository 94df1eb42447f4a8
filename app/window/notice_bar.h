#pragma once

#include "panels/controls.h"

#include <QFrame>
#include <QPushButton>
#include <QTimer>

namespace carom::editor {

/// A strip over a corner of the canvas for news that should not stop the designer.
class NoticeBar : public QFrame {
    Q_OBJECT
public:
    NoticeBar();

    /// These two go away by themselves: one is for a success, the other for something not done.
    void inform(const QString& text);
    void remark(const QString& text);
    /// Stays until it is closed, and may offer one thing to do.
    void warn(const QString& text, const QString& offer = {}, std::function<void()> accepted = {});
    QString text() const { return text_->text(); }

private:
    QLabel* icon_ = new QLabel;
    QLabel* text_ = plainLabel();
    QPushButton* offer_ = new QPushButton;
    std::function<void()> accepted_;
    QTimer lifetime_;
};

} // namespace carom::editor
