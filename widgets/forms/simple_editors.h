#pragma once

#include "forms/field_editor.h"

class QCheckBox;
class QComboBox;

namespace terrace {

class FlagEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit FlagEditor(const FieldInfo& info);

private:
    void showState() override;

    QCheckBox* m_box;
};

class ChoiceEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit ChoiceEditor(const FieldInfo& info);

private:
    void showState() override;

    QComboBox* m_box;
};

/// Chooses among the names that its state offers, or none.
class NameEditor : public FieldEditor {
    Q_OBJECT

public:
    /// `none` is shown for the empty name.
    NameEditor(const FieldInfo& info, const QString& none);

private:
    void showState() override;

    QComboBox* m_box;
};

/// The names that its state offers are in a menu at its end.
class TextEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit TextEditor(const FieldInfo& info);

private:
    void showState() override;
    void offerNames();

    QAction* m_offer;
};

/// Takes a typed `#rrggbb` or `#aarrggbb`; its swatch opens a live colour picker.
class ColourEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit ColourEditor(const FieldInfo& info);

private:
    void showState() override;
    void pick();
    QColor colour() const;

    QAction* m_swatch;
};

} // namespace terrace
