#include "depth/motion_sorter.h"

#include <functional>

namespace terrace {
namespace {

/// The spatial grid has buckets of 64 pixels, and wraps round like a torus.
constexpr int motionBucketShift = 6;
constexpr int motionGridSide = 256;

Rect motionBucketsOf(const Rect& picture)
{
    const int left = picture.left >> motionBucketShift;
    const int top = picture.top >> motionBucketShift;
    return {left, top, std::min(((picture.right - 1) >> motionBucketShift) + 1, left + motionGridSide),
            std::min(((picture.bottom - 1) >> motionBucketShift) + 1, top + motionGridSide)};
}

template <typename Visit>
void forEachMotionBucket(const Rect& block, Visit&& visit)
{
    for (int y = block.top; y < block.bottom; ++y) {
        for (int x = block.left; x < block.right; ++x)
            visit((y & (motionGridSide - 1)) * motionGridSide + (x & (motionGridSide - 1)));
    }
}

} // namespace

MotionSorter::MotionSorter(const MotionSettings& settings, OrderSpan limits)
    : m_settings(settings)
    , m_limits(limits)
{
    m_settings.minimumGap = std::max(settings.minimumGap, 1);
    m_settings.deadZone = std::max(0.0, settings.deadZone);
}

MotionSorter::Id MotionSorter::add(Kind kind, double depth, const Rect& picture)
{
    if (m_unusedIds.empty()) {
        m_unusedIds.push_back(static_cast<Id>(m_things.size()));
        m_things.emplace_back();
        m_buckets.emplace_back();
    }
    const Id id = m_unusedIds.back();
    m_unusedIds.pop_back();
    m_things[id] = {.depth = std::isnan(depth) ? 0 : depth, .dynamic = kind == Kind::Dynamic};
    m_buckets[id] = motionBucketsOf(picture);
    m_byDepth.push_back({0, id});
    m_outOfDate = true;
    return id;
}

void MotionSorter::remove(Id id)
{
    if (m_things[id].dirty)
        std::erase(m_dirty, id);
    m_things[id] = {.state = State::Removed};
    m_outOfDate = true;
}

void MotionSorter::move(Id id, double depth, const Rect& picture)
{
    if (std::isnan(depth))
        return;
    Tracked& thing = m_things[id];
    thing.depth = depth;
    const Rect buckets = motionBucketsOf(picture);
    m_outOfDate = m_outOfDate || (isCrowded() && buckets != m_buckets[id]);
    m_buckets[id] = buckets;
    if (thing.dynamic && !thing.dirty && thing.state == State::Settled
        && std::abs(depth - thing.sortedDepth) > m_settings.threshold) {
        thing.dirty = true;
        m_dirty.push_back(id);
    }
}

void MotionSorter::refreshAll()
{
    for (Tracked& thing : m_things) {
        thing.dirty = false;
        if (thing.state != State::Removed)
            thing.state = State::Fresh;
    }
    m_dirty.clear();
    m_outOfDate = true;
}

std::span<const MotionSorter::Id> MotionSorter::settle()
{
    m_changed.clear();
    if (!m_outOfDate && m_dirty.empty())
        return m_changed;
    m_outOfDate = false;
    for (auto* list : {&m_dirty, &m_changed, &m_sequence})
        list->reserve(m_things.capacity());
    m_still.reserve(m_things.capacity());
    m_moving.reserve(m_things.capacity());
    m_candidates.reserve(m_things.capacity());

    takeDirty();
    sortByDepth();
    arrange();
    if (isCrowded())
        numberAmongNeighbours();
    else
        numberUniquely();
    return m_changed;
}

void MotionSorter::takeDirty()
{
    const int count = m_settings.budget > 0 ? std::min(m_settings.budget, dirtyCount()) : dirtyCount();
    for (const Id id : std::span(m_dirty).first(count)) {
        m_things[id].dirty = false;
        m_things[id].state = State::Moved;
    }
    m_dirty.erase(m_dirty.begin(), m_dirty.begin() + count);
}

/// Only what moved is sorted; it is then merged with the rest, so it can't slip past a static neighbour.
void MotionSorter::sortByDepth()
{
    m_still.clear();
    m_moving.clear();
    for (const Entry& entry : m_byDepth) {
        Tracked& thing = m_things[entry.id];
        if (thing.state == State::Settled) {
            m_still.push_back(entry);
        } else if (thing.state == State::Removed) {
            m_unusedIds.push_back(entry.id);
        } else {
            thing.sortedDepth = thing.depth;
            m_moving.push_back({thing.depth, entry.id});
        }
    }
    std::sort(m_moving.begin(), m_moving.end());
    m_byDepth.resize(m_still.size() + m_moving.size());
    std::merge(m_still.begin(), m_still.end(), m_moving.begin(), m_moving.end(), m_byDepth.begin());
}

/// Hysteresis. Of the things within the dead zone of the farthest that is left, the one that came first in the last
/// frame comes next. So nothing is ever wrong by more than the dead zone, and an order that is right within it stays.
/// A fresh thing has no past: it waits for all that is behind it, and holds back all that is in front.
void MotionSorter::arrange()
{
    const int count = static_cast<int>(m_byDepth.size());
    const auto thingAt = [this](int index) -> Tracked& { return m_things[m_byDepth[index].id]; };
    constexpr int waiting = -1;
    m_sequence.clear();
    int farthest = 0;
    int next = 0;
    while (farthest < count) {
        const double reach = m_byDepth[farthest].depth + m_settings.deadZone;
        for (; next < count && m_byDepth[next].depth <= reach && thingAt(next).state != State::Fresh; ++next) {
            m_candidates.emplace_back(thingAt(next).place, next);
            std::ranges::push_heap(m_candidates, std::greater());
            thingAt(next).place = waiting;
        }
        int chosen = next;
        if (m_candidates.empty()) {
            ++next;
        } else {
            std::ranges::pop_heap(m_candidates, std::greater());
            chosen = m_candidates.back().second;
            m_candidates.pop_back();
        }
        thingAt(chosen).place = static_cast<int>(m_sequence.size());
        m_sequence.push_back(m_byDepth[chosen].id);
        while (farthest < next && thingAt(farthest).place != waiting)
            ++farthest;
    }
}

/// Each thing keeps its order if it can. The others share the room up to the next thing that didn't move, and push
/// that on only when there is too little.
void MotionSorter::numberUniquely()
{
    const std::int64_t count = std::ssize(m_sequence);
    const std::int64_t gap =
        std::min<std::int64_t>(m_settings.minimumGap, (m_limits.size() - 1) / std::max<std::int64_t>(count - 1, 1));
    std::int64_t previous = m_limits.low - gap;
    std::int64_t anchor = 0;
    for (std::int64_t i = 0; i < count; ++i) {
        while (anchor < count && (anchor < i || m_things[m_sequence[anchor]].state != State::Settled))
            ++anchor;
        const std::int64_t ceiling = anchor < count ? orderOf(m_sequence[anchor]) : m_limits.high + gap;
        const Tracked& thing = m_things[m_sequence[i]];
        std::int64_t order = thing.order;
        if (thing.state == State::Fresh
            || (thing.state == State::Moved && (order < previous + gap || order > ceiling - gap * (anchor - i))))
            order = previous + (ceiling - previous) / (anchor - i + 1);
        previous = std::clamp(order, previous + gap, m_limits.high - gap * (count - 1 - i));
        give(m_sequence[i], previous);
    }
}

/// A thing's level is one more than that of any thing behind it that shares a bucket.
void MotionSorter::numberAmongNeighbours()
{
    m_bucketLevels.assign(std::size_t{motionGridSide} * motionGridSide, 0);
    m_levels.resize(m_things.size());
    int highest = 1;
    for (const Id id : m_sequence) {
        int level = 0;
        forEachMotionBucket(m_buckets[id], [&](int bucket) { level = std::max(level, m_bucketLevels[bucket]); });
        forEachMotionBucket(m_buckets[id], [&](int bucket) { m_bucketLevels[bucket] = level + 1; });
        m_levels[id] = level;
        highest = std::max(highest, level);
    }
    const std::int64_t room = m_limits.size() - 1;
    const std::int64_t gap = std::min<std::int64_t>(m_settings.minimumGap, room / highest);
    for (const Id id : m_sequence)
        give(id, m_limits.low + (gap > 0 ? m_levels[id] * gap : m_levels[id] * room / highest));
}

void MotionSorter::give(Id id, std::int64_t order)
{
    Tracked& thing = m_things[id];
    if (thing.state == State::Fresh || thing.order != order)
        m_changed.push_back(id);
    thing.order = static_cast<int>(order);
    thing.state = State::Settled;
}

} // namespace terrace
