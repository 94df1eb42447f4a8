#include "window/dialogs/settings_dialog.h"

#include "panels/widgets.h"
#include "window/appearance.h"
#include "window/editor.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace carom::editor {
namespace {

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

} // namespace carom::editor
