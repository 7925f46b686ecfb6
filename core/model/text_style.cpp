#include "model/text_style.h"

#include "model/value_text.h"

namespace terrace {
namespace {

const Markup& textMarkupOf(const Scene& scene, const Prop& prop)
{
    static const Markup plain{"text"};
    const auto base = std::ranges::find(*scene.templates, prop.templatePath, &PropTemplate::path);
    for (const Prop* source : {&prop, base != scene.templates->end() ? &base->prop : &prop}) {
        const std::vector<Markup>& children = source->extras->children;
        if (const auto found = std::ranges::find(children, "text", &Markup::tag); found != children.end())
            return *found;
    }
    return plain;
}

std::string styleAttributeText(const FieldValue& value)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "1" : "0";
    const auto* number = std::get_if<double>(&value);
    return number ? spelledNumber(*number) : std::get<std::string>(value);
}

} // namespace

const Fields<TextStyle>& textStyleFields()
{
    static const Fields<TextStyle> fields{
        field({.key = "pixelsize",
               .label = translatable("Fields", "Size"),
               .help = translatable("Fields", "The height of its letters."),
               .range = {1, 512},
               .unit = Unit::Pixels},
              &TextStyle::size),
        field({.key = "color",
               .label = translatable("Fields", "Colour"),
               .help = translatable("Fields", "The colour of its letters.")},
              &TextStyle::colour),
        field({.key = "halign",
               .label = translatable("Fields", "Alignment"),
               .help = translatable("Fields", "Where each line lies in the box."),
               .choices = {{"left", translatable("Fields", "Left")},
                           {"center", translatable("Fields", "Centre")},
                           {"right", translatable("Fields", "Right")},
                           {"justify", translatable("Fields", "Justified")}}},
              &TextStyle::align),
        field({.key = "valign",
               .label = translatable("Fields", "Vertical"),
               .help = translatable("Fields", "How high the lines lie in the box."),
               .choices = {{"top", translatable("Fields", "Top")},
                           {"center", translatable("Fields", "Centre")},
                           {"bottom", translatable("Fields", "Bottom")}}},
              &TextStyle::verticalAlign),
        field({.key = "wrap",
               .label = translatable("Fields", "Wrap"),
               .help = translatable("Fields", "Breaks lines that are wider than the box.")},
              &TextStyle::wraps),
        field({.key = "bold",
               .label = translatable("Fields", "Bold"),
               .help = translatable("Fields", "Thickens its letters.")},
              &TextStyle::bold),
        field({.key = "italic",
               .label = translatable("Fields", "Italic"),
               .help = translatable("Fields", "Slants its letters.")},
              &TextStyle::italic),
        field({.key = "fontfamily",
               .label = translatable("Fields", "Font"),
               .help = translatable("Fields", "The name of a font family, such as serif or monospace.")},
              &TextStyle::family),
    };
    return fields;
}

TextStyle textStyleOf(const Scene& scene, const Prop& prop)
{
    TextStyle style;
    for (const Attribute& attribute : textMarkupOf(scene, prop).attributes) {
        const Field<TextStyle>* setting = findField(textStyleFields(), attribute.name);
        if (!setting)
            continue;
        FieldValue value = attribute.value;
        if (setting->kind == FieldKind::Flag)
            value = attribute.value == "1" || attribute.value == "true";
        else if (setting->kind == FieldKind::Whole)
            value = std::round(std::clamp(numberFrom(attribute.value).value_or(style.size), setting->range.minimum,
                                          setting->range.maximum));
        if (setting->accepts(value))
            setting->set(style, value);
    }
    return style;
}

void setTextStyle(Scene& scene, int propId, const TextStyle& style)
{
    const Prop* prop = scene.prop(propId);
    if (!prop)
        return;
    const TextStyle before = textStyleOf(scene, *prop);
    if (style == before)
        return;
    Markup text = textMarkupOf(scene, *prop);
    for (const Field<TextStyle>& setting : textStyleFields()) {
        const FieldValue value = setting.get(style);
        if (value == setting.get(before))
            continue;
        std::erase_if(text.attributes, [&](const Attribute& each) { return each.name == setting.key; });
        // An instance of a template must say even a default, or it would have the template's style again.
        if (value != setting.get({}) || !prop->templatePath.empty())
            text.attributes.push_back({setting.key, styleAttributeText(value)});
    }
    std::vector<Markup>& children = scene.editProp(propId)->extras.edit().children;
    std::erase_if(children, [](const Markup& child) { return child.tag == "text"; });
    if (!text.attributes.empty())
        children.insert(children.begin(), std::move(text));
}

} // namespace terrace
