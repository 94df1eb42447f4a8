#include "panels/forms/inspector.h"

#include "edits/following.h"
#include "edits/game_style.h"
#include "edits/in_place.h"
#include "edits/joining.h"
#include "edits/transforming.h"
#include "edits/types.h"
#include "panels/forms/feel_section.h"
#include "panels/forms/motion_sections.h"
#include "panels/forms/rules_form.h"
#include "panels/forms/shape_sections.h"
#include "playtest/body_names.h"

#include <carom/level_file.h>

#include <QFileInfo>
#include <QImageReader>

namespace carom::editor {
namespace {

constexpr NumberRange angleRange{-360, 360};

template <typename T>
std::vector<const T*> onlyIf(bool wanted, const T* thing) {
    return wanted ? std::vector{thing} : std::vector<const T*>();
}

template <typename T>
int countOf(const std::vector<T>& things) {
    return static_cast<int>(things.size());
}

/// The same direction, or to the right if it has none, at another length.
Vec2 resized(Vec2 along, double size) {
    return (along == Vec2{} ? Vec2{1, 0} : normalized(along)) * size;
}

/// Only balls bounce, and only a dungeon is seen in first person.
bool isBasicForWalls(const FieldInfo& field, const Level& level) {
    if (field.key == "bounce")
        return !level.balls.empty() || (!level.player && level.floors.empty());
    if (field.key == "height")
        return level.balls.empty() && (stylesOf(level) == topDownGames || !level.floors.empty());
    return field.isBasic;
}

// A heading for each kind of thing.

QString titleOf(const std::vector<const Wall*>& walls, const Level& /*level*/) {
    return walls.size() == 1 ? Inspector::tr("Wall %1").arg(walls[0]->id)
                             : Inspector::tr("%Ln wall(s)", nullptr, countOf(walls));
}

QString titleOf(const std::vector<const Player*>& /*player*/, const Level& /*level*/) {
    return nameOfBody(playerBody);
}

QString titleOf(const std::vector<const Ball*>& balls, const Level& level) {
    return balls.size() == 1 ? nameOfBody(static_cast<BodyIndex>(balls[0] - level.balls.data()))
                             : Inspector::tr("%Ln ball(s)", nullptr, countOf(balls));
}

QString titleOf(const std::vector<const Marker*>& markers, const Level& /*level*/) {
    return Inspector::tr("%Ln marker(s)", nullptr, countOf(markers));
}

QString titleOf(const std::vector<const Zone*>& zones, const Level& /*level*/) {
    return Inspector::tr("%Ln zone(s)", nullptr, countOf(zones));
}

QString titleOf(const std::vector<const Floor*>& floors, const Level& /*level*/) {
    return Inspector::tr("%Ln floor(s)", nullptr, countOf(floors));
}

/// Rows for the size and the angle of a vector that `get` reads from a thing and `set` gives it.
template <typename T, typename Get, typename Set>
void addSizeAndAngle(SectionOf<T>& section, const QString& sizeName, NumberRange sizes, Get get, Set set) {
    section.addRow(sizeName,
                   {section.number(
                       sizeName, sizes, [get](const T& thing) { return length(get(thing)); },
                       [get, set](T& thing, double size) { set(thing, resized(get(thing), size)); })});
    section.addRow(
        Inspector::tr("Angle"),
        {section.number(
            Inspector::tr("Angle"), angleRange, [get](const T& thing) { return angleOf(get(thing)); },
            [get, set](T& thing, double angle) { set(thing, directionOf(angle) * length(get(thing))); })});
}

} // namespace

template <typename T>
void Inspector::addThingSection(const ActionLookup& action) {
    const auto selected = [this] {
        std::vector<const T*> things;
        for (const ThingId id : document_.selection().of(kindOf<T>()))
            things.push_back(document_.content().find<T>(id));
        return things;
    };
    const auto title = [this](const std::vector<const T*>& things) {
        return titleOf(things, document_.level());
    };
    auto* section = new SectionOf<T>(document_, selected, title, changeSelected<T>);
    if (!std::is_same_v<T, Floor>)
        section->foldDefaults();
    if constexpr (std::is_same_v<T, Marker>)
        section->changeThrough(changeSelectedMarkers);
    if constexpr (std::is_same_v<T, Wall>) {
        section->showLooksWith(action("both-views"));
        section->setBasicFields(
            [this](const FieldInfo& field) { return isBasicForWalls(field, document_.level()); });
        section->changeThrough(reshapeSelectedWalls);
        addSizeAndAngle(
            *section, tr("Length"), {1e-4, 3 * limits::coordinate},
            [](const Wall& wall) { return wall.to - wall.from; },
            [](Wall& wall, Vec2 along) { wall.to = wall.from + along; });
        addSizeInTiles(*section, document_, [](const Wall& wall) { return wall.to - wall.from; });
    }
    forEachField<T>([&]<typename Type>(const FieldInfo& field, Type T::*member) {
        if constexpr (std::is_same_v<T, Wall>)
            section->changeThrough(field.role == FieldRole::Place ? reshapeSelectedWalls
                                                                  : changeSelected<Wall>);
        if constexpr (std::is_same_v<Type, Vec2>) {
            if (field.role == FieldRole::Velocity && standsAlone<T>)
                addSizeAndAngle(*section, tr("Speed"), {0, field.range.most}, std::mem_fn(member),
                                [member](T& thing, Vec2 velocity) { thing.*member = velocity; });
        }
        if constexpr (std::is_same_v<Type, Properties>)
            section->addUnfolder();
        section->addField(field, member, action);
    });
    if (std::is_same_v<T, Ball> || std::is_same_v<T, Player>)
        section->addUnfolder();
    sections_.push_back(section);
}

Inspector::Inspector(Document& document, const ActionLookup& action) : document_(document) {
    sections_.push_back(makeFeelSection(document, action));
    addLevelSections();
    sections_.insert(sections_.end(),
                     {makeGroupSection(document, action), makeCurveSection(document),
                      makeMoverSection(document, action), rules_ = makeRulesSection(document),
                      makeKeysSection(document), bounds_ = makeBoundsSection(document)});
    const auto firstOfThings = std::ssize(sections_);
    forEachKind([&]<typename T>() {
        if constexpr (!gathersOthers<T>)
            addThingSection<T>(action);
    });
    // The file has the walls last, but they are what is selected most.
    std::reverse(sections_.begin() + firstOfThings, sections_.end());
    addCornerSection();

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(8, 8, 8, 0);
    for (Section* section : sections_)
        layout->addWidget(section);
    layout->addStretch();
    scrollUpAndDown(*this, content);

    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.level || change.cause == Change::Cause::Selecting)
            refresh();
    });
    refresh();
}

void Inspector::focusFirstField() {
    for (Section* section : sections_) {
        // The rules and the bounds are above the things, but are not what F2 is for.
        if (section == bounds_ || section == rules_)
            continue;
        if (auto* field = section->findChild<TextField*>(); field && field->isVisibleTo(this)) {
            field->setFocus();
            field->selectAll();
            return;
        }
    }
}

void Inspector::addLevelSections() {
    auto* level = new SectionOf<Properties>(
        document_, [this] { return onlyIf(document_.selection().isEmpty(), &document_.level().properties); },
        [](const auto&) { return tr("Level"); },
        [](Draft& draft, const auto& change) { change(draft.settings().properties); });
    QLabel* summary = plainLabel();
    level->addRow(summary);
    level->whenShown([this, summary](const auto&) {
        const Level& now = document_.level();
        summary->setText(tr("Walls: %1 · Balls: %2 · Markers: %3")
                             .arg(formattedCount(now.walls.size()), formattedCount(now.balls.size()),
                                  formattedCount(now.markers.size())) +
                         "\n" + tr("Select something to edit its numbers here."));
    });
    level->addProperties<PropertiesForm>(std::identity());

    using Image = EditorNotes::ReferenceImage;
    auto* image = new SectionOf<Image>(
        document_,
        [this] {
            const std::optional<Image>& reference = document_.level().notes.reference;
            return onlyIf(document_.selection().isEmpty() && reference, reference ? &*reference : nullptr);
        },
        [](const auto&) { return tr("Reference image"); },
        [](Draft& draft, const auto& change) { change(*draft.settings().notes.reference); });
    QLabel* file = plainLabel();
    image->addRow(file);
    image->whenShown([file](const auto& images) {
        const QString path = QString::fromStdString(images[0]->path);
        const QString name = QFileInfo(path).fileName();
        file->setText(QImageReader(path).canRead() ? name
                                                   : tr("%1 is missing, or is not an image.").arg(name));
        file->setToolTip(plainToolTip(path));
    });
    forEachField<Image>([image](const FieldInfo& field, auto member) { image->addField(field, member); });
    sections_.insert(sections_.end(),
                     {level, makeTileSection(document_), makePhysicsSection(document_), image});
}

void Inspector::addCornerSection() {
    const auto selected = [this] {
        std::vector<const Vec2*> corners;
        for (const Vec2& corner : document_.selection().corners)
            corners.push_back(&corner);
        return corners;
    };
    const auto move = [](Draft& draft, const std::function<void(Vec2&)>& change) {
        moveCorners(draft, std::vector(draft.selection.corners), [&](Vec2 corner) {
            change(corner);
            return corner;
        });
        carryPolygons(draft);
        weld(draft, std::vector(draft.selection.corners));
    };
    auto* section = new SectionOf<Vec2>(
        document_, selected,
        [](const auto& corners) { return tr("%Ln corner(s)", nullptr, countOf(corners)); }, move);
    section->addPoint(tr("Position"), std::identity());
    sections_.push_back(section);
}

void Inspector::refresh() {
    for (Section* section : sections_)
        section->refresh();
}

} // namespace carom::editor
