#pragma once

namespace terrace {

class NoticeBar;
class SceneTabs;

/// Offers the unsaved work of an editor that died, and says so if no copies can be kept.
void offerRecovery(SceneTabs& tabs, NoticeBar& notice);

} // namespace terrace
