#pragma once

#include "model/field.h"
#include "model/scene.h"

namespace terrace {

enum class TextAlign { Left, Centre, Right, Justify };
enum class TextVerticalAlign { Top, Centre, Bottom };

/// How a text shape looks. The defaults are Tiled's.
struct TextStyle {
    int size = 16; ///< Pixels.
    Colour colour{0xFF000000};
    TextAlign align = TextAlign::Left;
    TextVerticalAlign verticalAlign = TextVerticalAlign::Top;
    bool wraps = false;
    bool bold = false;
    bool italic = false;
    std::string family = "sans-serif";

    bool operator==(const TextStyle&) const = default;
};

/// Their keys are the attributes of Tiled's `text` element, and a prop keeps them among its extras in that form.
const Fields<TextStyle>& textStyleFields();

/// Its own, or else its template's.
TextStyle textStyleOf(const Scene& scene, const Prop& prop);
/// Leaves alone whatever else a Tiled file said about the text.
void setTextStyle(Scene& scene, int propId, const TextStyle& style);

} // namespace terrace
