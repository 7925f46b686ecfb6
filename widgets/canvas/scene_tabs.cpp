#include "canvas/scene_tabs.h"

#include "canvas/canvas.h"
#include "session/session.h"

#include <QDir>
#include <QTabBar>

namespace terrace {

SceneTabs::SceneTabs(Session& session, Workbench& workbench, QWidget* parent)
    : QTabWidget(parent)
    , m_session(session)
    , m_workbench(workbench)
{
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    tabBar()->setAccessibleName(tr("Open scenes"));
    tabBar()->setFocusPolicy(Qt::TabFocus);
    connect(this, &QTabWidget::currentChanged, this, &SceneTabs::currentSceneChanged);
    connect(this, &QTabWidget::tabCloseRequested, this, [this](int index) { emit closeRequested(documentAt(index)); });
}

SceneTabs::~SceneTabs()
{
    blockSignals(true);
}

void SceneTabs::add(std::unique_ptr<Document> document)
{
    connect(document.get(), &Document::historyChanged, this, &SceneTabs::labelTabs);
    connect(document.get(), &Document::historyChanged, this, &SceneTabs::sceneStateChanged);
    connect(document.get(), &Document::selectionChanged, this, &SceneTabs::sceneStateChanged);

    m_session.add(*document);
    OpenScene& scene = *m_scenes.emplace_back(std::make_unique<OpenScene>());
    scene.document = std::move(document);
    scene.canvas = std::make_unique<Canvas>(*scene.document, m_workbench, nullptr);
    emit canvasAdded(scene.canvas.get());
    setCurrentIndex(addTab(scene.canvas.get(), {}));
    labelTabs();
    emit sceneStateChanged();
}

std::unique_ptr<Document> SceneTabs::take(const Document& document)
{
    const auto holdsIt = [&](const auto& scene) { return scene->document.get() == &document; };
    const auto found = std::ranges::find_if(m_scenes, holdsIt);
    if (found == m_scenes.end())
        return nullptr;
    emit aboutToRemove(&document);
    removeTab(indexOf((*found)->canvas.get()));
    std::unique_ptr<Document> taken = std::move((*found)->document);
    m_scenes.erase(found);
    taken->disconnect(this);
    return taken;
}

void SceneTabs::makeCurrent(const Document& document)
{
    for (int index = 0; index < count(); ++index) {
        if (documentAt(index) == &document)
            setCurrentIndex(index);
    }
    emit sceneRaised();
}

Document* SceneTabs::showMap(const QString& path)
{
    if (!m_session.documentAt(path))
        emit openRequested(path);
    Document* document = m_session.documentAt(path);
    if (document)
        makeCurrent(*document);
    return document;
}

Document* SceneTabs::currentDocument() const
{
    return documentAt(currentIndex());
}

Canvas* SceneTabs::currentCanvas() const
{
    return qobject_cast<Canvas*>(currentWidget());
}

std::vector<Document*> SceneTabs::documents() const
{
    std::vector<Document*> all;
    all.reserve(count());
    for (int index = 0; index < count(); ++index)
        all.push_back(documentAt(index));
    return all;
}

std::function<QString()> SceneTabs::needsScene() const
{
    return [this] { return currentDocument() ? QString() : tr("Open a scene first."); };
}

Document* SceneTabs::documentAt(int index) const
{
    for (const auto& scene : m_scenes) {
        if (scene->canvas.get() == widget(index))
            return scene->document.get();
    }
    return nullptr;
}

void SceneTabs::labelTabs()
{
    for (int index = 0; index < count(); ++index) {
        const Document& document = *documentAt(index);
        QString title = fontMetrics().elidedText(document.title(), Qt::ElideMiddle, 260);
        setTabText(index, title.replace('&', "&&") + (document.isModified() ? "*" : ""));
        const QString place = document.path().isEmpty() ? tr("Not saved yet") : document.path();
        setTabToolTip(index, "<nobr>" + QDir::toNativeSeparators(place).toHtmlEscaped() + "</nobr>");
    }
}

} // namespace terrace
