#pragma once

#include "model/field.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QSpinBox;
class QVBoxLayout;

namespace terrace {

/// The frame that dialogs share: their own content above a line of text, Cancel and a button that says what it does.
class FormDialog : public QDialog {
    Q_OBJECT

protected:
    FormDialog(const QString& title, const QString& acceptText, QWidget* parent);

    QVBoxLayout* content() const { return m_content; }
    /// For a dialog whose result shows on the canvas: opens it over the panels at the left, with `first` in focus.
    void standAside(QWidget* first);
    /// Shows what accepting would give, or else what stands in its way; the latter disables the button.
    void setOutcome(const QString& summary, const QString& whyNot = {});

    /// Adds a row with the field's label and help. The editor is named after the field's key.
    static void addField(QFormLayout* form, const FieldInfo& field, QWidget* editor);
    /// For a whole number, with its range and unit.
    static QSpinBox* addSpinBox(QFormLayout* form, const FieldInfo& field);

private:
    QVBoxLayout* m_content;
    QLabel* m_outcome;
    QPushButton* m_accept;
};

} // namespace terrace
