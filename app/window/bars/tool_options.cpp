#include "window/bars/tool_options.h"

#include "edits/game_style.h"

#include <QHBoxLayout>
#include <QSpinBox>
#include <QToolButton>

namespace carom::editor {

QWidget* makeToolOptions(Editor& editor, Commands& commands) {
    auto* strip = new QFrame;
    strip->setFrameShape(QFrame::StyledPanel);
    strip->setAutoFillBackground(true);
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(4, 3, 4, 3);
    row->setSpacing(4);

    auto* segments = new QSpinBox;
    segments->setRange(minSegments, maxSegments);
    segments->setPrefix(QObject::tr("Segments: "));
    segments->setAccessibleName(QObject::tr("Segments"));
    segments->setToolTip(QObject::tr("How many walls make up the shape (Page Up, Page Down)"));
    QObject::connect(segments, &QSpinBox::valueChanged, strip,
                     [&editor](int count) { editor.toolbox().setSegments(count); });
    auto* width = new QDoubleSpinBox;
    width->setRange(narrowestWidth, widestWidth);
    width->setSingleStep(8);
    width->setKeyboardTracking(false);
    width->setPrefix(QObject::tr("Width: "));
    width->setAccessibleName(QObject::tr("Width"));
    width->setToolTip(QObject::tr("In units (Page Up, Page Down)"));
    QObject::connect(width, &QDoubleSpinBox::valueChanged, strip, [&editor](double units) {
        if (editor.toolbox().current().width())
            editor.toolbox().setWidth(units);
    });
    auto* height = new QDoubleSpinBox;
    height->setRange(-widestWidth, widestWidth);
    height->setSingleStep(8);
    height->setKeyboardTracking(false);
    height->setPrefix(QObject::tr("Height: "));
    height->setAccessibleName(QObject::tr("Height of new floors"));
    height->setToolTip(width->toolTip());
    QObject::connect(height, &QDoubleSpinBox::valueChanged, strip, [&editor](double units) {
        if (editor.toolbox().current().height())
            editor.toolbox().setHeight(units);
    });
    for (QAbstractSpinBox* box : std::initializer_list<QAbstractSpinBox*>{segments, width, height}) {
        row->addWidget(box);
        QObject::connect(box, &QAbstractSpinBox::editingFinished, strip,
                         [&editor] { editor.canvas().setFocus(); });
    }
    const auto addButtons = [&](const QStringList& ids, Qt::ToolButtonStyle style) {
        QList<QToolButton*> buttons;
        for (const QString& id : ids) {
            auto* button = buttons.emplace_back(new QToolButton);
            button->setDefaultAction(commands.action(id));
            button->setToolButtonStyle(style);
            button->setAutoRaise(true);
            button->setFocusPolicy(Qt::NoFocus);
            row->addWidget(button);
        }
        return [buttons](bool shown) {
            for (QToolButton* button : buttons)
                button->setVisible(shown);
        };
    };
    const auto showOverlaps =
        addButtons({"overlap-keep", "overlap-unite", "overlap-cut"}, Qt::ToolButtonTextBesideIcon);
    const auto showInks = addButtons({"brush", "eraser", "slope-brush"}, Qt::ToolButtonIconOnly);
    const auto showSideInks = addButtons({"ledge", "spike-brush", "ladder"}, Qt::ToolButtonIconOnly);
    const auto showModes =
        addButtons({"brush-paint", "brush-rectangle", "brush-fill"}, Qt::ToolButtonTextOnly);

    QObject::connect(&editor, &Editor::changed, strip, [=, &editor] {
        Tool& tool = editor.toolbox().current();
        segments->setVisible(tool.segments());
        width->setVisible(tool.width());
        height->setVisible(tool.height());
        showOverlaps(tool.drawsAreas());
        showInks(tool.paintsTiles());
        showSideInks(tool.paintsTiles() && (stylesOf(editor.document().level()) & platformGames) != 0);
        showModes(tool.identity().id == "brush" || tool.identity().id == "eraser");
        strip->setVisible(tool.segments() || tool.width() || tool.height() || tool.drawsAreas() ||
                          tool.paintsTiles());
        if (tool.segments() && *tool.segments() != segments->value())
            segments->setValue(*tool.segments());
        if (tool.width() && *tool.width() != width->value())
            width->setValue(*tool.width());
        if (tool.height() && *tool.height() != height->value())
            height->setValue(*tool.height());
    });
    return strip;
}

} // namespace carom::editor
