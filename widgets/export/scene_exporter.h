#pragma once

#include "export/export_queue.h"
#include "forms/action_row.h"

#include <QObject>

namespace terrace {

class Document;
class SceneTabs;

/// Exports the current scene, as its own settings say.
class SceneExporter : public QObject {
    Q_OBJECT

public:
    SceneExporter(SceneTabs& tabs, QObject* parent);

    ActionRows actions();
    /// Exports it if it asks for that.
    void followSave(Document& document);
    /// For the status bar, which comes to own it.
    ExportQueue& queue() const { return *m_queue; }

signals:
    void reported(const QString& message);

private:
    void askAndExport(Document& document);
    void exportAgain(Document& document);
    void write(Document& document);
    void askAndExportProject(Document& document);
    /// With `onlyThis`, the other maps are left as they are. False if the project has not been exported yet.
    bool writeProject(Document& document, bool onlyThis);
    /// The warnings go to `document`.
    void enqueue(Document& document, ExportRequest request);
    void exportPicture(const Document& document);

    SceneTabs& m_tabs;
    ExportQueue* m_queue = new ExportQueue;
};

} // namespace terrace
