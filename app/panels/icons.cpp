#include "panels/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace carom::editor {
namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, QByteArray svg) : name_(std::move(name)), svg_(std::move(svg)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const bool disabled = mode == QIcon::Disabled;
        const QString ink = QGuiApplication::palette().color(QPalette::Active, QPalette::WindowText).name();
        const QString key = QString("carom %1 %2 %3 %4").arg(name_, ink).arg(size.width()).arg(disabled);
        QPixmap pixmap;
        if (size.isEmpty() || QPixmapCache::find(key, &pixmap))
            return pixmap;
        pixmap = QPixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setOpacity(disabled ? 0.3 : 0.9);
        QSvgRenderer(QByteArray(svg_).replace("currentColor", ink.toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

    QString iconName() override { return name_; }
    QIconEngine* clone() const override { return new TintedIcon(name_, svg_); }

private:
    QString name_;
    QByteArray svg_;
};

} // namespace

QIcon iconNamed(const QString& name) {
    QFile file(":/icons/" + name + ".svg");
    return file.open(QIODevice::ReadOnly) ? QIcon(new TintedIcon(name, file.readAll())) : QIcon();
}

} // namespace carom::editor
