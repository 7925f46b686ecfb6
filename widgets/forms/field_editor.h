#pragma once

#include "model/field.h"

#include <QWidget>

class QLineEdit;

namespace terrace {

/// What the owners of a field hold.
struct FieldState {
    FieldValue value{}; ///< The first owner's.
    bool mixed = false; ///< The others differ.
    FieldValue automatic{}; ///< What holds while an optional field isn't set; nothing where that is unknown.
    std::vector<std::string> offered{}; ///< What a field that names something may name.

    bool operator==(const FieldState&) const = default;
};

/// The input for one field. It knows no document, so dialogs can use it too. It shows only what it is given:
/// whoever takes a value from it answers with `setState`.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    const FieldInfo& info() const { return m_info; }
    const FieldState& state() const { return m_state; }
    /// Leaves typing alone.
    void setState(const FieldState& state);
    /// Drops whatever is half typed or half dragged.
    virtual void abandonInput();
    /// Lets the user change a number by dragging `handle`.
    virtual void setDragHandle(QWidget* /*handle*/) {}

signals:
    /// Followed in the end by one of the other two.
    void previewed(const terrace::FieldValue& value);
    void committed(const terrace::FieldValue& value);
    void cancelled();

protected:
    explicit FieldEditor(FieldInfo info);

    /// The widget that takes the focus, and is called by the field's key. `text` is where one types, if anywhere.
    void setInput(QWidget* input, QLineEdit* text = nullptr);
    virtual void showState() = 0;
    /// Shows text in the input, unless the user is typing there.
    void showText(const QString& text, const QString& placeholder);
    /// Ends the typing and gives its text; nothing if the user wasn't typing.
    std::optional<QString> takeTyping();

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    FieldInfo m_info;
    FieldState m_state;
    QLineEdit* m_text = nullptr;
    bool m_typing = false; ///< A spin box clears QLineEdit's own mark before it says that editing is over.
};

/// The right kind of editor for the field.
FieldEditor* makeEditor(const FieldInfo& info);

/// A label, help or choice of a field table, in the user's language.
QString fieldText(const char* text);
/// The same for a name that a scene will store.
inline std::string storedFieldText(const char* text)
{
    return fieldText(text).toStdString();
}

} // namespace terrace
