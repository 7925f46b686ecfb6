#pragma once

#include "forms/drag_keys.h"
#include "forms/field_editor.h"

class QSlider;

namespace terrace {

/// A number that can be typed, stepped, or dragged by its label; a short range gets a slider too.
class NumberEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit NumberEditor(const FieldInfo& info);

    void setDragHandle(QWidget* handle) override;
    void abandonInput() override;

private:
    class Box;
    struct Drag {
        double startValue;
        double startX;
        std::unique_ptr<DragKeys> keys;
    };

    void showState() override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool drag(const QWidget& handle, const QMouseEvent& event);
    void step(int steps);
    void preview(double value);
    void commitPreview();
    void commitTyping();

    double number() const;
    double held(double value) const;

    Box* m_box;
    QSlider* m_slider = nullptr;
    std::optional<Drag> m_drag;
    std::optional<double> m_previewed;
};

/// With no needless digits, and the unit's sign where it has one.
QString numberText(double value, Unit unit = Unit::None);

} // namespace terrace
