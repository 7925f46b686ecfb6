#pragma once

#include "depth/depth_bar.h"
#include "forms/field_form.h"
#include "forms/survey_form.h"

namespace terrace {

/// Adds the rows for a layer's floor and its weight, which is the floor's while it has none of its own. The scene's
/// first floor also sets its storey height.
void addFloorFields(FieldForm& form, const Owners<Layer>& layer);

/// The floor, weight and range of depths of each sorted layer, from the top down.
class LayerWeights : public SurveyForm {
    Q_OBJECT

public:
    LayerWeights();

private:
    struct Entry {
        int layerId;
        QWidget* heading;
        QLabel* name;
        DepthBar* bar;
        FieldForm* form;
    };

    void refresh() override;
    void showDepths(const std::map<int, LayerDepths>& depths);
    void rebuild(const std::vector<int>& layerIds);

    QLabel* m_noneHint;
    std::vector<Entry> m_entries;
};

} // namespace terrace
