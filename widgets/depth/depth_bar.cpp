#include "depth/depth_bar.h"

#include "forms/number_editor.h"

#include <QPainter>

namespace terrace {

DepthBar::DepthBar()
{
    setFixedHeight(12);
    setAccessibleName(tr("Range of depths"));
}

void DepthBar::setDepths(std::optional<LayerDepths> own, LayerDepths all)
{
    m_own = own;
    m_all = all;
    setToolTip(own ? tr("Depths from %1 to %2 by the formula").arg(numberText(own->low), numberText(own->high))
                   : tr("This layer shows nothing."));
    update();
}

void DepthBar::paintEvent(QPaintEvent* /*event*/)
{
    constexpr double thickness = 6;
    const QRectF track(0, (height() - thickness) / 2, width(), thickness);
    QColor faint = palette().color(QPalette::WindowText);
    faint.setAlpha(36);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faint);
    painter.drawRoundedRect(track, thickness / 2, thickness / 2);
    if (!m_own)
        return;
    const double scale = (track.width() - thickness) / std::max(1e-9, m_all.high - m_all.low);
    painter.setBrush(palette().highlight());
    painter.drawRoundedRect(QRectF((m_own->low - m_all.low) * scale, track.top(),
                                   (m_own->high - m_own->low) * scale + thickness, thickness),
                            thickness / 2, thickness / 2);
}

} // namespace terrace
