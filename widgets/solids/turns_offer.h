#pragma once

#include "edit/piece_turns.h"
#include "solids/solid_session.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace terrace {

/// Offers the solid that is being edited to others: a prop's to its tile, and a tile's to its other turns.
class TurnsOffer : public QWidget {
    Q_OBJECT

public:
    explicit TurnsOffer(SolidSession& session);

private:
    bool editsProp() const { return m_session.owners().front().propId != 0; }
    void refresh();
    void showPieces();
    void giveToPieces(Scene& scene) const;
    void accept();

    SolidSession& m_session;
    std::pair<SolidOwner, SolidParts> m_source; ///< What the pieces were made from.
    std::vector<TurnedPiece> m_pieces;
    QLabel* m_note;
    QHBoxLayout* m_pictures;
    QPushButton* m_button;
};

} // namespace terrace
