#pragma once

#include "session/document.h"

class QWidget;

namespace terrace {

/// Asks for a picture file. Nothing if the user cancels, or has been told that it can't be read.
std::optional<ImageRef> askForPicture(const Document& document, QWidget* parent);

/// The first file that the tileset needs and lacks: its own, its sheet, or a loose picture.
std::optional<FileNote> missingFileOf(const Tileset& tileset, const ArtLibrary& art);

/// Whether the scene still needs, and lacks, the tileset or picture that the note names.
bool isMissing(const Document& document, const FileNote& note);

/// Asks where that tileset or picture is now, and takes it as one undo step, with whatever moved along with it.
void locate(Document& document, const FileNote& note, QWidget* parent);

} // namespace terrace
