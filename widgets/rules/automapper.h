#pragma once

#include "formats/rules_file.h"
#include "forms/action_row.h"
#include "session/document.h"

#include <QPointer>

namespace terrace {

/// Tiled's Automapping for the current scene: on request, and while drawing.
class Automapper : public QObject {
    Q_OBJECT

public:
    Automapper(CurrentDocument current, QWidget* window);
    ~Automapper() override;

    ActionRows actions();
    /// Call it when another scene may have become current.
    void followCurrent();

signals:
    void reported(const QString& message);

private:
    /// Read again if any of their files has changed. Throws FileError.
    std::shared_ptr<const LoadedRules> rulesFor(const Document& document);
    void apply();
    void applyToDraft(const Document& document, Scene& draft, const Scene& committed);
    void setWhileDrawing(bool isOn);

    CurrentDocument m_current;
    QWidget* m_window;
    QPointer<Document> m_followed;
    bool m_whileDrawing = false;
    std::shared_ptr<const LoadedRules> m_rules;
    QStringList m_stamps; ///< The scene's path, and the state of each file of `m_rules`.
};

} // namespace terrace
