#pragma once

#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

#include <string>
#include <vector>

namespace terrace {

class Document;

/// Reloads a document's pictures when they change on disk, or come back to it. It lives as long as the document.
class ArtWatcher : public QObject {
    Q_OBJECT

public:
    explicit ArtWatcher(Document& document);

private:
    void watchPictures();
    void lookForAbsent();
    void reload();
    /// Replaces what the document says about these pictures.
    void renewNotes(const std::vector<std::string>& paths);

    Document& m_document;
    QFileSystemWatcher m_watcher;
    QSet<QString> m_changed;
    QSet<QString> m_absent;
    QTimer m_lookout; ///< A file that isn't there can't be watched, and its folder may be gone too.
    QTimer m_pause; ///< A painting program writes a file in several steps.
};

} // namespace terrace
