#include "window/dialogs/dialogs.h"

#include "edits/numbers.h"
#include "formats/base/translate.h"
#include "window/editor.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

#include <future>

namespace carom::editor {
namespace {

QStringList nameFilters(const QList<FileFilter>& filters) {
    QStringList names;
    for (const FileFilter& filter : filters)
        names << QString("%1 (*.%2)").arg(filter.name, filter.extensions.join(" *."));
    return names;
}

QString chosenIn(Editor& editor, QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    editor.settings.setValue("lastFolder", QFileInfo(path).absolutePath());
    return path;
}

QString startFolder(const Editor& editor) {
    return editor.settings.value("lastFolder", QDir::homePath()).toString();
}

/// Cancelling only asks: the dialog stays until the work has really ended.
class ProgressDialog : public QDialog {
public:
    using QDialog::QDialog;
    void reject() override { cancelled = true; }

    std::atomic<bool> cancelled = false;
};

} // namespace

void reportFailure(QWidget* parent, const QString& what, const Error& error) {
    if (error.code != ErrorCode::Cancelled)
        ask(parent, what, translated(error), {{QObject::tr("OK"), QMessageBox::RejectRole}});
}

QMessageBox::ButtonRole ask(QWidget* parent, const QString& question, const QString& details,
                            const QList<DialogAnswer>& answers) {
    QMessageBox box(answers.size() > 1 ? QMessageBox::Question : QMessageBox::Warning, "Carom",
                    question + "\n\n" + details, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    for (const DialogAnswer& answer : answers) {
        QPushButton* button = box.addButton(answer.text, answer.role);
        if (!box.defaultButton())
            box.setDefaultButton(button);
        if (answer.role == QMessageBox::RejectRole)
            box.setEscapeButton(button);
    }
    box.exec();
    return box.clickedButton() ? box.buttonRole(box.clickedButton()) : QMessageBox::RejectRole;
}

std::optional<double> askNumber(QWidget* parent, const QString& title, const QString& label, double value,
                                NumberRange range) {
    QInputDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText(label);
    dialog.setTextValue(formatted(value, 4));
    std::optional<double> answer;
    while (!answer && dialog.exec() == QDialog::Accepted) {
        const QString refusal =
            numberCommit(range, [&](double typed) { answer = typed; })(dialog.textValue());
        dialog.setLabelText(plainToolTip(refusal + '\n' + label));
    }
    return answer;
}

QString askFileToOpen(Editor& editor, const QString& title, const QList<FileFilter>& filters) {
    QFileDialog dialog(&editor.window, title, startFolder(editor));
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setNameFilters(nameFilters(filters));
    return chosenIn(editor, dialog);
}

bool FileFilter::matches(const QString& path) const {
    return extensions.contains(QFileInfo(path).suffix().toLower());
}

ChosenFile askFileToWrite(Editor& editor, const QString& title, const QList<FileFilter>& filters,
                          const ChosenFile& suggested) {
    const QStringList names = nameFilters(filters);
    QFileDialog dialog(&editor.window, title, startFolder(editor));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(names);
    dialog.selectNameFilter(names[suggested.filter]);
    dialog.selectFile(suggested.path);
    // Asked below, once the name has its extension.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    while (true) {
        ChosenFile chosen{chosenIn(editor, dialog),
                          std::max<qsizetype>(0, names.indexOf(dialog.selectedNameFilter()))};
        const auto fits = [&](const FileFilter& filter) { return filter.matches(chosen.path); };
        if (!chosen.path.isEmpty() && std::ranges::none_of(filters, fits))
            chosen.path += '.' + filters[chosen.filter].extensions[0];
        if (!QFileInfo::exists(chosen.path) ||
            ask(&editor.window, QObject::tr("%1 already exists.").arg(QFileInfo(chosen.path).fileName()),
                QObject::tr("Do you want to replace it?"),
                {{QObject::tr("Cancel"), QMessageBox::RejectRole},
                 {QObject::tr("&Replace"), QMessageBox::AcceptRole}}) == QMessageBox::AcceptRole)
            return chosen;
    }
}

std::optional<Error> runWithProgress(QWidget* parent, const QString& label,
                                     const std::function<void(const Progress&)>& work) {
    using namespace std::chrono_literals;
    ProgressDialog dialog(parent);
    std::atomic<double> done = 0;
    std::future<void> running = std::async(std::launch::async, work, [&](double share) {
        done = share;
        return !dialog.cancelled;
    });
    if (running.wait_for(250ms) != std::future_status::ready) {
        auto* bar = new QProgressBar;
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        auto* layout = new QVBoxLayout(&dialog);
        for (QWidget* widget : std::initializer_list<QWidget*>{plainLabel(label), bar, buttons})
            layout->addWidget(widget);
        dialog.setWindowTitle("Carom");
        dialog.setMinimumWidth(360);
        QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &ProgressDialog::reject);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            bar->setValue(static_cast<int>(done * 100));
            if (running.wait_for(0ms) == std::future_status::ready)
                dialog.accept();
        });
        poll.start(20);
        dialog.exec();
    }
    try {
        running.get();
        return std::nullopt;
    } catch (const std::exception&) {
        return currentFailure();
    }
}

} // namespace carom::editor
