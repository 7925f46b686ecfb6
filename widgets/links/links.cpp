#include "links/links.h"

#include "canvas/canvas.h"
#include "canvas/scene_tabs.h"
#include "canvas/workbench.h"
#include "links/link_banner.h"
#include "links/link_tool.h"
#include "links/place_handles.h"
#include "links/place_marks.h"

namespace terrace {

Links::Links(SceneTabs& tabs, Workbench& workbench, MapFiles files, QWidget* window)
    : QObject(window)
    , m_tabs(tabs)
    , m_workbench(workbench)
    , m_picker(new CanvasPicker(tabs, workbench, std::move(files), window))
{
    workbench.setHandles(std::make_shared<PlaceHandles>());
    workbench.addMarks(markPlaces);
    workbench.addMarks([this](const Canvas& canvas, QPainter& painter) {
        m_marks[&canvas].paint(canvas, m_picker->targets(), painter);
    });
    for (const ToolRow& row : workbench.toolRows()) {
        if (const auto* tool = qobject_cast<LinkTool*>(row.tool.get())) {
            connect(tool, &LinkTool::sourceChosen, this, &Links::begin);
            connect(tool, &LinkTool::refused, this, &Links::explainRefusal);
        }
    }
    connect(&tabs, &SceneTabs::canvasAdded, this, [this](Canvas* canvas) { watch(*canvas); });
    connect(&tabs, &SceneTabs::currentSceneChanged, this, &Links::showToolBanner);
    connect(&workbench, &Workbench::toolChosen, this, &Links::showToolBanner);
    connect(m_picker, &CanvasPicker::ended, this, &Links::showToolBanner);
}

void Links::watch(Canvas& canvas)
{
    LinkTargets& targets = m_picker->targets();
    connect(&targets, &LinkTargets::changed, canvas.viewport(), qOverload<>(&QWidget::update));
    connect(&canvas.document(), &Document::historyChanged, &targets, &LinkTargets::lookAgain);
    connect(&canvas.document(), &Document::historyChanged, this, &Links::showToolBanner);
    connect(&canvas, &QObject::destroyed, this, [this, &canvas] {
        m_marks.erase(&canvas);
        QMetaObject::invokeMethod(&m_picker->targets(), &LinkTargets::lookAgain, Qt::QueuedConnection);
    });
}

void Links::setPlaying(bool playing)
{
    if (std::exchange(m_isPlaying, playing) == playing)
        return;
    m_picker->cancel();
    showToolBanner();
}

void Links::showToolBanner()
{
    if (m_picker->isPicking())
        return;
    if (m_isPlaying || !qobject_cast<LinkTool*>(&m_workbench.tool()))
        return m_picker->banner().hide();
    m_picker->banner().say(tr("Click a door, or another thing that has a reference field."),
                           tr("Then click what it leads to, on this map or on another."));
}

void Links::explainRefusal(Canvas& canvas, int propId)
{
    const Scene& scene = canvas.document().scene();
    const Prop* prop = scene.prop(propId);
    if (!prop)
        return m_picker->banner().say(
            tr("Click a door, or another thing that has a reference field."),
            tr("There is no thing there. A painted tile can't be linked, so place a thing on it first."));
    const ReferenceSlot slot = newReferenceSlot(scene, *prop);
    const auto add = [=, this, canvas = QPointer(&canvas)] {
        if (canvas)
            begin(*canvas, propId, slot, {});
    };
    m_picker->banner().say(tr("%1 has no reference field.").arg(titleOf(scene, *prop)),
                           tr("Give it a type that has one, such as a door, or link it through a property of its own."),
                           {{.id = "linkAnyway", .text = tr("Link It Anyway"), .run = add}});
}

void Links::begin(Canvas& canvas, int propId, const ReferenceSlot& slot, const std::optional<Pointer>& end)
{
    canvas.document().selectProps({propId});
    const auto done = [=, this](Document& holder, const Reference& target, Document& other, bool oneWay) {
        const Prop* prop = other.scene().prop(target.propId);
        link(holder, propId, slot, other, target.propId,
             prop && slot.isDoor && !oneWay ? freeDoorSlot(other.scene(), *prop) : std::nullopt);
    };
    m_picker->startForThing({&canvas.document(), ValueKind::Reference, pathText(slot.path)},
                            slot.isDoor ? tr("A free door is linked back too, unless you hold Shift.") : QString(),
                            done, end);
}

void Links::link(Document& holder, int propId, const ReferenceSlot& slot, Document& other, int targetId,
                 std::optional<ReferenceSlot> wayBack)
{
    const bool isOneMap = &holder == &other;
    if (wayBack && !isOneMap && !m_picker->ensureFile(holder))
        wayBack.reset();
    const Reference target = referenceTo(holder, other, targetId);
    const auto linkBack = [&](Scene& scene) {
        setReference(scene, targetId, *wayBack, referenceTo(other, holder, propId));
    };
    if (wayBack && !isOneMap)
        other.edit(tr("Link back"), linkBack);
    holder.edit(tr("Link"), [&](Scene& scene) {
        setReference(scene, propId, slot, target);
        if (wayBack && isOneMap)
            linkBack(scene);
    });

    const QString from = targetIn(holder.scene(), propId).words();
    const QString to = m_picker->targets().find(holder, target).words();
    if (!wayBack)
        return m_picker->banner().say(tr("%1 now leads to %2.").arg(from, to), tr("Click another thing to link it."));
    const auto unlinkBack = [=, this, other = QPointer(&other)] {
        if (other)
            other->edit(tr("Clear link"),
                        [&](Scene& scene) { setValue(scene, targetId, wayBack->path, referenceValue({})); });
        showToolBanner();
    };
    m_picker->banner().say(tr("%1 and %2 now lead to each other.").arg(from, to),
                           isOneMap ? tr("Click another thing to link it.")
                                    : tr("That changed %1 too, so save both maps.").arg(mapTitle(other)),
                           {{.id = "oneWay", .text = tr("One Way Only"), .run = unlinkBack}});
}

} // namespace terrace
