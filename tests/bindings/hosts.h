#pragma once

// What runs the bindings: Mono, Node, Chromium and Firefox.

#include "formats/helpers.h"

#include <QTest>

namespace carom::testing {

/// A player, a red key, its door and an exit in a row, with a resting ball and a zone named "hole" below
/// them.
Level corridorLevel();

/// A path from the top of the sources.
QString sourcePath(const QString& relative);

// Each of these names what is not installed, or is empty.
QString missingForMono();
QString missingForNode();
QString missingForBrowser(const QString& program = "chromium");

/// Compiles a C# program, and the binding with a symbol defined. Returns the file for `mono` to run.
QString compiledCSharp(const QString& source, const Scratch& folder, const QString& symbol = "TEST");
/// Makes the folder a project that has installed the package from `npm pack`.
void installNpmPackage(const Scratch& folder);
/// Runs a file of programs/ in such a folder.
QByteArray outputOfScript(const QString& name, const QStringList& arguments, const Scratch& folder);

} // namespace carom::testing

#define SKIP_IF_MISSING(missing)                                                                             \
    if (const QString what = (missing); !what.isEmpty())                                                     \
    QSKIP(qPrintable("This needs " + what))
