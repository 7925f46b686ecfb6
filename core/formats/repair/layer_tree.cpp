#include "formats/repair/repair.h"
#include "formats/syntax/fault.h"
#include "model/limits.h"

#include <set>

namespace terrace::files {
namespace {

void appendBranch(std::map<int, std::vector<Layer>>& byParent, int parentId, int depth, std::vector<Layer>& layers)
{
    auto children = byParent.extract(parentId);
    if (!children)
        return;
    if (depth > limits::nesting)
        failTooDeep({});
    for (Layer& layer : children.mapped())
        appendBranch(byParent, layers.emplace_back(std::move(layer)).id, depth + 1, layers);
}

} // namespace

std::vector<QString> repairLayerTree(Scene& scene)
{
    std::set<int> groupIds{0};
    for (const Layer& layer : scene.layers) {
        if (layer.kind == LayerKind::Group)
            groupIds.insert(layer.id);
    }
    std::vector<QString> warnings;
    std::map<int, std::vector<Layer>> byParent;
    for (Layer& layer : scene.layers) {
        if (!groupIds.contains(layer.parentId)) {
            warnings.push_back(
                QCoreApplication::translate("Files", "the group of the layer \"%1\" is gone, so it is now in none")
                    .arg(excerpt(layer.name)));
            layer.parentId = 0;
        }
        byParent[layer.parentId].push_back(std::move(layer));
    }
    scene.layers.clear();
    appendBranch(byParent, 0, 0, scene.layers);
    if (!byParent.empty()) {
        fail({},
             QCoreApplication::translate("Files", "layer %1 doesn't follow its group")
                 .arg(byParent.begin()->second.front().id));
    }
    return warnings;
}

} // namespace terrace::files
