#pragma once

#include "analysis/order_survey.h"

#include <QWidget>

namespace terrace {

/// One layer's range of depths, within that of all layers.
class DepthBar : public QWidget {
    Q_OBJECT

public:
    DepthBar();

    /// `own` is nothing for a layer that shows nothing.
    void setDepths(std::optional<LayerDepths> own, LayerDepths all);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<LayerDepths> m_own;
    LayerDepths m_all;
};

} // namespace terrace
