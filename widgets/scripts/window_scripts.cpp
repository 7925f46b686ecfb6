#include "scripts/window_scripts.h"

#include "canvas/canvas.h"
#include "formats/safe_file.h"
#include "forms/notice_bar.h"
#include "forms/recent_files.h"
#include "scripting/extensions.h"
#include "scripting/offered_jobs.h"
#include "scripts/console_panel.h"
#include "scripts/script_actions.h"
#include "scripts/script_dialogs.h"
#include "scripts/script_formats.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>

namespace terrace {
namespace {

void addViewNatives(Natives& natives, const SceneTabs& tabs)
{
    const auto canvas = [&tabs]() -> Canvas& {
        if (!tabs.currentCanvas())
            throw ScriptError(ScriptHost::tr("This asset is not open."));
        return *tabs.currentCanvas();
    };
    natives.addOnMain("viewFacts", [=] {
        return QVariantMap{{"scale", canvas().zoom()}, {"center", toScript(Vec2(canvas().visibleArea().centre()))}};
    });
    natives.addOnMain("setView", [=](Vec2 centre, double scale) {
        checkRange("scale", scale, 0.001, 1000);
        canvas().setZoom(scale);
        canvas().lookAt(centre);
    });
}

} // namespace

WindowScripts::WindowScripts(SceneTabs& tabs, ConsolePanel& console, NoticeBar& notice, WindowDesk::Save save,
                             QWidget* window)
    : m_tabs(tabs)
    , m_console(console)
    , m_notice(notice)
    , m_desk(tabs, std::move(save), [this](const std::function<void()>& work) { m_runner.later(work); })
    , m_runner(m_desk, window)
{
    ScriptHost& host = m_runner.host();
    addDialogNatives(m_runner);
    host.natives().addOnMain("triggerAction", [this](const QString& name) { triggerAction(name); });
    addViewNatives(host.natives(), tabs);
    connect(&host, &ScriptHost::said, this, [this](ScriptHost::Level level, const QString& text) {
        m_console.say(level, text);
        if (level != ScriptHost::Error)
            return;
        emit reported(text);
        emit consoleWanted();
    });
    connect(&console, &ConsolePanel::entered, this, [this](const QString& text) {
        m_runner.attempt([&] {
            if (const QString result = m_runner.host().evaluate(text); !result.isEmpty())
                m_console.say(ScriptHost::Plain, result);
        });
    });
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &WindowScripts::reload);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        // A script may write files of its own beside itself.
        QStringList now = extensionFiles({usersExtensionsFolder(), m_projectFolder});
        now.removeIf([watched = m_watcher.files()](const QString& file) { return watched.contains(file); });
        if (!now.isEmpty())
            m_pause.start();
        for (const QString& folder : extensionFolders({usersExtensionsFolder(), m_projectFolder})) {
            if (!m_watcher.directories().contains(folder))
                m_watcher.addPath(folder);
        }
    });
    tabs.session().setMoreChecks([this, alive = QPointer(this)](Document& document) {
        return !alive || m_runner.host().isRunning() ? std::vector<Problem>()
                                                     : runScriptChecks(m_runner.host(), document);
    });
}

void WindowScripts::shutDown()
{
    m_tabs.session().disconnect(this);
    m_runner.host().loadExtensions({});
}

void WindowScripts::start(Workbench& workbench, const QHash<QString, QMenu*>& menus)
{
    new ScriptActions(m_runner, workbench, menus);
    connect(
        &m_runner.host(), &ScriptHost::offersChanged, this,
        [this, menus] {
            offerScriptFormats(m_runner, m_desk, *menus["ExportAs"], *menus["Import"],
                               [this](const QString& text) { emit reported(text); });
        },
        Qt::QueuedConnection);
    connect(&m_tabs.session(), &Session::projectChanged, this, &WindowScripts::followProject);
    connect(&m_tabs, &SceneTabs::currentSceneChanged, this, &WindowScripts::followScenes);
    connect(&m_tabs, &SceneTabs::aboutToRemove, this, [this](const Document* closing) {
        for (Document* document : m_tabs.documents()) {
            if (document == closing)
                announce("assetAboutToBeClosed", document);
        }
    });
    m_projectFolder = projectFolder();
    for (const char* name : {"ExportAs", "Import"})
        menus[name]->menuAction()->setVisible(false);
    reload();
}

ActionRows WindowScripts::actions()
{
    const auto openFolder = [this] {
        m_runner.attempt([] { makeFolder(usersExtensionsFolder()); });
        reload();
        QDesktopServices::openUrl(QUrl::fromLocalFile(usersExtensionsFolder()));
    };
    const auto showConsole = [this] {
        emit consoleWanted();
        m_console.beginTyping();
    };
    return {{"scripts.console", tr("Type in the &Console"), nullptr, "Ctrl+Shift+J",
             tr("Try JavaScript on the open scene."), showConsole, m_tabs.needsScene()},
            {"scripts.run", tr("&Run a Script…"), nullptr, "", tr("Runs a JavaScript file once, as one undo step."),
             [this] { askAndRun(); }},
            {"scripts.reload", tr("Re&load Extensions"), nullptr, "", tr("Starts all extensions afresh."),
             [this] { reload(); }},
            {"scripts.folder", tr("Open My Extensions &Folder"), nullptr, "",
             tr("The scripts in this folder run in every project."), openFolder},
            {"scripts.trust", tr("&Trust This Project's Scripts"), nullptr, "",
             tr("Lets the scripts in the project's extensions folder run."),
             [this] { setTrust(!isTrusted(m_projectFolder)); },
             [this] {
                 return QFileInfo(m_projectFolder).isDir() ? QString()
                                                           : tr("No project with an extensions folder is open.");
             },
             [this] { return !m_projectFolder.isEmpty() && isTrusted(m_projectFolder); }}};
}

QString WindowScripts::projectFolder() const
{
    return m_tabs.session().project() ? projectExtensionsFolder(m_desk.project()) : QString();
}

void WindowScripts::followProject()
{
    const QString folder = projectFolder();
    const bool isNew = std::exchange(m_projectFolder, folder) != folder;
    m_hasOfferedTrust = m_hasOfferedTrust && !isNew;
    if (isNew || (QFileInfo(folder).isDir() && !m_watcher.directories().contains(folder)))
        reload();
}

void WindowScripts::reload()
{
    if (m_runner.host().isRunning() || (m_desk.current() && m_desk.current()->hasDraft()))
        return m_pause.start();
    const QStringList both{usersExtensionsFolder(), m_projectFolder};
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (const QStringList paths = extensionFolders(both) + extensionFiles(both); !paths.isEmpty())
        m_watcher.addPaths(paths);

    const bool trusts = isTrusted(m_projectFolder);
    if (trusts || extensionFiles({m_projectFolder}).isEmpty()) {
        m_notice.hide();
    } else if (!std::exchange(m_hasOfferedTrust, true)) {
        m_notice.offer(tr("This project has scripts in %1. They can read and change any of your files, so run them "
                          "only if you trust their authors.")
                           .arg(QDir::toNativeSeparators(m_projectFolder)),
                       {{"trust", tr("Trust and Run"), nullptr, "", {}, [this] { setTrust(true); }},
                        {"later", tr("Not Now"), nullptr, "", {}, [] {}}});
    }
    const bool hadChecks = !m_runner.host().offers(Offer::Check).empty();
    m_runner.host().loadExtensions(trusts ? both : both.first(1));
    if (hadChecks || !m_runner.host().offers(Offer::Check).empty())
        emit m_tabs.session().checksChanged();
}

void WindowScripts::setTrust(bool trusted)
{
    setTrusted(m_projectFolder, trusted);
    m_hasOfferedTrust = true;
    reload();
}

void WindowScripts::askAndRun()
{
    const QString path = QFileDialog::getOpenFileName(m_runner.window(), tr("Run a Script"), RecentFiles::folder(),
                                                      tr("JavaScript (*.js *.mjs)"));
    if (path.isEmpty())
        return;
    // An engine runs a module only once, and keeps a script's constants.
    reload();
    if (const std::optional<QString> fault = m_runner.attempt([&] { m_runner.host().runFile(path); }); !fault)
        emit reported(tr("Ran %1").arg(QFileInfo(path).fileName()));
    emit m_tabs.session().checksChanged();
}

void WindowScripts::announce(const char* signal, Document* document)
{
    ScriptHost& host = m_runner.host();
    if (!host.hasStarted() || host.isBusy())
        return;
    m_runner.enter("signal", {signal, document ? toScript(host.slotOf(*document)) : QVariant()});
    // A script began this save, so its end is too late for what the handlers changed.
    if (host.isRunning() && std::string_view(signal) == "assetAboutToBeSaved")
        m_runner.attempt([&] { host.commit(); });
}

void WindowScripts::followScenes()
{
    Document* document = m_tabs.currentDocument();
    if (document && !m_known.contains(document)) {
        m_known << document;
        followDocument(*document);
        if (document->path().isEmpty())
            announce("assetCreated", document);
        announce("assetOpened", document);
    }
    announce("activeAssetChanged", m_tabs.currentDocument());
}

void WindowScripts::followDocument(Document& document)
{
    struct Seen {
        Selection selection;
        bool isModified;
        QString path;
    };
    const auto tell = [this, &document,
                       seen =
                           std::make_shared<Seen>(Seen{document.selection(), document.isModified(), document.path()})] {
        const Seen last = std::exchange(*seen, {document.selection(), document.isModified(), document.path()});
        QVariantList names;
        for (const auto& [name, differs] :
             {std::pair("currentLayerChanged", last.selection.layerId != seen->selection.layerId),
              {"selectedLayersChanged", last.selection.layerId != seen->selection.layerId},
              {"selectedObjectsChanged", last.selection.propIds != seen->selection.propIds},
              {"currentBrushChanged", last.selection.brush != seen->selection.brush},
              {"currentWangSetChanged", last.selection.terrain != seen->selection.terrain},
              {"currentWangColorIndexChanged", last.selection.terrain != seen->selection.terrain},
              {"modifiedChanged", last.isModified != seen->isModified},
              {"fileNameChanged", last.path != seen->path}}) {
            if (differs)
                names << name;
        }
        if (ScriptHost& host = m_runner.host();
            !names.isEmpty() && host.hasStarted() && !host.isRunning() && !document.hasDraft())
            m_runner.enter("signalOfMap", {names, toScript(host.slotOf(document))});
    };
    connect(&document, &Document::selectionChanged, this, tell);
    connect(&document, &Document::historyChanged, this, tell);
    connect(&document, &QObject::destroyed, this, [this, gone = &document] { m_known.remove(gone); });
}

void WindowScripts::triggerAction(const QString& name)
{
    // Tiled's "SaveAs" is "file.saveAs" here.
    for (QAction* action : m_runner.window()->findChildren<QAction*>()) {
        if (name.isEmpty()
            || (action->objectName() != name
                && action->objectName().section('.', 1).compare(name, Qt::CaseInsensitive) != 0))
            continue;
        if (action->objectName().startsWith("file.close") || action->objectName() == "file.quit")
            return m_runner.later([action] { action->trigger(); });
        m_runner.host().commit();
        action->trigger();
        m_runner.resetPatience();
        return m_runner.host().catchUp();
    }
    throw ScriptError(ScriptError::tr("Terrace doesn't have %1.").arg(name));
}

} // namespace terrace
