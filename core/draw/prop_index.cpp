#include "draw/prop_index.h"

#include "draw/shapes.h"

namespace terrace {
namespace {

constexpr std::size_t mostFreshBlocks = 48;

PropIndex::Entry measured(const Prop& prop, const Grid& grid, const Looks& looks)
{
    PropIndex::Entry entry{&prop, grid.planeToPixel(prop.position)};
    if (prop.tile) {
        entry.figure = looks.ofProp(prop);
        const Affine drawn = Affine::shift(entry.anchor - Vec2(0, prop.elevation)) * entry.figure.placement;
        entry.bounds = drawn.map(entry.figure.source->rect());
    } else {
        entry.bounds = boundsOf(shapeOutline(prop, grid)).grown(1);
    }
    return entry;
}

} // namespace

PropIndex::PropIndex(const PropList& props, const Grid& grid, const Looks& looks, const PropIndex* previous)
    : m_props(props)
    , m_base(previous ? previous->m_base : std::make_shared<const Base>())
    , m_placeOfSlot(m_base->blocks.size(), -1)
{
    const auto measure = [&](const Shared<PropList::Block>& source) {
        for (std::size_t i = 0; previous && i < previous->m_fresh.size(); ++i) {
            if (const auto& known = previous->m_blocks[previous->m_fresh[i]]; known->props.sharesWith(source))
                return known;
        }
        auto block = std::make_shared<Block>(Block{source, {}});
        block->entries.reserve(source->props.size());
        for (const Prop& prop : source->props) {
            block->entries.push_back(measured(prop, grid, looks));
            block->hasShapes = block->hasShapes || !prop.tile;
            block->hasSprites = block->hasSprites || prop.tile;
            block->hasGroups = block->hasGroups || prop.groupId != 0;
        }
        return std::shared_ptr<const Block>(std::move(block));
    };

    for (const Shared<PropList::Block>& source : props.blocks()) {
        const int place = static_cast<int>(m_blocks.size());
        if (const auto slot = m_base->slotOfBlock.find(&*source); slot != m_base->slotOfBlock.end()) {
            m_placeOfSlot[slot->second] = place;
            m_blocks.push_back(m_base->blocks[slot->second]);
        } else {
            m_fresh.push_back(place);
            m_blocks.push_back(measure(source));
        }
    }
    if (!previous || m_fresh.size() > mostFreshBlocks)
        rebase();
}

void PropIndex::rebase()
{
    auto base = std::make_shared<Base>();
    base->blocks = m_blocks;
    m_placeOfSlot.clear();
    m_fresh.clear();
    std::vector<Rect> rects;
    for (int slot = 0; slot < std::ssize(m_blocks); ++slot) {
        m_placeOfSlot.push_back(slot);
        base->slotOfBlock[&*m_blocks[slot]->props] = slot;
        for (int i = 0; i < std::ssize(m_blocks[slot]->entries); ++i) {
            base->owners.emplace_back(slot, i);
            rects.push_back(m_blocks[slot]->entries[i].bounds);
        }
    }
    base->index = RectIndex(std::move(rects));
    m_base = std::move(base);
}

std::vector<PropIndex::Hit> PropIndex::find(const Rect& area) const
{
    std::vector<Hit> hits;
    const auto add = [&](int place, int i) {
        hits.push_back({&m_blocks[place]->entries[i], std::int64_t{place} << 16 | i});
    };
    m_base->index.forEachIn(area, [&](int rect) {
        if (const auto [slot, i] = m_base->owners[rect]; m_placeOfSlot[slot] >= 0)
            add(m_placeOfSlot[slot], i);
    });
    for (const int place : m_fresh) {
        for (int i = 0; i < std::ssize(m_blocks[place]->entries); ++i) {
            if (m_blocks[place]->entries[i].bounds.intersects(area))
                add(place, i);
        }
    }
    std::ranges::sort(hits, {}, &Hit::place);
    return hits;
}

const PropIndex::Entry* PropIndex::find(int propId) const
{
    for (const auto& block : m_blocks) {
        if (propId < block->props->lowestId || propId > block->props->highestId)
            continue;
        for (const Entry& entry : block->entries) {
            if (entry.prop->id == propId)
                return &entry;
        }
    }
    return nullptr;
}

std::vector<const PropIndex::Entry*> PropIndex::grouped() const
{
    std::vector<const Entry*> entries;
    for (const auto& block : m_blocks) {
        for (std::size_t i = 0; block->hasGroups && i < block->entries.size(); ++i) {
            if (const Entry& entry = block->entries[i]; entry.prop->groupId != 0 && entry.prop->tile)
                entries.push_back(&entry);
        }
    }
    return entries;
}

bool PropIndex::hasSprites() const
{
    return std::ranges::any_of(m_blocks, [](const auto& block) { return block->hasSprites; });
}

bool PropIndex::hasShapes() const
{
    return std::ranges::any_of(m_blocks, [](const auto& block) { return block->hasShapes; });
}

} // namespace terrace
