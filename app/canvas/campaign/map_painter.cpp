#include "canvas/campaign/map_painter.h"

#include "formats/base/translate.h"

namespace carom::editor {
namespace {

QString listOfKeys(const std::vector<std::string>& keys) {
    QStringList names;
    for (const std::string& key : keys)
        names << QString::fromStdString(key).simplified();
    return names.join(", ");
}

QColor colorOfStage(std::size_t stage) {
    return QColor::fromHsl(static_cast<int>((150 + 67 * (stage - 1)) % 360), 170, 160);
}

class CampaignPainter {
public:
    CampaignPainter(Sketch& sketch, const MapScene& scene)
        : sketch_(sketch), theme_(sketch.theme), scene_(scene), atlas_(scene.document.atlas()),
          layout_(scene.layout) {
        for (std::size_t level = 0; level < atlas_.size(); ++level) {
            if (layout_.cardOf(level).overlaps(sketch.camera.visible()))
                inView_.push_back(level);
        }
        if (!scene.report)
            return;
        for (const LevelAccess& access : scene.report->levels)
            access_[access.name] = &access;
        for (const Problem& problem : scene.report->problems)
            hasError_[problem.level] |= infoOf(problem.kind).isError;
    }

    void paint(LevelPictures& pictures) {
        for (const std::size_t level : inView_)
            paintPicture(level, pictures);
        for (const std::size_t level : inView_)
            sketch_.box(layout_.cardOf(level).grown(-sketch_.camera.pixel()), solid(colorOf(level), 1.5));
        const Box chosen = layout_.cardOf(scene_.chosen);
        sketch_.box(chosen, solid(theme_.selected, 2.5));
        sketch_.knob(chosen.max, 4, solid(theme_.selected, 1.5), theme_.background);
        for (const LevelExit& exit : scene_.exits)
            paintExit(exit);
        for (const std::size_t level : inView_)
            paintLabels(level);
        if (scene_.newLink)
            sketch_.arrow(*scene_.newLink, solid(theme_.selected, 2));
    }

private:
    const LevelAccess* accessOf(std::size_t level) const {
        const auto found = access_.find(atlas_[level].name);
        return found == access_.end() ? nullptr : found->second;
    }

    QColor colorOf(std::size_t level) const {
        const LevelAccess* access = accessOf(level);
        return atlas_[level].fault || (access && access->isReachable == false) ? theme_.later
               : access && access->stage > 0                                   ? colorOfStage(access->stage)
                                                                               : faded(theme_.text, 0.5);
    }

    void paintPicture(std::size_t level, LevelPictures& pictures) {
        const Box card = layout_.cardOf(level);
        sketch_.box(card, Qt::NoPen,
                    atlas_[level].fault ? QBrush(faded(theme_.later, 0.3), Qt::BDiagPattern)
                                        : QBrush(theme_.background));
        const LevelPictures::Picture* picture = pictures.pictureOf(
            atlas_, level, sketch_.camera.zoom * sketch_.painter.device()->devicePixelRatioF());
        if (!picture)
            return;
        const Vec2 origin = layout_.originOf(level);
        sketch_.painter.save();
        sketch_.painter.setClipRect(sketch_.camera.toScreen(card) & QRectF({}, sketch_.camera.size));
        sketch_.painter.setOpacity(accessOf(level) && accessOf(level)->isReachable == false ? 0.4 : 1);
        sketch_.painter.drawImage(
            sketch_.camera.toScreen(Box{picture->area.min + origin, picture->area.max + origin}),
            picture->image);
        sketch_.painter.restore();
    }

    void paintExit(const LevelExit& exit) {
        const Vec2 from = exit.position + layout_.originOf(exit.level);
        const Result<Destination> to = atlas_.destinationOf(exit.leadsTo, exit.arrivesAt);
        const QColor& color = exit.leadsTo.empty() ? theme_.earliest : to ? theme_.teleporter : theme_.later;
        if (to && !exit.leadsTo.empty()) {
            const bool isChosen = exit.level == scene_.chosen || to->level == scene_.chosen;
            sketch_.arrow({from, to->position ? *to->position + layout_.originOf(to->level)
                                              : layout_.cardOf(to->level).centre()},
                          solid(faded(color, isChosen ? 1 : 0.6), isChosen ? 2 : 1.5));
        }
        if (layout_.cardOf(exit.level).size().x * sketch_.camera.zoom >= leastPixelsForKnobs)
            sketch_.knob(from, 6, solid(theme_.text, 1.5), color, true);
    }

    /// As many as fit.
    void paintLabels(std::size_t level) {
        const CampaignLevel& entry = atlas_[level];
        const QRectF card = (sketch_.camera.toScreen(layout_.cardOf(level)) & QRectF({}, sketch_.camera.size))
                                .adjusted(4, 4, -4, -4);
        const auto problems = hasError_.find(entry.name);
        if (problems != hasError_.end() && card.width() > 8)
            sketch_.icon(sketch_.camera.toLevel(card.topRight() + QPointF(-9, 9)), 18,
                         problems->second ? "error" : "warning", theme_.text);
        QString name = QString::fromStdString(entry.name).simplified();
        name = level == atlas_.start() ? QObject::tr("%1 (start)").arg(name) : name;
        QStringList lines{scene_.document.isUnsaved(entry.path) ? name + '*' : name};
        if (entry.fault)
            lines << QObject::tr("Could not be read") << translated(entry.fault->message);
        else if (!entry.level)
            lines << QObject::tr("Reading…");
        else if (const LevelAccess* access = accessOf(level))
            lines << linesOnAccess(*access);
        QPointF corner = card.topLeft();
        for (qsizetype row = 0; row < lines.size() && card.width() >= leastPixelsForKnobs; ++row) {
            const int room =
                static_cast<int>(card.width()) - (row == 0 && problems != hasError_.end() ? 32 : 10);
            const QString text = sketch_.painter.fontMetrics().elidedText(lines[row], Qt::ElideRight, room);
            const QRectF plate = sketch_.plateFor(text).translated(corner);
            if (plate.bottom() > (row == 0 || entry.fault ? card.bottom() : card.top() + 0.7 * card.height()))
                break;
            sketch_.plate(plate, text, row == 0 ? theme_.text : colorOf(level), 0.8);
            corner.setY(plate.bottom() + 2);
        }
    }

    Sketch& sketch_;
    const Theme& theme_;
    const MapScene& scene_;
    const Atlas& atlas_;
    const MapLayout& layout_;
    std::vector<std::size_t> inView_;
    std::map<std::string_view, const LevelAccess*> access_;
    std::map<std::string_view, bool> hasError_; ///< For the levels that have problems.
};

} // namespace

void paintCampaignMap(Sketch& sketch, const MapScene& scene, LevelPictures& pictures) {
    CampaignPainter(sketch, scene).paint(pictures);
}

QStringList linesOnAccess(const LevelAccess& access) {
    if (access.isReachable != true)
        return {access.isReachable ? QObject::tr("Cannot be reached") : QObject::tr("No way found")};
    QStringList lines{
        access.needs.empty()
            ? QObject::tr("Stage %1").arg(access.stage)
            : QObject::tr("Stage %1, with %2").arg(QString::number(access.stage), listOfKeys(access.needs))};
    if (!access.gives.empty())
        lines << QObject::tr("Gives %1").arg(listOfKeys(access.gives));
    for (const Move move : access.unlocks)
        lines << QObject::tr("Unlocks: %1").arg(translated(titleOf(move)));
    return lines;
}

} // namespace carom::editor
