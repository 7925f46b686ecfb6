#pragma once

#include "forms/form_dialog.h"
#include "session/document.h"

class QListWidget;

namespace terrace {

class CharacterPreview;

/// Sets up the characters that actors wear. It works on a document of its own.
class CharactersDialog final : public FormDialog {
    Q_OBJECT

public:
    CharactersDialog(const Document& source, QWidget* parent);

    /// Gives the scene the characters; its actors follow those that were renamed.
    void applyTo(Scene& scene) const;

private:
    QLayout* makeLists();
    QLayout* makeForms();
    const Character* current() const;
    void add(Character character);
    /// Each path is a frame, or a folder of them.
    void addFromFrames(const QStringList& paths);
    void editCurrent(const std::function<void(Character&)>& change);
    void refresh();
    QString whyNot() const;

    Document m_document;
    QString m_folder; ///< Where browsing begins.
    double m_figureScale;
    std::vector<std::string> m_oldNames; ///< For each character; empty for a new one.
    QListWidget* m_characters;
    QListWidget* m_clips;
    CharacterPreview* m_preview;
};

/// Shows the dialog, and applies it as one undo step.
void editCharacters(Document& document, QWidget* parent);

} // namespace terrace
