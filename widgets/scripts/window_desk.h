#pragma once

#include "canvas/scene_tabs.h"
#include "scripting/desk.h"
#include "session/session.h"

#include <QPointer>

namespace terrace {

/// The scenes in a window's tabs.
class WindowDesk final : public Desk {
public:
    using Save = std::function<bool(Document&)>;
    using Later = std::function<void(std::function<void()>)>;

    WindowDesk(SceneTabs& tabs, Save save, Later later)
        : m_tabs(tabs)
        , m_save(std::move(save))
        , m_later(std::move(later))
    {
    }

    std::vector<Document*> documents() const override { return m_tabs.documents(); }
    Document* current() const override { return m_tabs.currentDocument(); }
    void makeCurrent(Document& document) override { m_tabs.makeCurrent(document); }
    void add(std::unique_ptr<Document> document) override { m_tabs.add(std::move(document)); }
    Document* open(const QString& path) override { return m_tabs.showMap(path); }
    /// It asks about unsaved work, once the script has ended.
    void close(Document& document) override
    {
        m_later([this, open = QPointer(&document)] {
            if (open)
                emit m_tabs.closeRequested(open);
        });
    }
    bool save(Document& document) override { return m_save(document); }
    Project project() const override
    {
        return m_tabs.session().project() ? m_tabs.session().project()->project() : Project();
    }

private:
    SceneTabs& m_tabs;
    Save m_save;
    Later m_later;
};

} // namespace terrace
