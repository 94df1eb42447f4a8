#pragma once

#include <QTest>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#elif defined(QT_GUI_LIB)
#include <QGuiApplication>
using TestApplication = QGuiApplication;
#else
#include <QCoreApplication>
using TestApplication = QCoreApplication;
#endif

/// Ends a test file, outside any namespace. `file` is its name without the extension.
/// Neither the suite nor a program that it starts needs a display, however the suite is run.
#define CAROM_TEST_SUITE(file, Suite)                                                                        \
    int file(int argc, char** argv) {                                                                        \
        qputenv("QT_QPA_PLATFORM", "offscreen");                                                             \
        const TestApplication application(argc, argv);                                                       \
        Suite suite;                                                                                         \
        return QTest::qExec(&suite, argc, argv);                                                             \
    }
