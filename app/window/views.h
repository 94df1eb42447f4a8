#pragma once

#include "canvas/canvas.h"
#include "first_person/eye_view.h"

#include <QSplitter>

namespace carom::editor {

/// A level's plan and its first-person view: either alone, or side by side.
class Views : public QSplitter {
    Q_OBJECT
public:
    Views(Document& document, Toolbox& toolbox, Playtest& playtest, Checker& checker);

    /// The first-person view has the place of the plan, until the playtest stops or a tool is chosen.
    bool isInFirstPerson() const { return isInFirstPerson_; }
    void setInFirstPerson(bool on);
    bool showsBoth() const { return showsBoth_; }
    void setShowsBoth(bool on);

    Canvas canvas;
    EyeView eyes;

signals:
    void arranged();

private:
    void arrange();

    const Document& document_;
    Toolbox& toolbox_;
    bool isInFirstPerson_ = false;
    bool showsBoth_ = false;
};

} // namespace carom::editor
