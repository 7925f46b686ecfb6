#pragma once

#include <QObject>

namespace terrace {

class Document;
class NoticeBar;
class SceneTabs;

/// Says when somebody else has written the current scene's file, and offers to read it again.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    DiskWatcher(SceneTabs& tabs, NoticeBar& notice, QObject* parent);

private:
    void look();
    void reload(Document& document);

    SceneTabs& m_tabs;
    NoticeBar& m_notice;
    std::pair<QString, QString> m_told; ///< The path and the stamp that the notice was last about.
};

} // namespace terrace
