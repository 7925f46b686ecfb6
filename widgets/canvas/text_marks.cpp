#include "canvas/text_marks.h"

#include "canvas/qt_geometry.h"

namespace terrace {
namespace {

int textFlagsOf(const TextStyle& style)
{
    constexpr std::array across{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight, Qt::AlignJustify};
    constexpr std::array down{Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom};
    return int{Qt::TextDontClip} | (style.wraps ? int{Qt::TextWordWrap} : 0)
        | static_cast<int>(across.at(static_cast<std::size_t>(style.align)))
        | static_cast<int>(down.at(static_cast<std::size_t>(style.verticalAlign)));
}

} // namespace

QFont fontOf(const TextStyle& style)
{
    QFont font(QString::fromStdString(style.family));
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(style.size);
    font.setBold(style.bold);
    font.setItalic(style.italic);
    return font;
}

QColor plateFor(const TextStyle& style)
{
    return qGray(style.colour.argb) > 110 ? QColor(16, 18, 22, 170) : QColor(255, 255, 255, 190);
}

void markText(QPainter& painter, const Scene& scene, const Prop& prop, QPointF corner)
{
    // Text shrinks with the map only so far, to stay legible.
    constexpr double smallestShown = 11;
    const TextStyle style = textStyleOf(scene, prop);
    const double enlarged = std::clamp(smallestShown / painter.transform().m11() / style.size, 1.0, 2.0);
    const QFont font = fontOf(style);
    const QRectF box(0, 0, prop.size.x, prop.size.y);
    const QString text = QString::fromStdString(prop.text);
    const QRectF words = QFontMetricsF(font).boundingRect(box, textFlagsOf(style), text);

    painter.save();
    painter.translate(corner);
    painter.rotate(prop.rotation);
    painter.translate(words.center() * (1 - enlarged));
    painter.scale(enlarged, enlarged);
    painter.setFont(font);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plateFor(style));
    painter.drawRoundedRect(words.adjusted(-4, -1, 4, 1), 4, 4);
    painter.setPen(QColor::fromRgba(style.colour.argb));
    painter.drawText(box, textFlagsOf(style), text);
    painter.restore();
}

void fitTextBox(Scene& scene, int propId)
{
    const Prop* prop = scene.prop(propId);
    if (!prop || prop->shape != PropShape::Text)
        return;
    const TextStyle style = textStyleOf(scene, *prop);
    const QRectF words =
        QFontMetricsF(fontOf(style))
            .boundingRect({{}, toQt(prop->size)}, textFlagsOf(style), QString::fromStdString(prop->text));
    const Vec2 size(std::max(prop->size.x, std::ceil(words.width())),
                    std::max(prop->size.y, std::ceil(words.height())));
    if (size != prop->size)
        scene.editProp(propId)->size = size;
}

} // namespace terrace
