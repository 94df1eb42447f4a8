#include "window/dialogs/settings_dialog.h"

#include "panels/widgets.h"
#include "window/editor.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLibraryInfo>
#include <QStyle>
#include <QTranslator>

namespace carom::editor {
namespace {

QPalette paletteOf(bool dark) {
    QPalette palette(QColor(dark ? 0x3d434f : 0xefefef), QColor(dark ? 0x24272e : 0xefefef));
    const QColor text(dark ? 0xe4e7ec : 0x1b1e24);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(dark ? 0x7d8490 : 0x9a9da3));
    }
    palette.setColor(QPalette::Base, QColor(dark ? 0x363b46 : 0xffffff));
    palette.setColor(QPalette::AlternateBase, QColor(dark ? 0x30353f : 0xf5f6f8));
    palette.setColor(QPalette::PlaceholderText, QColor(0x8a909b));
    palette.setColor(QPalette::Highlight, QColor(0x2f74d0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(dark ? 0x7db7ff : 0x1558b0));
    return palette;
}

QComboBox* choiceOf(const QList<std::pair<QString, QString>>& choices, const QVariant& chosen) {
    auto* box = new QComboBox;
    box->addItem(QObject::tr("As the system"), QString());
    for (const auto& [value, text] : choices)
        box->addItem(text, value);
    box->setCurrentIndex(std::max(0, box->findData(chosen.toString())));
    return box;
}

} // namespace

void askSettings(Editor& editor) {
    QDialog dialog(&editor.window);
    dialog.setWindowTitle(QObject::tr("Settings"));
    dialog.setMinimumWidth(400);
    // Each language names itself, so that it can be found from any other.
    QComboBox* language = choiceOf({{"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}},
                                   editor.settings.value("language"));
    QComboBox* colors = choiceOf({{"light", QObject::tr("Light")}, {"dark", QObject::tr("Dark")}},
                                 editor.settings.value("colors"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(&dialog);
    form->addRow(QObject::tr("&Language"), language);
    form->addRow(QObject::tr("&Window colours"), colors);
    form->addRow(plainLabel(QObject::tr(
        "A new language takes effect at the next start. The German and Chinese texts are model-translated.")));
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return;
    editor.settings.setValue("language", language->currentData());
    editor.settings.setValue("colors", colors->currentData());
    applyColors(editor.settings);
}

void applyLanguage(const QSettings& settings) {
    const QString chosen = settings.value("language").toString();
    if (!chosen.isEmpty())
        QLocale::setDefault(QLocale(chosen));
    const auto install = [](const QLocale& locale, const QString& name, const QString& folder) {
        auto* translator = new QTranslator(qApp);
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

void applyColors(const QSettings& settings) {
    const QString chosen = settings.value("colors").toString();
    // Native styles ignore palettes. An empty palette overrides nothing, which brings the system's back.
    if (!chosen.isEmpty())
        QApplication::setStyle("Fusion");
    QApplication::setPalette(chosen.isEmpty() ? QPalette() : paletteOf(chosen == "dark"));
}

} // namespace carom::editor
