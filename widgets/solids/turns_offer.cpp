#include "solids/turns_offer.h"

#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "canvas/solid_wire.h"
#include "edit/parts.h"
#include "forms/form.h"
#include "images/art_loader.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace terrace {
namespace {

constexpr int turnIconSide = 72;

QPixmap pictureWithParts(const PicturePtr& picture, const SolidParts& parts, const Projection& projection)
{
    constexpr int side = 2 * turnIconSide;
    const Rect shown = outlineOf(parts, projection).united(picture->boundsOfAlpha()).grown(2);
    const double scale = 1.0 * side / std::max(shown.width(), shown.height());
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(toQt(side / 2.0 - shown.centre() * scale));
    painter.scale(scale, scale);
    painter.drawImage(0, 0, toImage(picture));
    markSolid(painter, projection, {}, parts, false, {.colour = mark::selection, .width = 2});
    painter.end();
    return pixmap;
}

} // namespace

TurnsOffer::TurnsOffer(SolidSession& session)
    : m_session(session)
    , m_note(makeNote())
    , m_pictures(new QHBoxLayout)
    , m_button(new QPushButton)
{
    m_button->setObjectName("offerButton");
    m_button->setAutoDefault(false);
    m_pictures->setSpacing(0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_note);
    column->addLayout(m_pictures);
    column->addWidget(m_button);
    connect(m_button, &QPushButton::clicked, this, &TurnsOffer::accept);
    connect(&session, &SolidSession::changed, this, &TurnsOffer::refresh);
    refresh();
}

void TurnsOffer::refresh()
{
    const Document& document = m_session.document();
    if (document.hasDraft())
        return;
    if (const std::pair source(m_session.owners().front(), m_session.parts()); source != m_source) {
        m_source = source;
        m_pieces.clear();
        if (!editsProp())
            m_pieces = partsForOtherTurns(document.scene(), document.stage()->looks(), m_session.tile());
        showPieces();
    }
    m_button->setVisible(editsProp() || !m_pieces.empty());
    if (editsProp()) {
        m_note->setText(tr("Changes here affect only what is selected."));
        m_button->setText(tr("Use for Every Copy"));
        m_button->setToolTip(plainTip(tr("Gives the solid to the prop's tile, and goes on with the tile.")));
        return;
    }
    Scene given = document.scene();
    giveToPieces(given);
    const bool differs = given != document.scene();
    const QString offer =
        differs ? tr("The other turns of this piece can have the same solid:") : tr("All turns have this solid.");
    m_note->setText(m_pieces.empty() ? QString() : offer);
    m_button->setText(tr("Apply to %n Other Turn(s)", nullptr, static_cast<int>(m_pieces.size())));
    m_button->setToolTip(plainTip(differs ? tr("Turns the parts to fit each of these pictures.") : offer));
    m_button->setEnabled(differs);
}

void TurnsOffer::showPieces()
{
    while (m_pictures->count() < std::ssize(m_pieces)) {
        auto* button = new QToolButton;
        button->setObjectName("turnButton");
        button->setAutoRaise(true);
        button->setIconSize({turnIconSide, turnIconSide});
        connect(button, &QToolButton::clicked, this,
                [this, index = m_pictures->count()] { m_session.turnTo({{m_pieces[index].tile}}); });
        m_pictures->addWidget(button);
    }
    const std::shared_ptr<const Stage> stage = m_session.document().stage();
    for (int index = 0; index < m_pictures->count(); ++index) {
        auto* button = static_cast<QToolButton*>(m_pictures->itemAt(index)->widget());
        button->setVisible(index < std::ssize(m_pieces));
        if (index >= std::ssize(m_pieces))
            continue;
        const TurnedPiece& piece = m_pieces[index];
        button->setIcon(pictureWithParts(stage->looks().frame(piece.tile), piece.parts, stage->projection()));
        button->setAccessibleName(QString::fromStdString(stage->scene().tile(piece.tile).name()));
        button->setToolTip(plainTip(tr("%1. Click to edit this turn.").arg(button->accessibleName())));
    }
}

void TurnsOffer::giveToPieces(Scene& scene) const
{
    for (const TurnedPiece& piece : m_pieces)
        setParts(scene, {piece.tile}, piece.parts);
}

void TurnsOffer::accept()
{
    if (!editsProp()) {
        m_session.edit(tr("Apply solid to other turns"), [this](Scene& scene) { giveToPieces(scene); });
        return;
    }
    m_session.edit(tr("Give solid to tile"), [this](Scene& scene) {
        setParts(scene, {m_session.tile()}, m_session.parts());
        guessSolidsAgain(scene, m_session.owners());
    });
    m_session.turnTo({{m_session.tile()}});
}

} // namespace terrace
