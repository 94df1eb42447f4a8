#include "canvas/reach_shade.h"

#include "canvas/items/items.h"
#include "canvas/paint/backdrop.h"
#include "document/enemies.h"
#include "edits/door_keys.h"
#include "edits/game_style.h"
#include "looks/looks.h"

namespace carom::editor {
namespace {

/// By a pixel's number in the mask: the colours that it is striped in.
std::vector<std::vector<QRgb>> stripesOf(const CheckReport& report, std::span<const ThingType> types,
                                         QRgb plain) {
    std::vector<std::vector<QRgb>> stripes{{0}};
    for (const std::vector<std::string>& keys : report.keySets) {
        std::vector<QRgb>& colors = stripes.emplace_back();
        for (const std::string& key : keys)
            colors.push_back(colorOfKey(key, types).rgb());
        if (keys.empty())
            colors.push_back(plain);
    }
    stripes.push_back({plain});
    return stripes;
}

} // namespace

Legend legendOfKeys(const Sketch& sketch, const PaintContext& context) {
    constexpr std::size_t mostRows = 12;
    const CheckReport* report = context.checker.report();
    if (!context.options.reach || !report || report->keySets.size() < 2 || selectedEnemy(context.document) ||
        hasPlatformer(context.document.level()))
        return {};
    std::vector<std::string> keys;
    for (const std::vector<std::string>& set : report->keySets)
        std::ranges::copy_if(set, std::back_inserter(keys), [&](const std::string& key) {
            return keys.size() < mostRows && std::ranges::count(keys, key) == 0;
        });
    Legend legend{{ReachShade::tr("Needs no key"), sketch.theme.text}};
    for (const std::string& key : keys)
        legend.push_back({ReachShade::tr("Needs %1").arg(QString::fromStdString(key)),
                          colorOfKey(key, context.document.level().types)});
    return legend;
}

ReachShade::ReachShade(const PaintContext& context)
    : context_(context), worker_([this](const QString& reason) {
          context_.document.notices().warn("reach",
                                           tr("The reach overlay could not be drawn. %1").arg(reason));
      }) {
    pause_.setSingleShot(true);
    pause_.setInterval(40);
    connect(&pause_, &QTimer::timeout, this, &ReachShade::compute);
}

void ReachShade::follow(const Camera& camera, const QColor& color) {
    camera_ = camera;
    color_ = color;
    const CheckReport* report = context_.checker.report();
    // A platformer's reach is its floors, which are an item of their own.
    const bool isFlat = !hasPlatformer(context_.document.level()) && (!report || report->reach);
    const bool wanted = context_.options.reach && (enemy_.first != 0 || isFlat);
    if (wanted && (enemy_.first != 0 || report)) {
        if (!pause_.isActive())
            pause_.start();
        return;
    }
    pause_.stop();
    worker_.cancel();
    if (image_.isNull() || (wanted && stale_))
        return;
    stale_ = true;
    if (!wanted)
        image_ = {};
    emit changed();
}

void ReachShade::followEnemy() {
    const Marker* marker = selectedEnemy(context_.document);
    const auto now = marker ? std::pair(marker->id, context_.document.playRevision()) : decltype(enemy_)();
    if (std::exchange(enemy_, now) == now)
        return;
    enemyReach_.reset();
    worker_.cancel();
    follow(camera_, color_);
}

void ReachShade::paint(Sketch& sketch) const {
    paintImage(sketch, image_, area_, stale_ ? 0.07 : 0.2);
}

void ReachShade::computeForEnemy(const Marker& marker) {
    worker_.start(
        [this, marker, level = context_.document.snapshot()](const Progress& progress) -> Worker::Delivery {
            return [this, reach = reachOfEnemy(level.copy(), marker, progress)] {
                enemyReach_ = reach;
                if (reach)
                    compute();
            };
        });
}

void ReachShade::compute() {
    const Marker* enemy = selectedEnemy(context_.document);
    if (enemy && !enemyReach_)
        return computeForEnemy(*enemy);
    const QSize size = (camera_.size / 2).toSize().expandedTo({1, 1});
    const CheckReport ofEnemy{.reach = enemyReach_};
    const CheckReport& report = enemy ? ofEnemy : *context_.checker.report();
    // Among the keys' colours, the player's would pass for that of a blue key.
    const QRgb plain = enemy                       ? Theme().enemy.rgb()
                       : report.keySets.size() > 1 ? qRgb(160, 166, 178)
                                                   : color_.rgb();
    worker_.start([this, size, reach = report.reachByKeys ? report.reachByKeys : report.reach,
                   area = camera_.visible(),
                   stripes = stripesOf(report, context_.document.level().types, plain)](
                      const Progress& progress) -> Worker::Delivery {
        const std::vector<std::uint8_t> mask = reach->mask(area, size.width(), size.height(), progress);
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        auto* pixels = reinterpret_cast<QRgb*>(image.bits());
        for (std::size_t i = 0; i < mask.size(); ++i) {
            constexpr std::size_t stripePixels = 8;
            const std::vector<QRgb>& colors = stripes[mask[i]];
            pixels[i] = colors[(i % size.width() + i / size.width()) / stripePixels % colors.size()];
        }
        return [this, area, image] {
            image_ = image;
            area_ = area;
            stale_ = false;
            emit changed();
        };
    });
}

} // namespace carom::editor
