#include "canvas/canvas.h"

#include "canvas/workbench.h"
#include "edit/props.h"

namespace terrace {
namespace {

std::shared_ptr<const Stage> withSlides(std::shared_ptr<const Stage> stage, Slides slides)
{
    if (stage->slides() == slides)
        return stage;
    return std::make_shared<const Stage>(stage->scene(), stage->art(), stage.get(), std::move(slides));
}

} // namespace

std::shared_ptr<const Stage> Canvas::focused(std::shared_ptr<const Stage> stage) const
{
    const LayerFocus& focus = m_workbench.view().focus;
    if (focus == LayerFocus())
        return stage;
    return std::make_shared<const Stage>(focusedOn(stage->scene(), m_document.selection().layerId, focus), stage->art(),
                                         stage.get());
}

Slides Canvas::slidesOf(const Scene& scene) const
{
    return m_workbench.view().parallax ? parallaxSlides(scene, visibleArea().centre()) : Slides();
}

Vec2 Canvas::toolSlide() const
{
    const Slides& slides = m_cache.content().stage->slides();
    if (slides.empty() || !m_tool || m_tool->target() == Tool::Target::WhatIsSeen)
        return {0, 0};
    const int current = m_document.selection().layerId;
    const auto slide = slides.find(
        m_tool->target() == Tool::Target::CurrentLayer ? current : layerForProps(m_document.scene(), current));
    return slide != slides.end() ? slide->second : Vec2(0);
}

std::shared_ptr<const Stage> Canvas::asToolSees(std::shared_ptr<const Stage> stage) const
{
    Slides slides = m_cache.content().stage->slides();
    if (m_toolSlide != Vec2(0)) {
        for (const StagedLayer& staged : stage->layers())
            slides.try_emplace(staged.layer->id, 0).first->second -= m_toolSlide;
    }
    return withSlides(std::move(stage), std::move(slides));
}

void Canvas::followParallax()
{
    if (slidesOf(m_displayed->scene()) != m_cache.content().stage->slides())
        display(m_displayed);
}

std::shared_ptr<const Stage> Canvas::seenStage() const
{
    return asToolSees(focused(m_document.stage()));
}

std::shared_ptr<const Stage> Canvas::seenCommittedStage() const
{
    const std::shared_ptr<const Stage> shown = m_document.stage();
    if (!m_document.hasDraft())
        return asToolSees(focused(shown));
    return asToolSees(focused(std::make_shared<const Stage>(m_document.committed(), m_document.art(), shown.get())));
}

std::shared_ptr<const Stage> Canvas::asViewSees(std::shared_ptr<const Stage> stage) const
{
    Slides slides = slidesOf(stage->scene());
    return withSlides(focused(std::move(stage)), std::move(slides));
}

} // namespace terrace
