#pragma once

#include <algorithm>
#include <climits>
#include <span>
#include <type_traits>
#include <vector>

#include "engine/core/face.hpp"
#include "engine/core/rect.hpp"

// The one flood: for hunters, sound, the checker, the bot and the editor.
namespace castellan {

inline constexpr int kUnreached = INT_MAX;
inline constexpr int kNone = -1;

/// Dijkstra's search over numbered nodes. Edges are directed. While they all cost the same, it is a plain
/// breadth-first search. Using it again costs only what it reached, and allocates nothing.
class Flood {
public:
    explicit Flood(int nodeCount = 0) { reset(nodeCount); }

    void reset(int nodeCount) {
        for (const int node : reached_) arrivals_[node] = {};
        reached_.clear();
        arrivals_.resize(nodeCount);
        reached_.reserve(nodeCount);
        queue_.reserve(nodeCount);
    }

    /// During spread(), an edge from the node being visited. At any other time, a source.
    void offer(int node, int edgeCost = 0) {
        const Pending offered{visiting_.cost + edgeCost, node};
        if (offered.cost >= arrivals_[node].cost) return;
        if (arrivals_[node].cost == kUnreached) reached_.push_back(node);
        arrivals_[node] = {offered.cost, visiting_.node};
        if (next_ == queue_.size() || queue_.back().cost <= offered.cost) return queue_.push_back(offered);
        outOfTurn_.push_back(offered);
        std::push_heap(outOfTurn_.begin(), outOfTurn_.end(), isLater);
    }

    /// Visits each node once, cheapest first. `visit(node)` offers that node's edges.
    template <class Visit>
    void spread(Visit visit) {
        while (next_ < queue_.size() || !outOfTurn_.empty()) {
            if (outOfTurn_.empty() || (next_ < queue_.size() && !isLater(queue_[next_], outOfTurn_.front()))) {
                visiting_ = queue_[next_++];
            } else {
                std::pop_heap(outOfTurn_.begin(), outOfTurn_.end(), isLater);
                visiting_ = outOfTurn_.back();
                outOfTurn_.pop_back();
            }
            if (visiting_.cost == arrivals_[visiting_.node].cost) visit(visiting_.node);
        }
        queue_.clear();
        next_ = 0;
        visiting_ = {};
    }

    int costTo(int node) const { return arrivals_[node].cost; }
    bool reaches(int node) const { return costTo(node) != kUnreached; }
    /// The node before it on a cheapest path; kNone for a source.
    int cameFrom(int node) const { return arrivals_[node].from; }
    /// In the order in which they were first offered.
    std::span<const int> reached() const { return reached_; }

private:
    struct Arrival {
        int cost = kUnreached;
        int from = kNone;
    };
    struct Pending {
        int cost = 0;
        int node = kNone;
    };

    static bool isLater(Pending a, Pending b) { return a.cost != b.cost ? a.cost > b.cost : a.node > b.node; }

    std::vector<Arrival> arrivals_;
    std::vector<int> reached_;
    std::vector<Pending> queue_;      ///< In order of cost.
    std::vector<Pending> outOfTurn_;  ///< A heap of those that would have broken that order.
    std::size_t next_ = 0;
    Pending visiting_;
};

/// A Flood over the cells of a rectangle, each joined to its four neighbours.
class DistanceField {
public:
    explicit DistanceField(Rect area = {}) { reset(area); }

    void reset(Rect area) {
        area_ = area;
        flood_.reset(area.width * area.height);
    }
    void addSource(Cell cell, int cost = 0) { flood_.offer(nodeOf(cell), cost); }

    /// `step(from, to)` is either whether that step can be made, at a cost of 1, or its cost, kUnreached for never.
    template <class Step>
    void spread(Step step, int mostCost = kUnreached) {
        spread(step, mostCost, [](Cell /*from*/) {});
    }

    /// `leap(from)` may add edges to cells that are no neighbours, by calling addSource with their cost.
    template <class Step, class Leap>
    void spread(Step step, int mostCost, Leap leap) {
        flood_.spread([&](int node) {
            const int cost = flood_.costTo(node);
            const Cell from = cellOf(node);
            if (cost < mostCost) leap(from);
            for (const Face face : kFaces) {
                const Cell to = from + stepOf(face);
                if (cost >= mostCost || !area_.contains(to) || flood_.costTo(nodeOf(to)) <= cost) continue;
                const auto edge = step(from, to);
                if constexpr (std::is_same_v<decltype(edge), const bool>) {
                    if (edge) flood_.offer(nodeOf(to), 1);
                } else if (edge != kUnreached) {
                    flood_.offer(nodeOf(to), edge);
                }
            }
        });
    }

    /// Starts afresh from one source.
    template <class Step>
    void flood(Rect area, Cell source, Step step, int mostCost = kUnreached) {
        reset(area);
        addSource(source);
        spread(step, mostCost);
    }

    int costTo(Cell cell) const { return area_.contains(cell) ? flood_.costTo(nodeOf(cell)) : kUnreached; }
    bool reaches(Cell cell) const { return costTo(cell) != kUnreached; }
    /// The cell before it on a cheapest path; itself for a source.
    Cell cameFrom(Cell cell) const {
        const int from = flood_.cameFrom(nodeOf(cell));
        return from == kNone ? cell : cellOf(from);
    }
    int reachedCount() const { return static_cast<int>(flood_.reached().size()); }
    /// In the order in which they were first met, which puts each after the cell that it was first met from.
    Cell reached(int index) const { return cellOf(flood_.reached()[index]); }

private:
    int nodeOf(Cell cell) const { return (cell.y - area_.y) * area_.width + cell.x - area_.x; }
    Cell cellOf(int node) const { return {area_.x + node % area_.width, area_.y + node / area_.width}; }

    Rect area_;
    Flood flood_;
};

}  // namespace castellan
