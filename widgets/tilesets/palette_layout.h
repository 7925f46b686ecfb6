#pragma once

#include "art/art_library.h"

#include <QRect>

namespace terrace {

/// Where the tiles of a tileset lie in a palette of some width.
class PaletteLayout {
public:
    struct Slot {
        int tileId = 0;
        int row = 0;
        int column = 0;
        QRect box{}; ///< In the palette.
        Rect part{}; ///< What is shown of a sheet's frame. Empty for a loose picture: it is trimmed when first drawn.
    };

    /// Measures a sheet's frames. Loose pictures are left unread, for there may be thousands; if they have
    /// names, each gets `captionHeight` for its own.
    void setTileset(const Tileset& tileset, const ArtLibrary& art, int captionHeight = 0);
    /// A sheet keeps its own columns if its frames stay readable so. Otherwise tiles flow, and blank ones are left out.
    /// They flow too at a `zoom` other than 1, and when `only`, a list of tile ids, is given.
    void arrange(int width, double zoom = 1, const std::optional<std::vector<int>>& only = {});

    /// Row by row.
    const std::vector<Slot>& all() const { return m_slots; }
    int columns() const { return m_columns; }
    int height() const { return m_slots.empty() ? 0 : m_slots.back().box.bottom() + 1; }
    /// Of a sheet's art; 0 for loose pictures, which are each fitted to their box.
    double scale() const { return m_scale; }

    /// These give an index into `all`, or -1.
    int indexOf(int tileId) const;
    int indexAt(QPoint point) const;
    int indexNear(QPoint point) const;
    /// The tiles in the block that has these two slots at its corners.
    std::vector<int> block(int from, int to) const;

    /// The room for a name at the bottom of each box; 0 where tiles have none.
    int captionHeight() const { return m_captionHeight; }

    /// Between a box and its art.
    static constexpr int padding = 2;

private:
    struct Frame {
        int tileId;
        Rect opaque; ///< Within the frame.
    };

    void placeRows(const std::vector<Frame>& frames, int cellWidth, bool aligned);

    std::vector<Frame> m_frames;
    Rect m_opaque; ///< Around the art of all frames; empty for loose pictures.
    int m_sheetColumns = 0;
    int m_looseSide = 0;
    int m_captionHeight = 0;
    std::vector<Slot> m_slots;
    int m_columns = 1;
    double m_scale = 0;
};

/// The largest scale up to `fit` that keeps pixel art crisp: whole where it enlarges.
double crispScale(double fit);

} // namespace terrace
