#include "forms/number_editor.h"

#include <QAbstractSpinBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMouseEvent>
#include <QRegularExpression>
#include <QSlider>
#include <QStyle>

#include <cmath>

namespace terrace {
namespace {

std::optional<double> parseTypedNumber(QString text)
{
    static const QRegularExpression unitSign("[^\\d]+$", QRegularExpression::UseUnicodePropertiesOption);
    text = text.remove(unitSign).trimmed();
    // A point or a comma is a decimal mark in any language.
    bool valid = false;
    double value = QString(text).replace(',', '.').toDouble(&valid);
    if (!valid)
        value = QLocale().toDouble(text, &valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace

/// Only the look and the keys of a spin box: QDoubleSpinBox can be neither empty nor exact.
class NumberEditor::Box : public QAbstractSpinBox {
public:
    using QAbstractSpinBox::lineEdit;

    explicit Box(NumberEditor& editor)
        : m_editor(editor)
    {
    }

    void stepBy(int steps) override { m_editor.step(steps); }

private:
    StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }

    /// Steps are previews until the key or button is let go, so that holding it is one undo step.
    bool event(QEvent* event) override
    {
        const bool result = QAbstractSpinBox::event(event);
        const QEvent::Type type = event->type();
        if (type == QEvent::MouseButtonRelease || type == QEvent::Wheel || type == QEvent::ContextMenu
            || type == QEvent::FocusOut
            || (type == QEvent::KeyRelease && !static_cast<QKeyEvent*>(event)->isAutoRepeat())) {
            if (!m_editor.m_drag)
                m_editor.commitPreview();
        }
        return result;
    }

    NumberEditor& m_editor;
};

NumberEditor::NumberEditor(const FieldInfo& info)
    : FieldEditor(info)
    , m_box(new Box(*this))
{
    constexpr int mostSliderSteps = 100;
    if (const double steps = std::round((info.range.maximum - info.range.minimum) / info.range.step);
        steps <= mostSliderSteps) {
        m_slider = new QSlider(Qt::Horizontal);
        m_slider->setRange(0, static_cast<int>(steps));
        m_slider->setFocusPolicy(Qt::NoFocus);
        m_slider->setAccessibleName(fieldText(info.label));
        m_slider->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_slider->installEventFilter(this);
        static_cast<QHBoxLayout*>(layout())->addWidget(m_slider, 1);
    }
    setInput(m_box, m_box->lineEdit());
    connect(m_box, &QAbstractSpinBox::editingFinished, this, &NumberEditor::commitTyping);
}

void NumberEditor::setDragHandle(QWidget* handle)
{
    handle->setCursor(Qt::SizeHorCursor);
    handle->installEventFilter(this);
}

void NumberEditor::abandonInput()
{
    m_drag.reset();
    if (std::exchange(m_previewed, std::nullopt))
        emit cancelled();
    FieldEditor::abandonInput();
}

void NumberEditor::showState()
{
    const auto* own = std::get_if<double>(&state().value);
    const auto* automatic = std::get_if<double>(&state().automatic);
    showText(own ? numberText(*own, info().unit) : QString(),
             automatic ? tr("auto (%1)").arg(numberText(*automatic)) : tr("auto"));
    if (m_slider)
        m_slider->setValue(static_cast<int>(std::lround((held(number()) - info().range.minimum) / info().range.step)));
}

bool NumberEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_box)
        return FieldEditor::eventFilter(watched, event);
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return isEnabled() && drag(*static_cast<QWidget*>(watched), *static_cast<QMouseEvent*>(event));
    case QEvent::Wheel:
        event->ignore();
        return true;
    case QEvent::Hide:
        if (m_drag)
            abandonInput();
        return false;
    default:
        return false;
    }
}

bool NumberEditor::drag(const QWidget& handle, const QMouseEvent& event)
{
    const double x = event.globalPosition().x();
    if (event.button() == Qt::LeftButton && event.type() == QEvent::MouseButtonRelease) {
        m_drag.reset();
        commitPreview();
    } else if (event.button() == Qt::LeftButton) {
        commitTyping();
        m_drag = Drag{number(), x, std::make_unique<DragKeys>([this] { abandonInput(); })};
    }
    if (!m_drag)
        return true;

    const Range& range = info().range;
    if (&handle == m_slider) {
        const int knob = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, m_slider);
        const int steps =
            QStyle::sliderValueFromPosition(0, m_slider->maximum(), event.position().toPoint().x() - knob / 2,
                                            m_slider->width() - knob, isRightToLeft());
        preview(range.minimum + steps * range.step);
    } else {
        constexpr double pixelsToAStep = 4;
        const double steps = std::trunc((x - m_drag->startX) / pixelsToAStep);
        if (steps != 0 || m_previewed)
            preview(m_drag->startValue + steps * range.step * (event.modifiers() & Qt::ShiftModifier ? 10 : 1));
    }
    return true;
}

void NumberEditor::step(int steps)
{
    const double from = parseTypedNumber(takeTyping().value_or(QString())).value_or(number());
    preview(from + steps * info().range.step);
}

void NumberEditor::preview(double value)
{
    constexpr double parts = 1e6; // Three steps of 0.1 must be 0.3.
    value = held(std::round(value * parts) / parts);
    if (std::exchange(m_previewed, value) != value)
        emit previewed(value);
}

void NumberEditor::commitPreview()
{
    if (const auto value = std::exchange(m_previewed, std::nullopt))
        emit committed(*value);
}

void NumberEditor::commitTyping()
{
    const std::optional<QString> typed = takeTyping();
    if (!typed)
        return;
    if (const std::optional<double> value = parseTypedNumber(*typed))
        emit committed(held(*value));
    else if (info().optional && typed->trimmed().isEmpty())
        emit committed({});
    showState();
}

double NumberEditor::number() const
{
    const auto* own = std::get_if<double>(&state().value);
    const auto* shown = own ? own : std::get_if<double>(&state().automatic);
    return shown ? *shown : 0;
}

double NumberEditor::held(double value) const
{
    const double fitted = info().kind == FieldKind::Whole ? std::round(value) : value;
    return std::clamp(fitted, info().range.minimum, info().range.maximum) + 0.0; // Never minus zero.
}

QString numberText(double value, Unit unit)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    constexpr double parts = 1e4;
    QString digits = locale.toString(std::round(value * parts) / parts + 0.0, 'f', QLocale::FloatingPointShortest);
    switch (unit) {
    case Unit::Pixels:
        return NumberEditor::tr("%1 px").arg(digits);
    case Unit::Degrees:
        return NumberEditor::tr("%1°").arg(digits);
    case Unit::Seconds:
        return NumberEditor::tr("%1 s").arg(digits);
    default:
        return digits;
    }
}

} // namespace terrace
