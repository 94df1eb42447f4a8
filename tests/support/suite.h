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
#define CAROM_TEST_SUITE(file, Suite)                                                                        \
    int file(int argc, char** argv) {                                                                        \
        const TestApplication application(argc, argv);                                                       \
        Suite suite;                                                                                         \
        return QTest::qExec(&suite, argc, argv);                                                             \
    }
