#pragma once

#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

namespace terrace {

class Document;

/// Reloads a document's pictures when they change on disk. It lives as long as the document.
class ArtWatcher : public QObject {
    Q_OBJECT

public:
    explicit ArtWatcher(Document& document);

private:
    void watchPictures();
    void reload();

    Document& m_document;
    QFileSystemWatcher m_watcher;
    QSet<QString> m_changed;
    QTimer m_pause; ///< A painting program writes a file in several steps.
};

} // namespace terrace
