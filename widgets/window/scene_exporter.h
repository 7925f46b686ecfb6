#pragma once

#include "document/action_row.h"

#include <QHash>
#include <QObject>

namespace terrace {

class Document;
class SceneTabs;

/// Exports the current scene, and remembers where to, for as long as it stays open.
class SceneExporter : public QObject {
    Q_OBJECT

public:
    SceneExporter(SceneTabs& tabs, QObject* parent);

    ActionRows actions();

signals:
    void reported(const QString& message);

private:
    void askAndExport(Document& document);
    void exportAgain(Document& document);
    void exportTo(Document& document, const QString& folder);
    void exportPicture(const Document& document);

    SceneTabs& m_tabs;
    QHash<const Document*, QString> m_lastFolders;
};

} // namespace terrace
