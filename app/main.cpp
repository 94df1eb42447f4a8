#include "window/appearance.h"
#include "window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

int main(int argc, char** argv) {
    using namespace carom::editor;
    const QApplication application(argc, argv);
    QApplication::setApplicationName("carom");
    QApplication::setApplicationVersion(CAROM_VERSION);
    QApplication::setDesktopFileName("carom");

    const Environment surroundings{
        QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini",
        QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
    const QSettings settings(surroundings.settingsFile, QSettings::IniFormat);
    applyLanguage(settings);
    applyColors(settings);

    QCommandLineParser arguments;
    arguments.setApplicationDescription(QObject::tr("A level editor for 2D games."));
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument("LEVEL", QObject::tr("The levels to open or import."), "[LEVEL…]");
    arguments.process(application);

    MainWindow window(surroundings);
    window.show();
    QTimer::singleShot(0, &window, [&] { window.start(arguments.positionalArguments()); });
    return QApplication::exec();
}
