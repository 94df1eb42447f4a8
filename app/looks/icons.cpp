#include "looks/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace carom {
namespace {

QString fileOfIcon(const QString& name) {
    return ":/icons/" + name + ".svg";
}

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, const QColor& ink) : name_(std::move(name)), ink_(ink) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        QColor ink =
            ink_.isValid() ? ink_ : QGuiApplication::palette().color(QPalette::Active, QPalette::WindowText);
        ink.setAlphaF(mode == QIcon::Disabled ? 0.3F : 0.9F);
        return iconPixmap(name_, ink, std::min(size.width(), size.height()));
    }

    QString iconName() override { return name_; }
    QIconEngine* clone() const override { return new TintedIcon(name_, ink_); }

private:
    QString name_;
    QColor ink_;
};

} // namespace

QIcon iconNamed(const QString& name, const QColor& ink) {
    return QFile::exists(fileOfIcon(name)) ? QIcon(new TintedIcon(name, ink)) : QIcon();
}

QByteArray iconMarkup(const QString& name, const QColor& ink) {
    QFile file(fileOfIcon(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll().replace("currentColor", ink.name().toLatin1())
                                          : QByteArray();
}

QPixmap iconPixmap(const QString& name, const QColor& ink, int pixels) {
    const QString key = QString("carom %1 %2 %3").arg(name).arg(ink.rgba()).arg(pixels);
    QPixmap pixmap;
    if (pixels <= 0 || QPixmapCache::find(key, &pixmap) || !QFile::exists(fileOfIcon(name)))
        return pixmap;
    pixmap = QPixmap(pixels, pixels);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setOpacity(ink.alphaF());
    QSvgRenderer(iconMarkup(name, ink)).render(&painter);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

QPixmap imagePixmap(const QString& path, int pixels) {
    const QString key = QString("carom image %1 ").arg(pixels) + path;
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    const QPixmap whole(path);
    if (whole.isNull())
        return {};
    // Pixel art stays sharp when it is enlarged.
    pixmap = whole.scaled(pixels, pixels, Qt::KeepAspectRatio,
                          whole.width() < pixels ? Qt::FastTransformation : Qt::SmoothTransformation);
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

} // namespace carom
