#pragma once

#include "forms/action_row.h"
#include "project/samples.h"

#include <QObject>

class QMenu;

namespace terrace {

class Document;
class RecentFiles;
class SceneTabs;

/// What becomes of the pictures and tilesets that are opened.
struct ArtDialogs {
    /// Null if the user gave up.
    std::function<std::unique_ptr<Document>(const QStringList& paths, QWidget* parent)> newScene;
    std::function<void(Document& document, const QStringList& paths, QWidget* parent)> addTo;
};

/// Brings scenes and art into the window. A file that can't be read changes nothing.
class SceneOpener : public QObject {
    Q_OBJECT

public:
    SceneOpener(SceneTabs& tabs, RecentFiles& recent, ArtDialogs art, QObject* parent);

    /// New and Open.
    ActionRows fileActions();
    ActionRows sceneActions();
    /// Lists the recent files in the menu whenever it opens.
    void offerRecentFiles(QMenu* menu);

    /// Maps open in tabs; tilesets and pictures are offered to the current scene, or to a new one.
    void openFiles(const QStringList& paths);
    void openSample(const Sample& sample);
    void askForNewScene();
    void askForArt();
    void askForFiles();
    /// `paths` may be empty, for the user to choose.
    void addTileset(const QStringList& paths = {});

signals:
    void readyToPaint();
    void projectOpened();

private:
    void newFromArt(const QStringList& paths);
    void openScene(const QString& path);
    void openProject(const QString& path);
    QString freeTitle(const QString& name) const;

    SceneTabs& m_tabs;
    RecentFiles& m_recent;
    ArtDialogs m_art;
};

} // namespace terrace
