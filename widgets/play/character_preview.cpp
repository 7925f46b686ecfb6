#include "play/character_preview.h"

#include "art/figure_guess.h"
#include "canvas/qt_geometry.h"
#include "images/art_loader.h"

#include <QPainter>
#include <QTimer>

namespace terrace {

CharacterPreview::CharacterPreview()
{
    setAccessibleName(tr("Preview"));
    setMinimumSize(300, 260);
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this] {
        const double passed = static_cast<double>(m_clock.restart()) / 1000;
        for (Walker& figure : m_figures)
            figure.advance(0, passed);
        update();
    });
    m_clock.start();
    timer->start(25);
}

void CharacterPreview::clear()
{
    m_figures.clear();
}

void CharacterPreview::play(const Character& character, const std::string& clipName, const ArtLibrary& art)
{
    clear();
    Character unscaled = character;
    unscaled.scale = 1;
    const auto frames = std::make_shared<CharacterArt>(unscaled, art);
    const Rect body = frameOfCharacter(character, 0, character.clip(clipName).first, art).boundsOfAlpha();
    m_room = body.isEmpty() ? std::max(character.frameSize.x, character.frameSize.y)
                            : 1.3 * std::max(body.width(), body.height());
    for (int direction = 0; direction < character.directions; ++direction) {
        const Vec2 foot = rotated({character.directions > 1 ? 1.25 : 0, 0}, character.degreesOf(direction)) * m_room;
        Walker& figure = m_figures.emplace_back(frames, Footing{foot}, 0);
        figure.face(character.degreesOf(direction));
        figure.play(clipName);
    }
}

void CharacterPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().color(QPalette::Base));
    if (m_figures.empty())
        return;
    const double scale = std::min(width(), height()) / (3.8 * m_room);
    painter.translate(QRectF(rect()).center());
    painter.scale(scale, scale);
    painter.translate(0, m_room / 3);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 2);
    painter.setPen(QPen(palette().color(QPalette::Highlight), 0));
    for (const Walker& figure : m_figures) {
        const QPointF foot = toQt(figure.footing().foot);
        painter.drawLine(foot - QPointF(18, 0) / scale, foot + QPointF(18, 0) / scale);
        painter.drawLine(foot - QPointF(0, 9) / scale, foot + QPointF(0, 9) / scale);
        if (const Sprite sprite = figure.sprite(); sprite.picture)
            painter.drawImage(toQt(Vec2(sprite.at)), toImage(*sprite.picture));
    }
}

} // namespace terrace
