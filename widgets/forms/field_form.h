#pragma once

#include "forms/field_editor.h"
#include "forms/form.h"
#include "forms/owners.h"

class QToolButton;

namespace terrace {

using Condition = std::function<bool(const Document&)>;

/// A field, and the way to its values in a scene.
struct BoundField {
    FieldInfo info;
    /// Nothing while it has no owner.
    std::function<std::optional<FieldState>(const Scene&, const Selection&)> read;
    std::function<void(Scene&, const Selection&, const FieldValue&)> write;
};

/// `field` must outlive the result, as the tables of model/fields.h do.
template <typename Owner>
BoundField bindField(const Field<Owner>& field, const Owners<Owner>& owners)
{
    return {
        field,
        [&field, owners](const Scene& scene, const Selection& selection) -> std::optional<FieldState> {
            const std::vector<const Owner*> found = owners.find(scene, selection);
            if (found.empty())
                return std::nullopt;
            const FieldValue first = field.get(*found.front());
            return FieldState{first, std::ranges::any_of(found, [&](auto* each) { return field.get(*each) != first; })};
        },
        [&field, owners](Scene& scene, const Selection& selection, const FieldValue& value) {
            owners.edit(scene, selection, [&](Owner& owner) { field.set(owner, value); });
        }};
}

/// Rows of labelled inputs that edit one owner or many. A drag is a preview, and its release one undo step.
class FieldForm : public Form {
    Q_OBJECT

public:
    using Automatic = std::function<FieldValue(const Document&)>;
    using Offer = std::function<std::vector<std::string>(const Document&)>;

    explicit FieldForm(QWidget* parent = nullptr);

    template <typename Owner>
    FieldForm(const Fields<Owner>& table, const Owners<Owner>& owners, std::initializer_list<const char*> keys)
        : FieldForm()
    {
        for (const char* key : keys)
            addField(bindField(*findField(table, key), owners));
    }

    using Form::document;

    void addField(BoundField field);
    /// A text field that holds one of the offered names, or is empty and shows `none`.
    void addNameField(BoundField field, const QString& none, Offer offer);
    /// Hides these rows while the condition fails.
    void showWhen(std::initializer_list<const char*> keys, const Condition& condition);
    /// Gives the value that holds while an optional field isn't set.
    void setAutomatic(const char* key, Automatic automatic);

private:
    struct Row {
        BoundField field;
        QLabel* label;
        FieldEditor* editor;
        QToolButton* reset;
        Condition shown{};
        Automatic automatic{};
        Offer offer{};
    };

    void refresh() override;
    void abandonInput() override;
    void addRow(BoundField field, FieldEditor* editor);
    Row& rowFor(std::string_view key);
    void connectEditor(FieldEditor* editor, const BoundField& field);

    std::vector<Row> m_rows;
};

} // namespace terrace
