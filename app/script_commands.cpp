#include "script_commands.h"

#include "formats/overwriting.h"
#include "formats/project_file.h"
#include "images/art_loader.h"
#include "scripting/extensions.h"

#include <QFileInfo>

namespace terrace {

void CommandScripts::addOption(CommandLine& line)
{
    line.addOption("extensions", CommandLine::tr("Runs the scripts in this folder first."), "FOLDER");
}

CommandScripts::CommandScripts(const CommandLine& line, bool fallsBack)
{
    QObject::connect(&m_host, &ScriptHost::said, [](ScriptHost::Level level, const QString& text) {
        (level == ScriptHost::Plain ? printResult : level == ScriptHost::Warning ? printWarning : printMessage)(text);
    });
    m_host.setArguments(line.rest());
    if (line.has("extensions") && !QFileInfo(line.text("extensions")).isDir())
        throw FileError(line.text("extensions"), {}, CommandLine::tr("this is not a folder"));
    if (line.has("extensions") || fallsBack)
        m_host.loadExtensions({line.has("extensions") ? line.text("extensions") : usersExtensionsFolder()});
}

Document& CommandScripts::adopt(const Stage& stage, const QString& path)
{
    m_desk.add(std::make_unique<Document>(stage.scene(), makeArtLibrary()));
    m_desk.current()->setPath(QFileInfo(path).absoluteFilePath());
    return *m_desk.current();
}

ExitStatus convertByScript(const CommandLine& line)
{
    const QString from = QFileInfo(line.argument(0)).absoluteFilePath();
    const QString to = QFileInfo(line.argument(1)).absoluteFilePath();
    const QString format = line.has("format") ? line.text("format") : QString();
    CommandScripts scripts(line, true);
    if (const QStringList known = scripts.host().enter("writableFormats").toStringList(); line.has("format"))
        line.choice("format", known);
    SourceFiles({}, from).checkSpared(to);
    if (const QString complaint = scripts.host().enter("convert", {format, from, to}).toString(); !complaint.isEmpty())
        throw FileError(line.argument(1), {}, complaint);
    return Done;
}

ExitStatus runScript(CommandLine& line)
{
    line.addArgument("SCRIPT",
                     CommandLine::tr("A .js file, or a .mjs module. Words after -- are its tiled.scriptArguments."));
    line.addOptionalArgument("IN", CommandLine::tr("A map to open first, or a project."));
    line.takeRest();
    CommandScripts::addOption(line);
    line.parse();
    CommandScripts scripts(line);
    if (const QString path = line.argument(1); isProjectName(path) || QFileInfo(path).isDir())
        scripts.desk().setProject(path);
    else if (!path.isEmpty())
        scripts.desk().open(path);
    scripts.host().runFile(line.argument(0));
    for (const Document* document : scripts.desk().documents()) {
        if (document->isModified())
            printWarning(CommandLine::tr("the script changed %1, but didn't call save()").arg(document->title()));
    }
    return Done;
}

} // namespace terrace
