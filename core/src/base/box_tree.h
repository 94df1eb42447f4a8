#pragma once

#include <carom/geometry.h>

namespace carom {

/// Finds which of some fixed boxes overlap an area.
class BoxTree {
public:
    BoxTree() = default;
    explicit BoxTree(std::span<const Box> boxes);

    /// Calls `visit(index)` for each, in an order that depends only on the boxes.
    template <typename Visit>
    void forEachOver(const Box& area, Visit visit) const {
        for (std::size_t place = 0; place < nodes_.size();) {
            const Node& node = nodes_[place];
            if (!node.box.overlaps(area)) {
                place += node.size;
                continue;
            }
            if (node.size == 1)
                visit(node.index);
            ++place;
        }
    }

private:
    /// Its children follow it in the list.
    struct Node {
        Box box;
        int size = 1; ///< Itself and all that is under it.
        int index = 0;
    };

    void build(std::span<Node> leaves);

    std::vector<Node> nodes_;
};

} // namespace carom
