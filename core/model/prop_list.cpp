#include "model/prop_list.h"

namespace terrace {
namespace {

constexpr std::size_t propsInBlock = 64;

} // namespace

std::size_t PropList::size() const
{
    std::size_t count = 0;
    for (const Shared<Block>& block : *m_blocks)
        count += block->props.size();
    return count;
}

std::optional<PropList::Place> PropList::placeOf(int id) const
{
    for (std::size_t b = 0; b < m_blocks->size(); ++b) {
        const Block& block = *(*m_blocks)[b];
        if (id < block.lowestId || id > block.highestId)
            continue;
        if (const auto prop = std::ranges::find(block.props, id, &Prop::id); prop != block.props.end())
            return Place{b, static_cast<std::size_t>(prop - block.props.begin())};
    }
    return std::nullopt;
}

const Prop* PropList::find(int id) const
{
    const auto place = placeOf(id);
    return place ? &(*m_blocks)[place->block]->props[place->index] : nullptr;
}

Prop* PropList::edit(int id)
{
    const auto place = placeOf(id);
    return place ? &m_blocks.edit()[place->block].edit().props[place->index] : nullptr;
}

void PropList::append(Prop prop)
{
    std::vector<Shared<Block>>& blocks = m_blocks.edit();
    if (blocks.empty() || blocks.back()->props.size() >= propsInBlock)
        blocks.emplace_back(Block{{}, prop.id, prop.id});
    Block& block = blocks.back().edit();
    block.lowestId = std::min(block.lowestId, prop.id);
    block.highestId = std::max(block.highestId, prop.id);
    block.props.push_back(std::move(prop));
}

bool PropList::remove(int id)
{
    const auto place = placeOf(id);
    if (!place)
        return false;
    std::vector<Shared<Block>>& blocks = m_blocks.edit();
    std::vector<Prop>& props = blocks[place->block].edit().props;
    props.erase(props.begin() + static_cast<std::ptrdiff_t>(place->index));
    if (props.empty())
        blocks.erase(blocks.begin() + static_cast<std::ptrdiff_t>(place->block));
    return true;
}

void PropList::editAll(const std::function<void(Prop&)>& change)
{
    for (Shared<Block>& block : m_blocks.edit()) {
        for (Prop& prop : block.edit().props)
            change(prop);
    }
}

void PropList::editWhere(const std::function<bool(const Prop&)>& wants, const std::function<void(Prop&)>& change)
{
    for (std::size_t b = 0; b < m_blocks->size(); ++b) {
        for (std::size_t i = 0; i < (*m_blocks)[b]->props.size(); ++i) {
            if (wants((*m_blocks)[b]->props[i]))
                change(m_blocks.edit()[b].edit().props[i]);
        }
    }
}

std::vector<Prop> PropList::toVector() const
{
    std::vector<Prop> props;
    forEach([&](const Prop& prop) { props.push_back(prop); });
    return props;
}

bool PropList::operator==(const PropList& other) const
{
    if (sharesWith(other))
        return true;
    const auto pointers = [](const PropList& list) {
        std::vector<const Prop*> props;
        list.forEach([&](const Prop& prop) { props.push_back(&prop); });
        return props;
    };
    return std::ranges::equal(pointers(*this), pointers(other),
                              [](const Prop* a, const Prop* b) { return a == b || *a == *b; });
}

} // namespace terrace
