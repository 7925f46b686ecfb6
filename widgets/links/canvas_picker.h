#pragma once

#include "forms/picker.h"
#include "links/pick_tools.h"

namespace terrace {

class LinkBanner;
class SceneTabs;
class Workbench;

/// How the window opens and saves maps.
struct MapFiles {
    std::function<void(const QString& path)> open;
    std::function<void()> askToOpen;
    /// False if it failed or the user backed out.
    std::function<bool(Document&)> save;
};

/// Leads a pick from its start, through any number of tabs, back to the map that asked for it.
class CanvasPicker final : public Picker {
    Q_OBJECT

public:
    CanvasPicker(SceneTabs& tabs, Workbench& workbench, MapFiles files, QWidget* window);

    void start(Pick pick) override;
    void goTo(Document& document, ValueKind kind, const Property& value) override;
    LinkTargets& targets() override { return m_targets; }

    /// Takes the place of the pick's `done`, and is told where the click was too.
    using ThingDone = std::function<void(Document& holder, const Reference& target, Document& other, bool withShift)>;
    /// `hint` is added to the banner. With a drag's `end` on the current canvas, the pick may be over at once.
    void startForThing(Pick pick, const QString& hint, ThingDone done, const std::optional<Pointer>& end);
    bool isPicking() const { return m_pick.has_value(); }
    void cancel();

    /// Offers to save a map that has no file, since a reference names that. False if it still has none.
    bool ensureFile(Document& document);
    LinkBanner& banner() const { return *m_banner; }

signals:
    /// The banner is free again.
    void ended();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showBanner();
    void followTabs();
    void takeThing(Document& document, int propId, bool withShift);
    /// Ends the pick, and makes its map current with the selection that it had. Null if that can't be.
    Document* goBack();

    SceneTabs& m_tabs;
    Workbench& m_workbench;
    MapFiles m_files;
    LinkTargets m_targets;
    LinkBanner* m_banner;
    ThingPickTool m_thingTool;
    CellPickTool m_cellTool;
    std::optional<Pick> m_pick;
    Selection m_selection;
    ThingDone m_thingDone;
    QString m_hint;
};

/// A prop of `other`, as a thing of `holder` refers to it.
Reference referenceTo(const Document& holder, const Document& other, int propId);

} // namespace terrace
