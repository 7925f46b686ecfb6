#include "draw/groups.h"

#include "draw/coverage.h"
#include "draw/gather.h"

namespace terrace {

std::vector<int> groupPath(const Scene& scene, int groupId)
{
    std::vector<int> path;
    for (const SortingGroup* group = scene.group(groupId); group && std::ranges::count(path, group->id) == 0;
         group = scene.group(group->parentId))
        path.insert(path.begin(), group->id);
    return path;
}

Groups::Groups(const Stage& stage)
{
    // A nested group takes the place of its first member, so a member's key is the places along its path.
    std::vector<std::pair<std::vector<int>, int>> keys;
    std::unordered_map<int, int> firstPlaces;
    for (const StagedLayer& staged : stage.layers()) {
        if (!staged.props || !staged.state.visible || staged.layer->role != LayerRole::Sorted)
            continue;
        for (const PropIndex::Entry* entry : staged.props->grouped()) {
            std::vector<int> path = groupPath(stage.scene(), entry->prop->groupId);
            if (path.empty() || !entry->prop->visible)
                continue;
            const Drawable own = drawableOf(stage, stage.place(staged, *entry));
            const auto [root, isFirst] = m_roots.try_emplace(path.front(), own);
            Drawable& whole = root->second;
            whole.solid = isFirst ? own.solid : united(whole.solid, own.solid);
            whole.foot = stage.projection().groundToPixel(whole.solid.ground);
            whole.picture = whole.picture.united(own.picture);
            whole.offset = stage.scene().group(path.front())->depthOffset;
            m_members[entry->prop->id] = {path.front(), 0};

            const int place = static_cast<int>(keys.size());
            for (int& step : path)
                step = firstPlaces.try_emplace(step, place).first->second;
            path.push_back(place);
            keys.emplace_back(std::move(path), entry->prop->id);
        }
    }
    std::ranges::sort(keys);
    for (std::size_t i = 0; i < keys.size(); ++i)
        m_members[keys[i].second].place = static_cast<int>(i);
}

int Groups::rootOf(int propId) const
{
    const auto member = m_members.find(propId);
    return member != m_members.end() ? member->second.rootId : 0;
}

const Drawable* Groups::drawable(int rootId) const
{
    const auto root = m_roots.find(rootId);
    return root != m_roots.end() ? &root->second : nullptr;
}

void Groups::merge(DrawList& list) const
{
    if (m_members.empty())
        return;
    std::vector<Sprite> sprites;
    std::vector<Drawable> drawables;
    std::vector<Sprite> grouped;
    const auto append = [&](Sprite sprite) {
        sprite.drawable = static_cast<int>(drawables.size()) - 1;
        sprites.push_back(sprite);
    };
    for (const std::span<const Sprite> run : spritesByDrawable(list)) {
        if (m_members.contains(run.front().thing.propId)) {
            grouped.push_back(run.front());
            grouped.back().parts = nullptr;
            continue;
        }
        drawables.push_back(list.drawables[run.front().drawable]);
        std::ranges::for_each(run, append);
    }

    std::ranges::sort(grouped, {}, [this](const Sprite& sprite) { return m_members.at(sprite.thing.propId).place; });
    int open = 0;
    for (const Sprite& sprite : grouped) {
        if (const int root = rootOf(sprite.thing.propId); root != open) {
            open = root;
            drawables.push_back(m_roots.at(root));
            drawables.back().picture = {};
        }
        drawables.back().picture = drawables.back().picture.united(sprite.rect());
        append(sprite);
    }
    std::ranges::copy(sprites, list.sprites.begin() + static_cast<std::ptrdiff_t>(list.sortedBegin));
    list.drawables = std::move(drawables);
}

} // namespace terrace
