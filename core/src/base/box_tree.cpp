#include "base/box_tree.h"

namespace carom {

BoxTree::BoxTree(std::span<const Box> boxes) {
    std::vector<Node> leaves;
    for (int index = 0; index < std::ssize(boxes); ++index) {
        if (!boxes[index].isEmpty())
            leaves.push_back({boxes[index], 1, index});
    }
    if (!leaves.empty())
        build(leaves);
}

void BoxTree::build(std::span<Node> leaves) {
    if (leaves.size() == 1)
        return nodes_.push_back(leaves.front());
    Node parent{.size = 2 * static_cast<int>(leaves.size()) - 1};
    for (const Node& leaf : leaves)
        parent.box.include(leaf.box);
    nodes_.push_back(parent);
    const auto axis = parent.box.size().x >= parent.box.size().y ? &Vec2::x : &Vec2::y;
    const std::size_t half = leaves.size() / 2;
    std::ranges::nth_element(
        leaves, leaves.begin() + static_cast<std::ptrdiff_t>(half), {},
        [axis](const Node& leaf) { return std::pair(leaf.box.centre().*axis, leaf.index); });
    build(leaves.first(half));
    build(leaves.subspan(half));
}

} // namespace carom
