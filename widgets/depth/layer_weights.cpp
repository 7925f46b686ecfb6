#include "depth/layer_weights.h"

#include "edit/storeys.h"
#include "model/fields.h"

#include <QLabel>
#include <QVBoxLayout>

namespace terrace {

void addFloorFields(FieldForm& form, const Owners<Layer>& layer)
{
    BoundField floor = bindField(*findField(layerFields(), "floor"), layer);
    floor.write = [&form, write = floor.write](Scene& scene, const Selection& selection, const FieldValue& value) {
        if (value != FieldValue(0.0))
            prepareFirstFloor(scene, Stage(scene, form.document()->art(), form.document()->stage().get()));
        write(scene, selection, value);
    };
    form.addField(floor);
    form.addField(bindField(*findField(layerFields(), "weight"), layer));
    form.setAutomatic("weight", [layer](const Document& document) {
        return layer.find(document.scene(), document.selection()).front()->floor * document.scene().depth.floorWeight;
    });
}

LayerWeights::LayerWeights()
    : SurveyForm([this](const Stage& stage, Progress& /*progress*/) -> Findings {
        return [this, depths = depthsByLayer(stage)] { showDepths(depths); };
    })
    , m_noneHint(makeNote(tr("No layer is sorted yet. Give one the role “Sorted” in the Layers panel.")))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_noneHint);
}

void LayerWeights::refresh()
{
    const Scene& scene = document()->scene();
    std::vector<int> layerIds;
    for (const Layer& layer : scene.layers) {
        if (layer.role == LayerRole::Sorted && layer.kind != LayerKind::Group)
            layerIds.insert(layerIds.begin(), layer.id);
    }
    if (!std::ranges::equal(layerIds, m_entries, {}, {}, &Entry::layerId))
        rebuild(layerIds);
    for (const Entry& entry : m_entries)
        entry.name->setText(QString::fromStdString(scene.layer(entry.layerId)->name));
    m_noneHint->setVisible(m_entries.empty());
    SurveyForm::refresh();
}

void LayerWeights::showDepths(const std::map<int, LayerDepths>& depths)
{
    LayerDepths all = depths.empty() ? LayerDepths() : depths.begin()->second;
    for (const auto& [layerId, own] : depths)
        all = {std::min(all.low, own.low), std::max(all.high, own.high)};
    for (const Entry& entry : m_entries)
        entry.bar->setDepths(depths.contains(entry.layerId) ? std::optional(depths.at(entry.layerId)) : std::nullopt,
                             all);
}

void LayerWeights::rebuild(const std::vector<int>& layerIds)
{
    for (const Entry& entry : std::exchange(m_entries, {})) {
        entry.form->setDocument(nullptr);
        delete entry.heading;
        delete entry.form;
    }
    for (const int layerId : layerIds) {
        const Entry entry{layerId, new QWidget, makeNote(), new DepthBar, new FieldForm};
        addFloorFields(*entry.form, theLayerWithId(layerId));
        entry.name->setForegroundRole(QPalette::WindowText);
        for (QLabel* label : entry.form->findChildren<QLabel*>())
            label->setIndent(12);
        auto* line = new QHBoxLayout(entry.heading);
        line->setContentsMargins({});
        line->addWidget(entry.name, 2);
        line->addWidget(entry.bar, 3);
        layout()->addWidget(entry.heading);
        layout()->addWidget(entry.form);
        entry.form->setDocument(document());
        entry.form->show();
        m_entries.push_back(entry);
    }
}

} // namespace terrace
