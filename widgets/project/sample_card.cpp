#include "project/sample_card.h"

#include "draw/stage.h"
#include "images/art_loader.h"
#include "images/render.h"

#include <QPainter>
#include <QPainterPath>
#include <QtConcurrentRun>

namespace terrace {
namespace {

QImage renderSample(const Sample& sample)
{
    try {
        const std::shared_ptr<ArtLibrary> art = makeArtLibrary();
        return toImage(renderThumbnail(Stage(loadSample(sample, *art).scene, art), {840, 500}));
    } catch (const std::exception&) {
        return {}; // Opening the sample says what is wrong.
    }
}

} // namespace

SampleCard::SampleCard(Sample sample, QWidget* parent)
    : QAbstractButton(parent)
    , m_sample(std::move(sample))
{
    setText(m_sample.name);
    setAccessibleDescription(m_sample.summary);
    setToolTip(tr("Open a copy of this sample."));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setMinimumSize(180, 150);
    connect(&m_rendering, &QFutureWatcherBase::finished, this, [this] {
        m_picture = m_rendering.result();
        update();
    });
}

SampleCard::~SampleCard()
{
    m_rendering.waitForFinished();
}

void SampleCard::paintEvent(QPaintEvent* /*event*/)
{
    if (!std::exchange(m_requested, true))
        m_rendering.setFuture(QtConcurrent::run(renderSample, m_sample));

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    painter.fillPath(outline, palette().base());
    painter.strokePath(outline, QPen(underMouse() || hasFocus() ? palette().link() : palette().mid(), 1));

    const int line = fontMetrics().height() + 2;
    const QRect caption(16, height() - 2 * line - 14, width() - 32, 2 * line);
    if (!m_picture.isNull()) {
        const QRect room(12, 12, width() - 24, caption.top() - 20);
        QImage fitted =
            m_picture.scaled(room.size() * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(devicePixelRatio());
        const QSize spare = room.size() - fitted.deviceIndependentSize().toSize();
        painter.drawImage(room.topLeft() + QPoint(spare.width(), spare.height()) / 2, fitted);
    }

    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(caption, Qt::AlignBottom,
                     fontMetrics().elidedText(m_sample.summary, Qt::ElideRight, caption.width()));
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(caption, Qt::AlignTop, m_sample.name);
}

} // namespace terrace
