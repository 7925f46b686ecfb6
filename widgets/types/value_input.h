#pragma once

#include "forms/field_editor.h"
#include "model/values.h"

#include <QPointer>

namespace terrace {

class Document;
struct Scene;
struct Selection;

/// What a value is shown with.
struct ValueContext {
    Shared<TypeBook> book{};
    /// Where things and cells are picked; null for the defaults of a type, which can have none.
    Document* document = nullptr;
    QString folder{}; ///< Files are shown, and typed, from here.
};

/// The input for one value that has no members. Like a FieldEditor, it shows only what it is given.
class ValueInput final : public QWidget {
    Q_OBJECT

public:
    /// `label` can be dragged to change a number, and may be null.
    ValueInput(const Value& value, const QString& name, const ValueContext& context, QWidget* label);

    /// Null where the selected things differ.
    void showValue(const Property* value);
    void abandonInput();
    /// For a value that is picked on the canvas; see `LinkField::setWriter`.
    void setPickWriter(std::function<void(Scene&, const Selection&, const Property&)> writer);

signals:
    void previewed(const terrace::Property& value);
    void committed(const terrace::Property& value);
    void cancelled();

private:
    QWidget* makeFieldEditor(const Value& value, QWidget* label);
    QWidget* makeChoices(const EnumType& type);
    Property propertyOf(const FieldValue& value) const;

    ValueKind m_kind;
    Property m_blank;
    ValueContext m_context;
    std::string m_name;
    FieldEditor* m_editor = nullptr;
    std::function<void(const Property*)> m_show;
};

} // namespace terrace
