#pragma once

#include "art/art_library.h"
#include "play/walker.h"

#include <QElapsedTimer>
#include <QWidget>

namespace terrace {

/// Plays one clip of a character in all its directions, each on a cross that marks the foot.
class CharacterPreview final : public QWidget {
    Q_OBJECT

public:
    CharacterPreview();

    void play(const Character& character, const std::string& clipName, const ArtLibrary& art);
    void clear();

private:
    void paintEvent(QPaintEvent* event) override;

    std::vector<Walker> m_figures;
    double m_room = 1; ///< The pixels that one figure is given, across and down.
    QElapsedTimer m_clock;
};

} // namespace terrace
