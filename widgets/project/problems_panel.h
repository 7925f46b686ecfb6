#pragma once

#include "analysis/suggestions.h"
#include "forms/panel.h"

#include <QTimer>

#include <set>

class QTreeWidget;
class QTreeWidgetItem;

namespace terrace {

class AllMapsBox;
class AllMapsList;

/// What the checks find, kept current in the background, and what reading or writing the scene's file had to say.
/// Its window title counts the problems.
class ProblemsPanel : public Panel {
    Q_OBJECT

public:
    explicit ProblemsPanel(QWidget* parent = nullptr);
    ~ProblemsPanel() override;

    /// Whether the list is that of the scene as it is now.
    bool isCurrent() const { return m_current; }

private:
    void refresh() override;
    void follow(Document& document) override;

    void scheduleCheck();
    void startCheck();
    void cancelCheck();
    void showList();
    /// In place of the list, unless it is empty.
    void say(const QString& hint);
    /// Returns how many rows it added.
    int addFileNotes();
    void addSuggestion(std::size_t index);
    void addKind(std::size_t begin, std::size_t end);
    void addFixButton(QTreeWidgetItem* item, const Fix& fix);
    void applyChosen(Fix fix);
    void jumpTo(const QTreeWidgetItem* item);

    QTreeWidget* m_list;
    QLabel* m_hint;
    AllMapsBox* m_coversAll;
    AllMapsList* m_allMaps;
    QTimer m_pause;
    std::shared_ptr<Progress> m_running;
    std::shared_ptr<const Stage> m_checked;
    std::vector<Problem> m_problems; ///< Of `m_checked`.
    std::map<std::size_t, BeforeAndAfter> m_previews; ///< Of the suggestions, by their place in `m_problems`.
    std::set<QString> m_openKinds; ///< By key.
    bool m_current = false;
};

} // namespace terrace
