#pragma once

#include <carom/level.h>

#include <map>

namespace carom {

/// The layer names that things mention. They can be settled only when the whole file has been read, as its
/// keys come in any order.
class LayerMentions {
public:
    /// Stands in a thing's `layer` until `resolve`. Never 0, which is a wall that names no layer.
    std::uint32_t numberOf(std::string_view name);
    /// Gives each thing its layer's index. A level that lists no layers gets those that its things mention;
    /// in one that does, any other name is taken for a slip.
    std::optional<Error> resolve(Level& level) const;

private:
    std::map<std::string, std::uint32_t, std::less<>> numbers_;
    std::vector<std::string_view> names_; ///< By number, from 1.
};

} // namespace carom
