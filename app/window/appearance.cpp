#include "window/appearance.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QMutex>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QTranslator>

namespace carom::editor {
namespace {

/// Qt cannot look a translation up backwards, so this remembers those that it has given.
class TwoWayTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* comment,
                      int count) const override {
        QString text = QTranslator::translate(context, source, comment, count);
        const QMutexLocker lock(&mutex_); // Workers translate too.
        if (!text.isEmpty() && !sources_.contains(text))
            sources_.insert(text, QString::fromUtf8(source));
        return text;
    }
    QString sourceOf(const QString& text) const {
        const QMutexLocker lock(&mutex_);
        return sources_.value(text);
    }

private:
    mutable QMutex mutex_;
    mutable QHash<QString, QString> sources_;
};

/// Fusion, which draws outlines and its stock icons dark whatever the palette, with those mended.
class PlainStyle : public QProxyStyle {
public:
    PlainStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, data);
    }
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox)
            return;
        painter->save();
        painter->setPen(option->palette.color(QPalette::PlaceholderText));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        QProxyStyle::drawControl(element, option, painter, widget);
        if (const QRect& tab = option->rect;
            element == CE_TabBarTabShape && option->state.testFlag(State_Selected))
            painter->fillRect(tab.left() + 2, tab.bottom() - 2, tab.width() - 4, 2,
                              option->palette.highlight());
    }
};

QPalette paletteOf(bool dark) {
    QPalette palette(QColor(dark ? 0x3d434f : 0xefefef), QColor(dark ? 0x24272e : 0xefefef));
    const QColor text(dark ? 0xe4e7ec : 0x1b1e24);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(dark ? 0x7d8490 : 0x9a9da3));
    }
    if (dark) {
        palette.setColor(QPalette::Disabled, QPalette::Button, QColor(0x24272e));
        palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent); // The shadow of greyed text.
    }
    palette.setColor(QPalette::Base, QColor(dark ? 0x363b46 : 0xffffff));
    palette.setColor(QPalette::AlternateBase, QColor(dark ? 0x30353f : 0xf5f6f8));
    palette.setColor(QPalette::PlaceholderText, QColor(dark ? 0xaab0bb : 0x767c87));
    palette.setColor(QPalette::Highlight, QColor(0x2f74d0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(dark ? 0x7db7ff : 0x1558b0));
    return palette;
}

} // namespace

void applyLanguage(const QSettings& settings) {
    const QString chosen = settings.value("language").toString();
    if (!chosen.isEmpty())
        QLocale::setDefault(QLocale(chosen));
    const auto install = [](const QLocale& locale, const QString& name, const QString& folder) {
        auto* translator = new TwoWayTranslator(qApp);
        const bool found =
            translator->load(locale, name, "_", folder) && QCoreApplication::installTranslator(translator);
        return found ? translator->language() : QString();
    };
    // English has a file too, for its plurals.
    install(QLocale(QLocale::English), "carom", ":/translations");
    const QString language =
        install(chosen.isEmpty() ? QLocale::system() : QLocale(chosen), "carom", ":/translations");
    if (!language.isEmpty())
        install(QLocale(language), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

QString englishOf(const QString& text) {
    for (const QTranslator* translator : qApp->findChildren<QTranslator*>()) {
        const auto* own = dynamic_cast<const TwoWayTranslator*>(translator);
        if (QString source = own ? own->sourceOf(text) : QString(); !source.isEmpty())
            return source;
    }
    return text;
}

void applyColors(const QSettings& settings) {
    const QString chosen = settings.value("colors").toString();
    // Native styles ignore palettes. An empty palette overrides nothing, which brings the system's back.
    if (!chosen.isEmpty())
        QApplication::setStyle(new PlainStyle);
    QApplication::setPalette(chosen.isEmpty() ? QPalette() : paletteOf(chosen == "dark"));
}

} // namespace carom::editor
