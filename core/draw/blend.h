#pragma once

#include "art/picture.h"
#include "model/blend_mode.h"

namespace terrace {

/// `top` mixed into `bottom`. Where nothing lies behind it, every mode shows `top` as it is.
Pixel blended(BlendMode mode, Pixel top, Pixel bottom, std::uint32_t opacity = 255);

} // namespace terrace
