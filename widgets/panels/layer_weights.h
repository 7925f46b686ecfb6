#pragma once

#include "forms/field_form.h"

namespace terrace {

/// Makes a form show the weight of a layer's floor while the layer has none of its own.
void showFloorWeight(FieldForm& form, const Owners<Layer>& layer);

/// The floor and weight of each sorted layer, from the top down.
class LayerWeights : public Form {
    Q_OBJECT

public:
    LayerWeights();

private:
    struct Entry {
        int layerId;
        QLabel* name;
        FieldForm* form;
    };

    void refresh() override;
    bool dependsOn(const SceneDiff& changed) const override { return changed.layers; }
    void rebuild(const std::vector<int>& layerIds);

    QLabel* m_noneHint;
    std::vector<Entry> m_entries;
};

} // namespace terrace
