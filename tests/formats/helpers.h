#pragma once

#include "formats/formats.h"
#include "support/bytes_of.h"

#include <QTemporaryDir>

namespace carom::testing {

/// A file of tests/formats/data.
QString fixture(const QString& name);

/// A temporary folder that starts with a copy of the fixtures.
class Scratch {
public:
    Scratch();
    QString path(const QString& name) const { return folder_.filePath(name); }
    /// Returns the path.
    QString write(const QString& name, const QByteArray& bytes) const;
    /// Replaces the first `before` in a file, and returns the path.
    QString edit(const QString& name, const QByteArray& before, const QByteArray& after) const;

private:
    QTemporaryDir folder_;
};

/// An orthogonal map with 16-pixel cells and blocks.tsx, around `content`.
QByteArray tmxAround(const QByteArray& content);

/// Those that this build can write: without WebAssembly it has no web page.
std::vector<FormatInfo> writableFormats();

/// These fail the test on an error. An imported level must also save and reopen unchanged.
Imported imported(const QString& path, const ReadOptions& options = {});
/// The same with the choice that the map's edge is no wall, which leaves the file's own.
Imported withoutEdge(const QString& path, ReadOptions options = {});
QStringList exported(const Level& level, const QString& path, const WriteOptions& options = {});
/// The English error, or "no error".
QString refusalOf(const QString& path, const ReadOptions& options = {});

/// Sorted, as "x,y>x,y" with spaces between.
QString wallsText(const Level& level);
/// Puts walls that a test has typed into the order of wallsText().
QString sortedWalls(const QString& text);
double totalLength(const Level& level);

/// Uses every feature of a level, with numbers of at most six digits and awkward text.
Level richLevel();
/// Walls between the points of a small lattice, with few settings, so that many join.
Level latticeLevel(unsigned seed, double spacing, std::size_t walls);

/// Runs a program with no display, and fails the test unless it exits with 0. Returns its output.
QByteArray outputOf(const QString& program, const QStringList& arguments, const Scratch& home,
                    const QByteArray& input = {});

} // namespace carom::testing

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString& searched = (text);                                                                    \
        QVERIFY2(searched.contains(part), qPrintable(searched));                                             \
    } while (false)
