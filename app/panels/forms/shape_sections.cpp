#include "panels/forms/shape_sections.h"

#include "edits/groups.h"
#include "shapes/arranging.h"
#include "shapes/curves.h"
#include "tools/toolbox.h"

namespace carom::editor {

Section* makeBoundsSection(Document& document) {
    using Things = SectionOf<Box>::Things;
    auto* section = new SectionOf<Box>(
        document,
        [&document] {
            return document.selection().count() > 1 ? Things{&document.selectedBounds()} : Things();
        },
        [](const Things&) { return QObject::tr("Selection"); },
        [](Draft& draft, const auto& change) {
            Box bounds = selectionBounds(draft.original(), draft.selection);
            change(bounds);
            fitSelectionTo(draft, bounds);
        });
    const auto place = [section](const QString& name, double Vec2::*axis) {
        return section->number(
            name, {}, [axis](const Box& box) { return box.min.*axis; },
            [axis](Box& box, double value) {
                box.max.*axis = value + box.size().*axis;
                box.min.*axis = value;
            });
    };
    const auto size = [section](const QString& name, double Vec2::*axis) {
        return section->number(
            name, {1e-4, 2 * limits::coordinate}, [axis](const Box& box) { return box.size().*axis; },
            [axis](Box& box, double value) { box.max.*axis = box.min.*axis + value; });
    };
    section->addRow(QObject::tr("Top left"),
                    {place(QObject::tr("Left edge"), &Vec2::x), place(QObject::tr("Top edge"), &Vec2::y)});
    section->addRow(QObject::tr("Size"), {size(QObject::tr("Selection's width"), &Vec2::x),
                                          size(QObject::tr("Selection's height"), &Vec2::y)});
    addSizeInTiles(*section, document, [](const Box& box) { return box.size(); });
    return section;
}

Section* makeCurveSection(Document& document) {
    using Things = SectionOf<Curve>::Things;
    const auto shownCurve = [&document, curve = std::make_shared<std::optional<Curve>>()] {
        *curve = selectedCurve(document.content(), document.selection());
        return *curve ? Things{&**curve} : Things();
    };
    const auto title = [&document](const Things& curves) {
        const bool isSmooth = document.wall(curves[0]->source.walls[0]).smooth;
        return curves[0]->form == Curve::Form::Path  ? QObject::tr("Curve")
               : curves[0]->form == Curve::Form::Arc ? QObject::tr("Arc")
               : isSmooth                            ? QObject::tr("Circle")
                                                     : QObject::tr("Regular Polygon");
    };
    auto* section = new SectionOf<Curve>(document, shownCurve, title, [](Draft& draft, const auto& change) {
        Curve curve = *selectedCurve(draft.original(), draft.selection);
        change(curve);
        reshapeCurve(draft, curve);
    });
    const auto showLastRowIf = [section](bool (*wanted)(Curve::Form)) {
        section->whenShown([wanted, show = section->switchOfLastRow()](const Things& curves) {
            show(wanted(curves[0]->form));
        });
    };
    const auto centre = [section](const QString& name, double Vec2::*axis) {
        return section->number(
            name.arg(QObject::tr("Centre")), {},
            [axis](const Curve& circle) { return circle.points[0].*axis; },
            [axis](Curve& circle, double value) {
                circle.points[1].*axis += value - std::exchange(circle.points[0].*axis, value);
            });
    };
    section->addRow(QObject::tr("Radius"), {section->number(QObject::tr("Radius"), {1e-2, limits::coordinate},
                                                            radiusOf, setRadius)});
    showLastRowIf([](Curve::Form form) { return form != Curve::Form::Path; });
    section->addRow(QObject::tr("Centre"),
                    {centre(QObject::tr("%1 x"), &Vec2::x), centre(QObject::tr("%1 y"), &Vec2::y)});
    showLastRowIf([](Curve::Form form) { return form == Curve::Form::Circle; });
    section->addRow(
        QObject::tr("Segments"),
        {section->number(
            QObject::tr("Segments of the curve"), {minSegments, maxSegments},
            [](const Curve& curve) { return std::ranges::max(curve.segments); },
            [](Curve& curve, double count) { std::ranges::fill(curve.segments, static_cast<int>(count)); })});
    return section;
}

Section* makeGroupSection(Document& document, const ActionLookup& action) {
    using Things = SectionOf<Group>::Things;
    const auto isCopy = [](const Group* group) { return !group->prefab.empty(); };
    const auto selected = [&document] {
        return outermostGroups(document.content(), document.selection(), document.within());
    };
    const auto title = [isCopy](const Things& groups) {
        const auto count = static_cast<int>(groups.size());
        return std::ranges::all_of(groups, isCopy) ? QObject::tr("%Ln linked copy(s)", nullptr, count)
                                                   : QObject::tr("%Ln group(s)", nullptr, count);
    };
    auto* section = new SectionOf<Group>(document, selected, title, {});
    auto* name =
        new TextField(document.notices(), QObject::tr("Prefab"), [&document, selected](const QString& text) {
            document.edit(QObject::tr("Rename a Prefab"), [&](Draft& draft) {
                renamePrefab(draft, selected().front()->prefab, text.trimmed().toStdString());
            });
            return QString();
        });
    section->addRow(QObject::tr("Prefab"), {name});
    section->whenShown([name, show = section->switchOfLastRow()](const Things& groups) {
        const std::string& prefab = groups[0]->prefab;
        show(!prefab.empty() && std::ranges::count(groups, prefab, &Group::prefab) == std::ssize(groups));
        name->display(QString::fromStdString(prefab));
    });
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    for (const char* id : {"enter-group", "unlink", "ungroup"}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action(id));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(button);
    }
    section->addRow(buttons);
    return section;
}

} // namespace carom::editor
