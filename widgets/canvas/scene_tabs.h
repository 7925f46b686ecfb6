#pragma once

#include "session/document.h"

#include <QTabWidget>

namespace terrace {

class Canvas;
class Workbench;

/// The open scenes: a tab for each, with its Document and its Canvas.
class SceneTabs : public QTabWidget {
    Q_OBJECT

public:
    /// `session` and `workbench` must outlive the scenes.
    SceneTabs(Session& session, Workbench& workbench, QWidget* parent = nullptr);
    ~SceneTabs() override;

    Session& session() const { return m_session; }

    /// Makes it the current scene.
    void add(std::unique_ptr<Document> document);
    /// Asks nothing. `currentSceneChanged` has told everyone to let go of the document by the time that it is returned.
    std::unique_ptr<Document> take(const Document& document);
    void makeCurrent(const Document& document);
    /// Makes that map current, opening it if need be. Null if it can't be opened; the user has then been told.
    Document* showMap(const QString& path);

    /// These are null while no scene is open.
    Document* currentDocument() const;
    Canvas* currentCanvas() const;
    /// In the order of the tabs.
    std::vector<Document*> documents() const;

    /// For `ActionRow::whyNot`.
    std::function<QString()> needsScene() const;

signals:
    void currentSceneChanged();
    /// The history or the selection of a scene changed.
    void sceneStateChanged();
    void canvasAdded(terrace::Canvas* canvas);
    /// Whoever opens files does so at once.
    void openRequested(const QString& path);
    /// A scene was asked for, even if it was the current one.
    void sceneRaised();
    void aboutToRemove(const terrace::Document* document);
    void closeRequested(terrace::Document* document);

private:
    struct OpenScene {
        std::unique_ptr<Document> document;
        std::unique_ptr<Canvas> canvas;
    };

    Document* documentAt(int index) const;
    void labelTabs();

    Session& m_session;
    Workbench& m_workbench;
    std::vector<std::unique_ptr<OpenScene>> m_scenes;
};

} // namespace terrace
