#include "props/text_section.h"

#include "canvas/text_marks.h"
#include "forms/sections.h"
#include "model/fields.h"

namespace terrace {
namespace {

BoundField bindTextStyle(const Field<TextStyle>& setting)
{
    const auto read = [&setting](const Scene& scene, const Selection& selection) {
        std::optional<FieldState> state;
        for (const Prop* prop : theSelectedProps().find(scene, selection)) {
            const FieldValue value = setting.get(textStyleOf(scene, *prop));
            state = state ? FieldState{state->value, state->mixed || state->value != value} : FieldState{value};
        }
        return state;
    };
    const auto write = [&setting](Scene& scene, const Selection& selection, const FieldValue& value) {
        for (const int id : selection.propIds) {
            TextStyle style = textStyleOf(scene, *scene.prop(id));
            setting.set(style, value);
            setTextStyle(scene, id, style);
        }
    };
    return {setting, read, write};
}

BoundField fittingTheBox(BoundField bound)
{
    bound.write = [write = bound.write](Scene& scene, const Selection& selection, const FieldValue& value) {
        write(scene, selection, value);
        for (const int id : selection.propIds)
            fitTextBox(scene, id);
    };
    return bound;
}

} // namespace

void addTextSection(SectionPanel& panel)
{
    auto* form = new FieldForm;
    form->addField(fittingTheBox(bindField(*findField(propFields(), "text"), theSelectedProps())));
    for (const Field<TextStyle>& setting : textStyleFields())
        form->addField(fittingTheBox(bindTextStyle(setting)));
    const auto isText = [](const Prop& prop) { return prop.shape == PropShape::Text; };
    panel.addSection({{}, inspecting(Subject::Props, whenAll(theSelectedProps(), isText)), {form}});
}

} // namespace terrace
