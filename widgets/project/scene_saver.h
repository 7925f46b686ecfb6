#pragma once

#include "forms/action_row.h"

#include <QObject>

namespace terrace {

class Document;
class RecentFiles;
class SceneTabs;

/// Saves and closes scenes. Each function returns false if it failed or the user backed out.
class SceneSaver : public QObject {
    Q_OBJECT

public:
    SceneSaver(SceneTabs& tabs, RecentFiles& recent, QObject* parent);

    ActionRows saveActions();
    ActionRows closeActions();

    bool save(Document& document);
    bool saveAll();
    bool saveAs(Document& document);
    bool saveTo(Document& document, const QString& path);
    bool close(Document& document);
    /// Asks about the unsaved work of every scene, and closes none.
    bool mayCloseAll();

signals:
    void reported(const QString& message);
    void aboutToSave(terrace::Document& document);
    void saved(terrace::Document& document);

private:
    bool mayClose(Document& document);

    SceneTabs& m_tabs;
    RecentFiles& m_recent;
};

} // namespace terrace
