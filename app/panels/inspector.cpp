#include "panels/inspector.h"

#include "document/joining.h"
#include "document/shaping.h"
#include "document/transforming.h"
#include "panels/section.h"
#include "playtest/body_names.h"

#include <carom/level_file.h>

#include <QFileInfo>
#include <QImageReader>

namespace carom::editor {
namespace {

constexpr NumberRange angleRange{-360, 360};
constexpr NumberRange speedRange{0, limits::speed};
constexpr NumberRange sizeRange{0, limits::coordinate};

template <typename T>
std::vector<const T*> pointersTo(const std::vector<T>& all, const std::vector<std::size_t>& indices) {
    std::vector<const T*> chosen;
    chosen.reserve(indices.size());
    for (const std::size_t index : indices)
        chosen.push_back(&all[index]);
    return chosen;
}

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

} // namespace

Inspector::Inspector(Document& document) : document_(document) {
    addLevelSections();
    addWallSection();
    addCornerSection();
    addMarkerSection();
    addPlayerSection();
    addBallSection();

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(8, 8, 8, 0);
    for (Section* section : sections_)
        layout->addWidget(section);
    layout->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.level || change.cause != Change::Cause::Previewing)
            refresh();
    });
    refresh();
}

void Inspector::focusFirstField() {
    for (Section* section : sections_) {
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
        [](Draft& draft, const auto& change) { change(draft.properties()); });
    QLabel* summary = plainLabel();
    level->addRow(summary);
    level->whenShown([this, summary](const auto&) {
        const Level& now = document_.level();
        summary->setText(
            tr("Walls: %1 · Balls: %2 · Markers: %3")
                .arg(grouped(now.walls.size()), grouped(now.balls.size()), grouped(now.markers.size())) +
            "\n" + tr("Select something to edit its numbers here."));
    });
    level->addProperties(std::identity());

    using Image = EditorNotes::ReferenceImage;
    auto* image = new SectionOf<Image>(
        document_,
        [this] {
            const std::optional<Image>& reference = document_.level().notes.reference;
            return onlyIf(document_.selection().isEmpty() && reference, reference ? &*reference : nullptr);
        },
        [](const auto&) { return tr("Reference image"); },
        [](Draft& draft, const auto& change) { change(*draft.notes().reference); });
    QLabel* file = plainLabel();
    image->addRow(file);
    image->whenShown([file](const auto& images) {
        const QString path = QString::fromStdString(images[0]->path);
        const QString name = QFileInfo(path).fileName();
        file->setText(QImageReader(path).canRead() ? name
                                                   : tr("%1 is missing, or is not an image.").arg(name));
        file->setToolTip(plainToolTip(path));
    });
    image->addPoint(tr("Position"), &Image::position);
    image->addNumber(tr("Scale"), {1e-4, 1e4}, &Image::scale);
    image->addNumber(tr("Opacity"), {0, 1}, &Image::opacity);
    sections_.insert(sections_.end(), {level, image});
}

void Inspector::addWallSection() {
    const auto selected = [this] {
        std::vector<const Wall*> walls;
        for (const WallId id : document_.selection().walls)
            walls.push_back(&document_.wall(id));
        return walls;
    };
    const auto title = [](const auto& walls) {
        return walls.size() == 1 ? tr("Wall %1").arg(walls[0]->id)
                                 : tr("%Ln wall(s)", nullptr, countOf(walls));
    };
    auto* section = new SectionOf<Wall>(document_, selected, title, reshapeSelectedWalls);
    section->addRow(tr("Length"), {section->number(
                                      tr("Length"), {1e-4, 3 * limits::coordinate},
                                      [](const Wall& wall) { return distance(wall.from, wall.to); },
                                      [](Wall& wall, double size) {
                                          wall.to = wall.from + resized(wall.to - wall.from, size);
                                      })});
    section->addRow(tr("Angle"), {section->number(
                                     tr("Angle"), angleRange,
                                     [](const Wall& wall) { return angleOf(wall.to - wall.from); },
                                     [](Wall& wall, double angle) {
                                         wall.to =
                                             wall.from + directionOf(angle) * distance(wall.from, wall.to);
                                     })});
    section->addPoint(tr("From"), &Wall::from);
    section->addPoint(tr("To"), &Wall::to);

    section->changeThrough(changeSelectedWalls);
    section->addNumber(tr("Bounce"), {0, 1}, &Wall::bounce);
    const auto layerNames = [this] {
        QStringList names;
        for (const Layer& layer : document_.level().layers)
            names << QString::fromStdString(layer.name);
        return names;
    };
    section->addChoice(tr("Layer"), layerNames, &Wall::layer);
    section->addFlag(tr("One-way"), tr("Blocks only what comes from the side with the ticks."),
                     &Wall::oneWay);
    section->addProperties(&Wall::properties);
    sections_.push_back(section);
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
        if (draft.selection.corners.size() <= largeSelection)
            weld(draft, std::vector(draft.selection.corners));
    };
    auto* section = new SectionOf<Vec2>(
        document_, selected,
        [](const auto& corners) { return tr("%Ln corner(s)", nullptr, countOf(corners)); }, move);
    section->addPoint(tr("Position"), std::identity());
    sections_.push_back(section);
}

void Inspector::addPlayerSection() {
    auto* section = new SectionOf<Player>(
        document_,
        [this] {
            const bool selected = document_.selection().player;
            return onlyIf(selected, selected ? &*document_.level().player : nullptr);
        },
        [](const auto&) { return nameOfBody(playerBody); },
        [](Draft& draft, const auto& change) { change(*draft.player); });
    section->addPoint(tr("Position"), &Player::position);
    section->addNumber(tr("Radius"), sizeRange, &Player::radius);
    section->addNumber(tr("Speed"), speedRange, &Player::speed);
    section->addChoice(
        tr("Mode"),
        [] {
            return QStringList{nameOfMode(PlayerMode::Slide), nameOfMode(PlayerMode::PushOut)};
        },
        &Player::mode);
    sections_.push_back(section);
}

void Inspector::addBallSection() {
    auto* section = new SectionOf<Ball>(
        document_, [this] { return pointersTo(document_.level().balls, document_.selection().balls); },
        [this](const auto& balls) {
            return balls.size() == 1 ? nameOfBody(static_cast<BodyIndex>(document_.selection().balls[0]))
                                     : tr("%Ln ball(s)", nullptr, countOf(balls));
        },
        [](Draft& draft, const auto& change) {
            for (const std::size_t index : draft.selection.balls)
                change(draft.balls()[index]);
        });
    section->addPoint(tr("Position"), &Ball::position);
    section->addNumber(tr("Radius"), sizeRange, &Ball::radius);
    section->addRow(tr("Speed"),
                    {section->number(
                        tr("Speed"), speedRange, [](const Ball& ball) { return length(ball.velocity); },
                        [](Ball& ball, double speed) { ball.velocity = resized(ball.velocity, speed); })});
    section->addRow(
        tr("Angle"),
        {section->number(
            tr("Angle"), angleRange, [](const Ball& ball) { return angleOf(ball.velocity); },
            [](Ball& ball, double angle) { ball.velocity = directionOf(angle) * length(ball.velocity); })});
    section->addPoint(tr("Velocity"), &Ball::velocity, {-limits::speed, limits::speed});
    sections_.push_back(section);
}

void Inspector::addMarkerSection() {
    auto* section = new SectionOf<Marker>(
        document_, [this] { return pointersTo(document_.level().markers, document_.selection().markers); },
        [](const auto& markers) { return tr("%Ln marker(s)", nullptr, countOf(markers)); },
        [](Draft& draft, const auto& change) {
            for (const std::size_t index : draft.selection.markers)
                change(draft.markers()[index]);
        });
    section->addText(tr("Name"), &Marker::name);
    section->addPoint(tr("Position"), &Marker::position);
    section->addProperties(&Marker::properties);
    sections_.push_back(section);
}

void Inspector::refresh() {
    for (Section* section : sections_)
        section->refresh();
}

} // namespace carom::editor
