#include "links/canvas_picker.h"

#include "canvas/canvas.h"
#include "canvas/scene_tabs.h"
#include "canvas/workbench.h"
#include "draw/link_index.h"
#include "forms/form.h"
#include "forms/messages.h"
#include "links/link_banner.h"
#include "links/place_marks.h"

#include <QApplication>
#include <QFileInfo>
#include <QKeyEvent>

namespace terrace {

Reference referenceTo(const Document& holder, const Document& other, int propId)
{
    return {propId, &holder == &other ? std::string() : QFileInfo(other.path()).absoluteFilePath().toStdString()};
}

CanvasPicker::CanvasPicker(SceneTabs& tabs, Workbench& workbench, MapFiles files, QWidget* window)
    : Picker(window)
    , m_tabs(tabs)
    , m_workbench(workbench)
    , m_files(std::move(files))
    , m_targets([&tabs] { return tabs.documents(); })
    , m_banner(new LinkBanner(tabs))
{
    connect(&tabs, &SceneTabs::currentSceneChanged, this, &CanvasPicker::followTabs);
    connect(&tabs, &SceneTabs::aboutToRemove, this, [this](const Document* document) {
        if (m_pick && m_pick->document == document)
            cancel();
    });
    connect(&workbench, &Workbench::toolChosen, this, &CanvasPicker::cancel);
    connect(&m_thingTool, &ThingPickTool::picked, this, &CanvasPicker::takeThing);
    connect(&m_cellTool, &CellPickTool::picked, this, [this](const std::vector<Cell>& cells) {
        const auto done = m_pick->done;
        if (Document* holder = goBack())
            done(*holder, routeValue(cells));
    });
}

void CanvasPicker::start(Pick pick)
{
    const auto done = [done = pick.done](Document& holder, const Reference& target, Document&, bool) {
        done(holder, referenceValue(target));
    };
    startForThing(std::move(pick), {}, done, {});
}

void CanvasPicker::startForThing(Pick pick, const QString& hint, ThingDone done, const std::optional<Pointer>& end)
{
    cancel();
    finishTyping();
    if (!pick.document)
        return;
    m_tabs.makeCurrent(*pick.document);
    // No canvas can be clicked under a game.
    if (Canvas* canvas = m_tabs.currentCanvas(); !canvas || &canvas->camera() != canvas)
        m_workbench.chooseTool(m_workbench.toolId());
    if (!m_tabs.currentCanvas())
        return;
    m_selection = pick.document->selection();
    m_thingDone = std::move(done);
    m_hint = hint;
    m_thingTool.begin(*pick.document);
    m_cellTool.begin(pick.kind == ValueKind::Route);
    m_pick = std::move(pick);
    m_workbench.setInterimTool(m_pick->kind == ValueKind::Reference ? static_cast<Tool*>(&m_thingTool) : &m_cellTool);
    QCoreApplication::instance()->installEventFilter(this);
    m_tabs.currentCanvas()->setFocus();
    showBanner();
    if (end)
        m_thingTool.pickAt(*m_tabs.currentCanvas(), *end);
}

void CanvasPicker::showBanner()
{
    const ActionRow stop{.id = "cancelPick", .text = tr("Cancel"), .run = [this] { goBack(); }};
    const Document& holder = *m_pick->document;
    if (m_pick->kind == ValueKind::Cell)
        return m_banner->say(tr("Click the cell for “%1”.").arg(m_pick->field), tr("Esc cancels."), {stop});
    if (m_pick->kind == ValueKind::Route)
        return m_banner->say(tr("Click the cells of “%1”, in order.").arg(m_pick->field),
                             tr("Enter or a double click ends it. Backspace takes a cell back, and Esc cancels."),
                             {{.id = "finishPick", .text = tr("Done"), .run = [this] { m_cellTool.finish(); }}, stop});

    const bool isLone = m_selection.subject == Selection::Subject::Props && m_selection.propIds.size() == 1;
    LinkTarget source = targetIn(holder.scene(), isLone ? m_selection.propIds.front() : 0);
    source.map = m_tabs.currentDocument() == &holder ? QString() : mapTitle(holder);
    const QStringList details{tr("It can be on another map: go to its tab, or open it."), m_hint, tr("Esc cancels.")};
    m_banner->say(isLone ? tr("Click the thing that “%1” of %2 leads to.").arg(m_pick->field, source.words())
                         : tr("Click the thing that “%1” leads to.").arg(m_pick->field),
                  details.join(' ').simplified(),
                  {{.id = "openMap", .text = tr("Open Map…"), .run = m_files.askToOpen}, stop});
}

void CanvasPicker::followTabs()
{
    m_targets.lookAgain();
    if (m_pick && m_pick->kind != ValueKind::Reference && m_tabs.currentDocument() != m_pick->document)
        cancel();
    else if (m_pick)
        showBanner();
}

void CanvasPicker::cancel()
{
    if (!std::exchange(m_pick, std::nullopt))
        return;
    QCoreApplication::instance()->removeEventFilter(this);
    m_workbench.setInterimTool(nullptr);
    m_banner->hide();
    emit ended();
}

Document* CanvasPicker::goBack()
{
    Document* holder = m_pick ? m_pick->document.data() : nullptr;
    cancel();
    if (!holder)
        return nullptr;
    m_tabs.makeCurrent(*holder);
    holder->select(m_selection);
    const Selection& now = holder->selection();
    // What was deleted meanwhile must not pass its value on to whatever is selected in its place.
    const bool isSame = now.subject == m_selection.subject && now.propIds == m_selection.propIds
        && now.tileIds == m_selection.tileIds
        && (now.subject != Selection::Subject::Layer || now.layerId == m_selection.layerId);
    return isSame ? holder : nullptr;
}

bool CanvasPicker::ensureFile(Document& document)
{
    if (!document.path().isEmpty())
        return true;
    return confirm(m_tabs.window(), tr("%1 has no file yet.").arg(document.title()),
                   tr("A link to another map holds the name of that map's file. Save it now to make the link."),
                   tr("Save…"))
        && m_files.save(document);
}

void CanvasPicker::takeThing(Document& document, int propId, bool withShift)
{
    if (&document != m_pick->document && !ensureFile(document))
        return;
    const ThingDone done = m_thingDone;
    if (Document* holder = goBack())
        done(*holder, referenceTo(*holder, document, propId), document, withShift);
}

void CanvasPicker::goTo(Document& document, ValueKind kind, const Property& value)
{
    cancel();
    const Reference target = referenceIn(value);
    if (!target.map.empty() && !m_targets.openMap(target.map))
        m_files.open(QString::fromStdString(target.map));
    Document* shown = target.map.empty() ? &document : m_targets.openMap(target.map);
    if (!shown)
        return;
    m_tabs.makeCurrent(*shown);
    Canvas& canvas = *m_tabs.currentCanvas();
    std::optional<Vec2> place;
    if (kind != ValueKind::Reference) {
        if (const auto cells = routeIn(value); cells && !cells->empty())
            place = cellTop(*shown->stage(), shown->selection().layerId, cells->front());
    } else if (shown->scene().prop(target.propId)) {
        shown->selectProps({target.propId});
        place = markPoint(shown->stage()->prop(target.propId));
    }
    if (!place)
        return;
    canvas.setZoom(std::max(canvas.zoom(), 1.0));
    canvas.lookAt(*place);
}

bool CanvasPicker::eventFilter(QObject* watched, QEvent* event)
{
    // Escape ends the pick wherever the focus has gone on the way to another map.
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape || !watched->isWidgetType()
        || QApplication::activeModalWidget() || QApplication::activePopupWidget())
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        goBack();
    return true;
}

} // namespace terrace
