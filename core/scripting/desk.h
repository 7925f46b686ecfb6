#pragma once

#include "model/project.h"
#include "session/document.h"

namespace terrace {

/// The documents that scripts can see: a window's, or those that a command has opened.
class Desk {
public:
    virtual ~Desk() = default;

    virtual std::vector<Document*> documents() const = 0;
    /// Null if there is none.
    virtual Document* current() const = 0;
    virtual void makeCurrent(Document& document) = 0;
    /// Makes it current.
    virtual void add(std::unique_ptr<Document> document) = 0;
    /// Makes it current. It throws FileError, or tells the user and gives null.
    virtual Document* open(const QString& path) = 0;
    virtual void close(Document& document) = 0;
    virtual bool save(Document& document) = 0;
    /// One with no path and no folders if there is none.
    virtual Project project() const = 0;
};

/// For commands. Its documents count their new ids, so that a script gives the same file each time.
class LoneDesk final : public Desk {
public:
    using Warn = std::function<void(const QString&)>;

    explicit LoneDesk(Warn warn);

    std::vector<Document*> documents() const override;
    Document* current() const override { return m_current; }
    void makeCurrent(Document& document) override { m_current = &document; }
    void add(std::unique_ptr<Document> document) override;
    Document* open(const QString& path) override;
    void close(Document& document) override;
    bool save(Document& document) override;
    Project project() const override;
    /// Takes whatever `loadProject` does. Without it, the project is the one that the current map lies in.
    void setProject(const QString& path) { m_project = path; }

private:
    Warn m_warn;
    std::vector<std::unique_ptr<Document>> m_documents;
    std::map<const Document*, Scene> m_saved; ///< As each was last read or written.
    Document* m_current = nullptr;
    QString m_project;
};

} // namespace terrace
