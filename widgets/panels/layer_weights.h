#pragma once

#include "forms/field_form.h"
#include "panels/depth_bar.h"
#include "panels/survey_form.h"

namespace terrace {

/// Makes a form show the weight of a layer's floor while the layer has none of its own.
void showFloorWeight(FieldForm& form, const Owners<Layer>& layer);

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
