#pragma once

#include "draw/draw_list.h"

namespace terrace {

/// What an engine spends on the whole scene. Under `DepthBuffer` the sorted sprites are grouped by texture.
int countDrawCalls(const Stage& stage, Order order);

struct LayerDepths {
    double low = 0;
    double high = 0;
};

/// The depths by the formula of what each sorted layer shows, by layer id. Empty and hidden layers are left out.
std::map<int, LayerDepths> depthsByLayer(const Stage& stage);

} // namespace terrace
