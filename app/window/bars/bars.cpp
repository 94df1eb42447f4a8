#include "window/bars/bars.h"

#include "edits/numbers.h"
#include "looks/icons.h"
#include "panels/problems_panel.h"
#include "panels/timeline.h"
#include "tools/tool_list.h"

#include <QPainter>
#include <QStatusBar>

namespace carom::editor {
namespace {

/// Takes the room that is left, and shortens its text to fit.
class HintLabel : public QLabel {
public:
    HintLabel() {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).drawText(rect().adjusted(4, 0, 0, 0), Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideRight, width() - 4));
    }
};

/// As wide as `widest`, so that changing figures do not shuffle the bar.
QLabel* figureLabel(const QString& name, const QString& widest) {
    auto* label = new QLabel;
    label->setToolTip(name);
    label->setAccessibleDescription(name);
    label->setAlignment(Qt::AlignCenter);
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance(widest) + 8);
    return label;
}

/// It shows the tool that was used last, and its arrow offers the others.
QToolButton* familyButton(const QList<QAction*>& tools) {
    auto* button = new QToolButton;
    button->setFocusPolicy(Qt::NoFocus);
    button->setAutoRaise(true);
    button->setIconSize({22, 22});
    button->setMenu(new QMenu(button));
    button->menu()->addActions(tools);
    button->setPopupMode(QToolButton::MenuButtonPopup);
    button->setDefaultAction(tools.front());
    for (QAction* tool : tools) {
        QObject::connect(tool, &QAction::toggled, button, [button, tool](bool chosen) {
            if (chosen)
                button->setDefaultAction(tool);
        });
    }
    return button;
}

} // namespace

QToolBar* makeToolBar(Commands& commands) {
    auto* bar = new QToolBar(QObject::tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setIconSize({22, 22});
    bar->toggleViewAction()->setVisible(false);
    commands.addTo(bar, {"new", "open", "save", "export", "", "undo", "redo", ""});
    const std::vector<ListedTool> tools = toolList();
    for (const ListedTool& first : tools) {
        QList<QAction*> family;
        for (const ListedTool& tool : tools) {
            if (tool.family == first.identity.id)
                family << commands.action(tool.identity.id);
        }
        if (family.size() > 1)
            bar->addWidget(familyButton(family));
        else
            bar->addActions(family);
    }
    commands.addTo(bar, {"", "live-mirror", "fit", "occupancy", "reach", "", "play", "first-person", ""});
    static_cast<QToolButton*>(bar->widgetForAction(commands.action("play")))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return bar;
}

QToolBar* makePlayBar(Playtest& playtest, Commands& commands) {
    auto* bar = new QToolBar(QObject::tr("Playtest"));
    bar->setIconSize({18, 18});
    QLabel* time = figureLabel(QObject::tr("The current step"), QObject::tr("Step %1").arg("00000"));
    QLabel* speed = figureLabel(QObject::tr("Playback speed"), "1/16×");
    commands.addTo(bar, {"stop", "step-back", "pause", "step-forward"});
    bar->addWidget(new Timeline(playtest));
    bar->addWidget(time);
    commands.addTo(bar, {"", "slower"});
    bar->addWidget(speed);
    commands.addTo(bar, {"faster", "", "pause-on-hit", "push-out", "ghost", "send-back", "record"});
    QObject::connect(&playtest, &Playtest::changed, bar, [=, &playtest] {
        time->setText(QObject::tr("Step %1").arg(playtest.step()));
        speed->setText(playtest.speed() < 1 ? QString("1/%1×").arg(1 / playtest.speed())
                                            : QString("%1×").arg(playtest.speed()));
    });
    return bar;
}

void fillStatusBar(Editor& editor, Commands& commands, const Panels& panels) {
    auto* hint = new HintLabel;
    hint->setObjectName("hint");
    QLabel* position = figureLabel(QObject::tr("The cursor's position"), "-0000.0, -0000.0");
    QLabel* zoom = figureLabel(QObject::tr("Zoom"), "0000%");
    QToolButton* grid = iconButton({}, QObject::tr("The snap grid's size. [ and ] halve and double it."),
                                   [&] { commands.action("grid-size")->trigger(); });
    QToolButton* verdict =
        iconButton({}, QObject::tr("Can the player get out, and can it finish? Click for the problems."),
                   [&] { panels.reveal(panels.problems()); });
    verdict->setObjectName("verdict");
    verdict->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    verdict->setMinimumWidth(verdict->fontMetrics().horizontalAdvance(ProblemsPanel::tr("Checking…")) + 40);
    QStatusBar* bar = editor.window.statusBar();
    bar->setSizeGripEnabled(false);
    bar->addPermanentWidget(hint, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{position, grid, zoom, verdict})
        bar->addPermanentWidget(widget);

    const auto showPointer = [=, &editor] {
        const Toolbox& toolbox = editor.toolbox();
        const std::optional<Snap>& snap = toolbox.feedback().snap;
        const bool isMap = editor.tab().campaign != nullptr;
        hint->setText(
            isMap
                ? QObject::tr(
                      "Double-click to open or add a level · Drag levels to touch · Drag from an exit to link")
            : editor.tab().views.isInFirstPerson() || editor.tab().showsStartPage()
                ? QString()
                : toolbox.acting().hint());
        for (QWidget* figure : std::initializer_list<QWidget*>{position, grid, zoom})
            figure->setHidden(isMap || editor.tab().showsStartPage());
        verdict->setHidden(editor.tab().showsStartPage());
        hint->setToolTip(plainToolTip(hint->text()));
        position->setText(formatted(snap ? snap->point : toolbox.lastPointer().position, 1));
        grid->setText(QObject::tr("Snap %1").arg(formatted(toolbox.options().grid, 6)));
        const double percent = editor.canvas().camera().zoom * 100;
        zoom->setText(QObject::tr("%1%").arg(formatted(percent, percent < 0.1 ? 4 : percent < 10 ? 1 : 0)));
    };
    const auto showVerdict = [=, &editor] {
        const Verdict now = verdictOf(editor.document(), editor.checker());
        if (now.text == verdict->text() && now.icon == verdict->icon().name())
            return;
        verdict->setText(now.text);
        verdict->setIcon(iconNamed(now.icon));
    };
    QObject::connect(&editor, &Editor::changed, hint, showPointer);
    QObject::connect(&editor, &Editor::changed, verdict, showVerdict);
}

} // namespace carom::editor
