#pragma once

#include "forms/panel.h"
#include "layers/layer_actions.h"
#include "layers/layer_tree.h"

namespace terrace {

/// The layers, top first. Its actions are the Layer menu.
class LayersPanel : public Panel {
    Q_OBJECT

public:
    explicit LayersPanel(QWidget* parent = nullptr);

    ActionRows actions() override;

private:
    void refresh() override;
    void follow(Document& document) override;
    void useCell(int layerId, LayerTree::Column column);
    /// In the Inspector.
    void editWeight(int layerId);
    ActionRows roleChoices(int layerId);

    LayerActions m_actions;
    LayerTree* m_tree;
    QLabel* m_noneHint;
};

} // namespace terrace
