#pragma once

#include "formats/formats.h"
#include "formats/roles/words.h"

#include <map>
#include <span>

namespace carom {

/// The layers, classes, properties and values of one file, which are its *sources*, and the role of each. A
/// first reading lists them, and a second looks them up.
class RoleTable {
public:
    using Id = std::size_t;
    /// Those of one tile or object. Its layer is the last.
    using Sources = std::span<const Id>;

    /// When a source whose name says nothing is proposed as a wall. Each includes the cases before it.
    enum class Fallback {
        Never,
        IfChosen,   ///< If it is among ReadOptions::layers.
        LastResort, ///< If nothing else in the file is a wall.
        Always,
    };

    /// `options` must outlive it.
    explicit RoleTable(const ReadOptions& options) : options_(options) {}

    /// The same kind and name give the same id, and keep their first meaning.
    Id enter(RoleSource::Kind kind, const QString& name, const Meaning& meaning,
             Fallback fallback = Fallback::Never);
    void raiseFallback(Id id, Fallback fallback);
    /// Gives an IntGrid value its number, by which ReadOptions::values names it.
    void setValue(Id id, int value) { entries_[id].value = value; }
    /// `share` is of the map that these things cover.
    void count(Sources sources, std::size_t count, double share);
    void suggestSideView() { isSideView_ = true; }
    /// The file has walls that no source stands for, so a weak sign of one does not count.
    void assumeWalls() { surest_ = Meaning::Evidence::Collision; }

    /// Ends the first reading, and gives each source the role that its name suggests.
    void proposeByNames();
    /// What a source's name is worth when it is made a wall, or else is made none, in the units of a
    /// Reading's merit. Absent if it must stay as it is.
    std::optional<double> biasOfFlipping(Id id) const;
    /// Makes a wall of a source that is none, and the other way round.
    void flip(Id id);
    /// Applies the choices of the options.
    void settle();
    /// Whether the walls rest on a name that says so, or on a choice.
    bool knowsWalls() const;
    const RoleSource& sourceOf(Id id) const { return entries_[id].source; }
    const Meaning& meaningOf(Id id) const { return entries_[id].meaning; }
    bool isSettled() const { return isSettled_; }
    /// A thing's layer counts least, unless it is ignored or solid. In the first reading, all is ignored.
    ImportRole roleOf(Sources sources) const;
    /// Whether the source holds plain shapes, and its name does not say that they are walls.
    bool isLastResort(Id id) const;
    bool suggestsSideView() const { return isSideView_; }
    /// Those that some tile or object has.
    QList<RoleSource> sources() const;
    QStringList layerNames() const;

private:
    struct Entry {
        RoleSource source;
        Meaning meaning;
        Fallback fallback = Fallback::Never;
        double share = 0;
        int value = 0;
        bool isLeftOut = false; ///< A layer that ReadOptions::layers does not name.
    };

    static Meaning::Evidence evidenceOf(const Entry& entry);
    ImportRole proposalFor(const Entry& entry) const;
    ImportRole choiceFor(const Entry& entry) const;

    const ReadOptions& options_;
    std::vector<Entry> entries_;
    std::map<std::pair<RoleSource::Kind, QString>, Id> ids_;
    Meaning::Evidence surest_ = Meaning::Evidence::None; ///< Of the file's signs of walls.
    bool isSettled_ = false;
    bool isSideView_ = false;
};

} // namespace carom
