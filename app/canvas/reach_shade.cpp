#include "canvas/reach_shade.h"

#include "canvas/backdrop.h"

namespace carom::editor {

ReachShade::ReachShade(const Subject& subject)
    : subject_(subject), worker_([this](const QString& reason) {
          subject_.document.notices().warn("reach",
                                           tr("The reach overlay could not be drawn. %1").arg(reason));
      }) {
    pause_.setSingleShot(true);
    pause_.setInterval(40);
    connect(&pause_, &QTimer::timeout, this, &ReachShade::compute);
}

void ReachShade::follow(const Camera& camera, const QColor& color) {
    camera_ = camera;
    color_ = color;
    const CheckReport* report = subject_.checker.report();
    const bool wanted = subject_.options.reach && (!report || report->reach);
    if (wanted && report) {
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

void ReachShade::paint(Sketch& sketch) const {
    paintImage(sketch, image_, area_, stale_ ? 0.07 : 0.2);
}

void ReachShade::compute() {
    const QSize size = (camera_.size / 2).toSize().expandedTo({1, 1});
    worker_.start([this, size, reach = subject_.checker.report()->reach, area = camera_.visible(),
                   color = color_.rgb()](const Progress& progress) -> Worker::Delivery {
        const std::vector<std::uint8_t> mask = reach->mask(area, size.width(), size.height(), progress);
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        std::ranges::transform(mask, reinterpret_cast<QRgb*>(image.bits()),
                               [&](std::uint8_t inside) { return inside ? color : 0; });
        return [this, area, image] {
            image_ = image;
            area_ = area;
            stale_ = false;
            emit changed();
        };
    });
}

} // namespace carom::editor
