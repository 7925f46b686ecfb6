#include "theme/flat_style.h"

#include "theme/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace terrace {
namespace {

bool inState(const QStyleOption& option, QStyle::State state)
{
    return (option.state & state) == state;
}

bool isHovered(const QStyleOption& option)
{
    return inState(option, QStyle::State_MouseOver | QStyle::State_Enabled);
}

QColor wash(const QStyleOption& option, QPalette::ColorRole role, int alpha)
{
    QColor colour = option.palette.color(role);
    colour.setAlpha(alpha);
    return colour;
}

void drawPlate(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& border = Qt::transparent)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 3.5, 3.5);
    painter.restore();
}

void drawStroke(QPainter& painter, const QRect& around, const QPolygonF& points, const QColor& colour)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points.translated(QRectF(around).center()));
    painter.restore();
}

/// `down` is 1 for a chevron that points down, -1 for up.
void drawChevron(QPainter& painter, const QStyleOption& option, const QRect& rect, double down)
{
    drawStroke(painter, rect, QPolygonF({{-3, -1.5 * down}, {0, 1.5 * down}, {3, -1.5 * down}}),
               wash(option, QPalette::Text, 170));
}

QColor borderOf(const QStyleOption& option)
{
    return option.palette.color(inState(option, QStyle::State_HasFocus) ? QPalette::Link : QPalette::Mid);
}

void drawButtonPlate(QPainter& painter, const QStyleOption& option)
{
    drawPlate(painter, option.rect, option.palette.color(QPalette::Button), borderOf(option));
    if (inState(option, QStyle::State_Sunken) || inState(option, QStyle::State_On))
        drawPlate(painter, option.rect, wash(option, QPalette::Highlight, 70));
    else if (isHovered(option))
        drawPlate(painter, option.rect, wash(option, QPalette::Text, 14));
}

void drawToolPlate(QPainter& painter, const QStyleOption& option)
{
    if (inState(option, QStyle::State_On))
        drawPlate(painter, option.rect, wash(option, QPalette::Highlight, 55), wash(option, QPalette::Highlight, 200));
    else if (!inState(option, QStyle::State_AutoRaise))
        drawButtonPlate(painter, option);
    else if (isHovered(option))
        drawPlate(painter, option.rect, wash(option, QPalette::Text, inState(option, QStyle::State_Sunken) ? 44 : 22));
}

void drawTickBox(QPainter& painter, const QStyleOption& option)
{
    const QPalette& palette = option.palette;
    if (!inState(option, QStyle::State_On) && !inState(option, QStyle::State_NoChange))
        return drawPlate(painter, option.rect, palette.color(QPalette::Base), wash(option, QPalette::Text, 110));
    drawPlate(painter, option.rect, palette.color(QPalette::Highlight), palette.color(QPalette::Highlight));
    drawStroke(painter, option.rect,
               inState(option, QStyle::State_On) ? QPolygonF({{-3.2, 0.2}, {-1, 2.5}, {3.2, -2.5}})
                                                 : QPolygonF(QList<QPointF>{{-3, 0}, {3, 0}}),
               palette.color(QPalette::HighlightedText));
}

void drawTabShape(QPainter& painter, const QStyleOption& option)
{
    const QRect& rect = option.rect;
    if (isHovered(option))
        painter.fillRect(rect, wash(option, QPalette::Text, 12));
    if (inState(option, QStyle::State_Selected))
        painter.fillRect(rect.adjusted(4, rect.height() - 2, -4, 0), option.palette.link());
}

bool isLevelTab(const QStyleOptionTab* tab)
{
    return tab && (tab->shape == QTabBar::RoundedNorth || tab->shape == QTabBar::RoundedSouth);
}

} // namespace

FlatStyle::FlatStyle()
    : QProxyStyle("Fusion")
{
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const QRect& rect = option->rect;
    switch (element) {
    case PE_PanelButtonCommand:
        return drawButtonPlate(*painter, *option);
    case PE_PanelButtonTool:
        return drawToolPlate(*painter, *option);
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return drawTickBox(*painter, *option);
    case PE_FrameLineEdit:
    case PE_Frame:
        return drawPlate(*painter, rect, Qt::transparent,
                         element == PE_Frame ? option->palette.color(QPalette::Mid) : borderOf(*option));
    case PE_FrameTabBarBase:
    case PE_FrameTabWidget:
    case PE_FrameStatusBarItem:
    case PE_IndicatorToolBarHandle:
        return;
    case PE_PanelTipLabel:
        painter->fillRect(rect, option->palette.mid());
        return painter->fillRect(rect.adjusted(1, 1, -1, -1), option->palette.toolTipBase());
    case PE_PanelStatusBar:
        return painter->fillRect(QRect(rect.topLeft(), QSize(rect.width(), 1)), option->palette.mid());
    case PE_IndicatorDockWidgetResizeHandle:
        return painter->fillRect(rect, isHovered(*option) ? option->palette.highlight() : option->palette.mid());
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(QRect(rect.center().x(), rect.top() + 5, 1, rect.height() - 10),
                                 option->palette.mid());
    case PE_IndicatorTabClose:
        if (isHovered(*option))
            drawPlate(*painter, rect.adjusted(1, 1, -1, -1), wash(*option, QPalette::Text, 30));
        return icon("close").paint(painter, QRect(rect.center() - QPoint(5, 5), QSize(12, 12)));
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const QRect& rect = option->rect;
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* dock = qstyleoption_cast<const QStyleOptionDockWidget*>(option);

    if (element == CE_TabBarTabShape && isLevelTab(tab)) {
        drawTabShape(*painter, *option);
    } else if (element == CE_TabBarTabLabel && tab && !inState(*option, State_Selected)) {
        QStyleOptionTab quiet = *tab;
        quiet.palette.setBrush(QPalette::WindowText, tab->palette.placeholderText());
        QProxyStyle::drawControl(element, &quiet, painter, widget);
    } else if (element == CE_PushButton && button && button->features.testFlag(QStyleOptionButton::DefaultButton)
               && inState(*option, State_Enabled)) {
        QStyleOptionButton accented = *button;
        accented.palette.setBrush(QPalette::Button, button->palette.highlight());
        accented.palette.setBrush(QPalette::Mid, button->palette.highlight());
        accented.palette.setBrush(QPalette::ButtonText, button->palette.highlightedText());
        QProxyStyle::drawControl(element, &accented, painter, widget);
    } else if (element == CE_DockWidgetTitle && dock) {
        drawItemText(painter, rect.adjusted(9, 0, 0, 0), Qt::AlignVCenter | Qt::TextShowMnemonic, option->palette, true,
                     dock->title, QPalette::WindowText);
    } else if (element == CE_ToolBar || element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(rect, option->palette.window());
        painter->fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), option->palette.mid());
    } else if (element == CE_MenuBarEmptyArea || element == CE_MenuBarItem) {
        painter->fillRect(rect, option->palette.window());
        if (inState(*option, State_Selected))
            drawPlate(*painter, rect, wash(*option, QPalette::Text, 26));
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option))
            drawItemText(painter, rect, Qt::AlignCenter | Qt::TextHideMnemonic, option->palette,
                         inState(*option, State_Enabled), item->text, QPalette::WindowText);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    const auto rectOfPart = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
    const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option);

    if (control == CC_ScrollBar) {
        const QMargins inset(3, 3, 3, 3);
        painter->fillRect(option->rect, option->palette.window());
        drawPlate(*painter, rectOfPart(SC_ScrollBarSlider) - inset,
                  wash(*option, QPalette::Text, isHovered(*option) ? 120 : 60));
    } else if (control == CC_SpinBox && spin) {
        if (spin->frame)
            drawPlate(*painter, option->rect, option->palette.color(QPalette::Base), borderOf(*option));
        if (spin->buttonSymbols != QAbstractSpinBox::NoButtons) {
            drawChevron(*painter, *option, rectOfPart(SC_SpinBoxUp).translated(0, 1), -1);
            drawChevron(*painter, *option, rectOfPart(SC_SpinBoxDown).translated(0, -1), 1);
        }
    } else if (control == CC_ComboBox && combo) {
        if (combo->editable)
            drawPlate(*painter, option->rect, option->palette.color(QPalette::Base), borderOf(*option));
        else
            drawButtonPlate(*painter, *option);
        drawChevron(*painter, *option, rectOfPart(SC_ComboBoxArrow), 1);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 12;
    case PM_DockWidgetSeparatorExtent:
        return 1; // Qt widens the area that can be grabbed.
    case PM_DockWidgetTitleMargin:
        return 6;
    case PM_ToolBarIconSize:
        return 22;
    case PM_ToolBarItemMargin:
    case PM_ToolBarItemSpacing:
        return 2;
    case PM_ToolBarSeparatorExtent:
        return 11;
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth:
        return 4;
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabOverlap:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_DockWidget_ButtonsHaveFrame:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton:
        return size + QSize(10, 4);
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_ComboBox:
        return size.expandedTo({0, option->fontMetrics.height() + 10});
    case CT_ItemViewItem:
        return size.expandedTo({0, option->fontMetrics.height() + 6});
    case CT_TabBarTab:
        return size.expandedTo({0, option->fontMetrics.height() + 16});
    case CT_MenuItem:
        return size + QSize(12, 2);
    default:
        return size;
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const
{
    switch (which) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton:
        return icon("close");
    case SP_MessageBoxCritical:
        return icon("error");
    case SP_MessageBoxWarning:
    case SP_MessageBoxQuestion:
        return icon("warning");
    case SP_MessageBoxInformation:
        return icon("note");
    default:
        return QProxyStyle::standardIcon(which, option, widget);
    }
}

} // namespace terrace
