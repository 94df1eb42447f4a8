// The part of Search that picks the next choice.

#include "checks/platformer/search/search.h"

namespace carom::platformer {
namespace {

/// Seconds of running that a tier, and a gain, are worth in the first queue.
constexpr double tierSeconds = 0.4;
constexpr double gainSeconds = 30;
/// The tiers that a gain is worth in the second.
constexpr double gainTiers = 2;
/// The work without coming nearer after which the second queue gets half of it.
constexpr std::uint64_t patience = 1500;
/// The work without a new place after which a jump is taken that is narrow, and one that is tight.
constexpr std::uint64_t patienceForWide = 60'000;
constexpr std::uint64_t patienceForFair = 150'000;

} // namespace

Search::Search(Trial& trial, Ledger& ledger, const TrialState& start, Options options)
    : trial_(trial), ledger_(ledger), options_(options) {
    const double radius = std::max(boxShapeOf(trial.player()).radius, tolerance::storage);
    cell_ = options.stride * std::clamp(trial.player().speed * stepSeconds, radius / 8, radius / 2);
    addStart(start);
}

void Search::addStart(const TrialState& start) {
    SearchNode node{.state = start,
                    .kind = start.isFooted() ? SearchNode::Kind::Landing : SearchNode::Kind::Fresh};
    if (const std::uint64_t key = keyOf(node); !seen_.find(key)) {
        seen_.set(key, true);
        nodes_.push_back(std::move(node));
    }
}

std::optional<NodeIndex> Search::run(Aim& aim, std::uint64_t work) {
    const std::uint64_t end = trial_.work() + work;
    aim_ = &aim;
    found_.reset();
    bestRank_ = Box::infinity;
    progressAt_ = noveltyAt_ = trial_.work();
    std::vector<Entry> branching;
    for (; !queues_[0].empty(); queues_[0].pop()) {
        if (queues_[0].top().choice.branches)
            branching.push_back(queues_[0].top());
    }
    queues_ = {};
    for (NodeIndex index = 0; index < nodes_.size(); ++index) {
        SearchNode& node = nodes_[index];
        node.target = node.kind == SearchNode::Kind::Flying ? nodes_[node.parent].target : aim.targetOf(node);
        enqueueNext(index);
    }
    std::ranges::for_each(branching, [this](const Entry& entry) { enqueue(entry); });

    std::array<std::uint64_t, 2> spent{};
    while (!found_ && trial_.work() < end) {
        if (trial_.work() - progressAt_ < patience)
            spent = {};
        const int queue = spent[1] < spent[0] ? 1 : 0;
        const std::optional<Entry> entry = dequeue(queue);
        const std::uint64_t before = trial_.work();
        if (entry)
            roll(entry->node, entry->choice);
        isSpent_ = !entry && reserve_.empty();
        if (isSpent_)
            break;
        if (!found_ && !reserve_.empty())
            drawOnReserve(!entry);
        spent.at(queue) += trial_.work() - before;
        if (entry && !aim.goesOn(nodes_[entry->node], trial_.work() - before))
            break;
    }
    return found_;
}

double Search::rankOf(const Entry& entry, int queue) const {
    const SearchNode& node = nodes_[entry.node];
    const double gains = aim_->greed() * node.standing.gains;
    const double seconds = (distance(node.state.position, node.target.place) + node.target.beyond) /
                           std::max(trial_.player().speed, cell_);
    return queue == 0 ? seconds + tierSeconds * entry.choice.tier - gainSeconds * gains
                      : entry.choice.tier - gainTiers * gains + seconds / (seconds + 10);
}

void Search::enqueue(Entry entry) {
    for (const int queue : {0, 1}) {
        entry.rank = rankOf(entry, queue);
        queues_.at(queue).push(entry);
    }
}

void Search::enqueueNext(NodeIndex index) {
    SearchNode& node = nodes_[index];
    if (node.tried == 0)
        node.towards = dot(node.target.place - node.state.position, trial_.frame().across) < 0 ? -1 : 1;
    if (const Choices choices = choicesOf(node); node.tried < choices.size())
        enqueue({0, index, node.tried, choices[node.tried]});
}

std::optional<Search::Entry> Search::dequeue(int queue) {
    std::priority_queue<Entry>& entries = queues_.at(queue);
    while (!entries.empty()) {
        Entry entry = entries.top();
        entries.pop();
        SearchNode& node = nodes_[entry.node];
        const std::uint64_t key = mixed(std::uint64_t{entry.node} << 8, entry.choice.control.code());
        if (entry.choice.branches ? seen_.find(key) : entry.number != node.tried)
            continue;
        node.target = aim_->targetOf(node);
        if (const double rank = rankOf(entry, queue); rank > entry.rank) {
            entry.rank = rank;
            entries.push(entry);
            continue;
        }
        if (entry.choice.branches) {
            seen_.set(key, true);
        } else {
            ++node.tried;
            enqueueNext(entry.node);
        }
        entry.choice.branches = entry.choice.branches || node.kind == SearchNode::Kind::Flying;
        return entry;
    }
    return std::nullopt;
}

void Search::drawOnReserve(bool isLastResort) {
    const std::uint64_t idle = trial_.work() - noveltyAt_;
    if (!isLastResort && idle < patienceForWide)
        return;
    const auto widest = std::ranges::max_element(reserve_, {}, &Reserve::window);
    if (!isLastResort && widest->window < options_.leastWindow && idle < patienceForFair)
        return;
    Reserve taken = std::move(*widest);
    reserve_.erase(widest);
    if (const std::uint64_t key = keyOf(taken.node); taken.meetsAim || !seen_.find(key)) {
        hasDrawnOnReserve_ = true;
        const NodeIndex index = add(std::move(taken.node), key);
        found_ = taken.meetsAim ? index : found_;
    }
}

Controls Search::keysTo(NodeIndex node, NodeIndex from) const {
    Controls keys;
    for (; node != from; node = nodes_[node].parent)
        keys.insert(keys.end(), std::make_reverse_iterator(keys_.begin() + nodes_[node].endOfKeys),
                    std::make_reverse_iterator(keys_.begin() + nodes_[node].firstKeys));
    std::ranges::reverse(keys);
    return keys;
}

} // namespace carom::platformer
