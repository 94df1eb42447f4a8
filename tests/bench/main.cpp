#include "bench/sections.h"

#include <QApplication>
#include <QCommandLineParser>

#include <algorithm>
#include <clocale>
#include <cstdio>

int main(int argc, char** argv) {
    using namespace carom::bench;
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    std::setvbuf(stdout, nullptr, _IONBF, 0);

    QCommandLineParser parser;
    parser.setApplicationDescription("Measures Carom. Runs the named sections, or all of them.");
    parser.addHelpOption();
    parser.addOption({"quick", "Repeat less. With no section named, run only the sweep comparison."});
    QStringList known;
    for (const NamedSection& section : sections) {
        known << section.name;
        parser.addPositionalArgument(section.name, section.summary, '[' + known.last() + ']');
    }
    parser.process(application);

    const Options options{parser.isSet("quick")};
    QStringList names = parser.positionalArguments();
    if (names.isEmpty())
        names = options.quick ? QStringList{"sweep"} : known;
    for (const QString& name : names) {
        if (!known.contains(name)) {
            std::fprintf(stderr, "There is no section \"%s\". Choose from: %s.\n", qPrintable(name),
                         qPrintable(known.join(", ")));
            return 2;
        }
    }
    bool right = true;
    for (const QString& name : names) {
        const NamedSection& section = sections[known.indexOf(name)];
        std::printf("\n== %s: %s\n", section.name, section.summary);
        right = section.run(options) && right;
    }
    return right ? 0 : 1;
}
