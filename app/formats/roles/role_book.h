#pragma once

#include "formats/roles/words.h"

#include <map>
#include <span>

namespace carom {

/// The sources of one file, and their roles. A first reading lists them, and a second looks them up.
class RoleBook {
public:
    using Id = std::size_t;

    /// What is made of a source whose name says nothing.
    enum class Fallback {
        Nothing,
        Wall,       ///< As for a drawing.
        LastResort, ///< A wall, if nothing else in the file is one.
    };

    /// The same kind and name give the same id, and keep their first meaning.
    Id enter(RoleSource::Kind kind, const QString& name, const Meaning& meaning,
             Fallback fallback = Fallback::Nothing);
    /// `share` is of the map that these cover.
    void count(Id id, std::size_t count, double share);
    void allowAsLastResort(Id id) { entries_[id].fallback = Fallback::LastResort; }
    void suggestSideView() { isSideView_ = true; }

    /// Ends the first reading.
    void settle(const ImportPlan& plan);
    bool isSettled() const { return isSettled_; }
    /// Of a thing that has these sources. Its layer counts least, but an ignored layer gives nothing at all.
    ImportRole roleOf(std::span<const Id> sources) const;
    bool suggestsSideView() const { return isSideView_; }
    /// Those that something has.
    QList<RoleSource> sources() const;

private:
    struct Entry {
        RoleSource source;
        Meaning meaning;
        Fallback fallback = Fallback::Nothing;
        double share = 0;
    };

    static Meaning::Evidence evidenceOf(const Entry& entry);

    std::vector<Entry> entries_;
    std::map<std::pair<RoleSource::Kind, QString>, Id> ids_;
    bool isSettled_ = false;
    bool isSideView_ = false;
};

} // namespace carom
