#include "props/text_typing.h"

#include "canvas/canvas.h"
#include "canvas/text_marks.h"
#include "draw/shapes.h"
#include "edit/props.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QTextEdit>

namespace terrace {
namespace {

/// Deletes itself when the typing ends.
class TextBox final : public QTextEdit {
public:
    using Keep = std::function<void(const std::string& words)>;

    TextBox(Canvas& canvas, const Prop& prop, TextStyle style, Vec2 corner, Keep keep)
        : QTextEdit(&canvas)
        , m_canvas(canvas)
        , m_style(std::move(style))
        , m_corner(corner)
        , m_size(prop.size)
        , m_keep(std::move(keep))
    {
        setObjectName("textBox");
        setAccessibleName(Tool::tr("Text"));
        setAcceptRichText(false);
        setTabChangesFocus(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setLineWrapMode(m_style.wraps ? WidgetWidth : NoWrap);
        QPalette colours;
        colours.setColor(QPalette::Base, plateFor(m_style).rgb());
        colours.setColor(QPalette::Text, QColor::fromRgb(m_style.colour.argb));
        setPalette(colours);
        setPlainText(QString::fromStdString(prop.text));
        selectAll();
        connect(this, &QTextEdit::textChanged, this, &TextBox::place);
        connect(&canvas, &CameraView::viewMoved, this, &TextBox::place);
        show();
        place();
        setFocus();
    }

private:
    void place()
    {
        TextStyle seen = m_style;
        seen.size = std::clamp(roundToInt(m_style.size * m_canvas.zoom()), 13, 96);
        setFont(fontOf(seen));
        const int rim = frameWidth() + roundToInt(document()->documentMargin());
        const QSize room = m_canvas.viewport()->size();
        const Point box = rounded(m_size * m_canvas.zoom()) + 2 * rim;
        const int words = m_style.wraps ? 0 : ceilToInt(document()->idealWidth()) + seen.size;
        resize(std::min(std::max({box.x, words, 5 * seen.size}), room.width()), height());
        resize(width(),
               std::min(std::max(box.y, ceilToInt(document()->size().height()) + 2 * frameWidth()), room.height()));
        const QPoint at = m_canvas.viewPositionOf(m_corner) - QPoint(rim, rim);
        move(std::clamp(at.x(), 0, std::max(0, room.width() - width())),
             std::clamp(at.y(), 0, std::max(0, room.height() - height())));
    }

    void end(bool keeps)
    {
        const Keep keep = std::exchange(m_keep, {});
        if (!keep)
            return;
        if (hasFocus())
            m_canvas.setFocus();
        hide();
        deleteLater();
        if (keeps)
            keep(toPlainText().trimmed().isEmpty() ? std::string() : toPlainText().toStdString());
    }

    bool event(QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
            return QTextEdit::event(event);
        event->accept();
        return true;
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (enter && event->modifiers().testFlag(Qt::ShiftModifier))
            insertPlainText("\n");
        else if (enter || event->key() == Qt::Key_Escape)
            end(enter);
        else
            QTextEdit::keyPressEvent(event);
        event->accept();
    }

    void focusOutEvent(QFocusEvent* event) override
    {
        QTextEdit::focusOutEvent(event);
        if (event->reason() != Qt::PopupFocusReason)
            end(true);
    }

    Canvas& m_canvas;
    TextStyle m_style;
    Vec2 m_corner;
    Vec2 m_size;
    Keep m_keep;
};

} // namespace

void typeNewText(Canvas& canvas, Prop box, Vec2 layerOffset)
{
    Document& document = canvas.document();
    // Letters are in proportion to the cells, so that they can be read where a whole map is in view.
    const int size = std::max(TextStyle().size, static_cast<int>(document.scene().grid.tileHeight / 3));
    const TextStyle style{.size = size, .colour = {0xFFFFFFFF}, .wraps = box.size.x > 0};
    const Vec2 corner = shapeOutline(box, document.scene().grid).front() + layerOffset;
    new TextBox(canvas, box, style, corner, [&document, box, style](const std::string& words) mutable {
        if (words.empty())
            return;
        box.text = words;
        int id = 0;
        document.edit(Tool::tr("Add text"), [&](Scene& scene) {
            id = addProp(scene, takingLayer(scene, document), box);
            setTextStyle(scene, id, style);
            fitTextBox(scene, id);
        });
        document.selectProps({id});
    });
}

bool retypeTextAt(Canvas& canvas, Vec2 pixel)
{
    Document& document = canvas.document();
    for (const int id : propsUnder(canvas, pixel)) {
        const Prop& prop = *document.scene().prop(id);
        if (prop.shape != PropShape::Text)
            continue;
        const Vec2 corner = shapeOutline(prop, document.scene().grid).front() + canvas.shownStage().prop(id).offset();
        new TextBox(canvas, prop, textStyleOf(document.scene(), prop), corner,
                    [&document, id](const std::string& words) {
                        document.edit(Tool::tr("Change text"), [&](Scene& scene) {
                            if (words.empty())
                                return removeProps(scene, std::array{id});
                            if (!scene.prop(id) || scene.prop(id)->text == words)
                                return;
                            scene.editProp(id)->text = words;
                            fitTextBox(scene, id);
                        });
                    });
        return true;
    }
    return false;
}

} // namespace terrace
