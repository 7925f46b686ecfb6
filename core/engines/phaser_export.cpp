#include "engines/bundle_json.h"
#include "engines/writers.h"

#include <QRegularExpression>
#include <QSet>

namespace terrace {

namespace {

/// Joins modules, each after those that it imports, into one plain script that sets the global `Terrace`.
QByteArray plainScript(const std::vector<ExportFile>& modules)
{
    static const QRegularExpression imported(R"(^import [^;]*'\./([\w.-]+)';\n)", QRegularExpression::MultilineOption);
    static const QRegularExpression exported(R"(^export ((?:class|const|function) (\w+)))",
                                             QRegularExpression::MultilineOption);
    QString body;
    QStringList names;
    QSet<QString> joined;
    const std::function<void(const QString&)> join = [&](const QString& name) {
        if (joined.contains(name))
            return;
        joined << name;
        QString text = QString::fromUtf8(std::ranges::find(modules, name, &ExportFile::name)->bytes);
        for (const QRegularExpressionMatch& match : imported.globalMatch(QString(text)))
            join(match.captured(1));
        for (const QRegularExpressionMatch& match : exported.globalMatch(QString(text)))
            names << match.captured(2);
        body += text.remove(imported).replace(exported, "\\1") + '\n';
    };
    for (const ExportFile& module : modules) {
        if (module.name != "index.js" && module.name.endsWith(".js"))
            join(module.name);
    }
    return ("// The modules in terrace/ as one plain script.\nvar Terrace = (function () {\n'use strict';\n\n" + body
            + "return { " + names.join(", ") + " };\n})();\n")
        .toUtf8();
}

} // namespace

void writePhaser(const Bundle& bundle, ExportResult& result)
{
    const std::vector<ExportFile> modules = runtimeFiles("phaser/terrace");
    const std::vector<ExportFile> pages = pageFiles(bundle);
    const QByteArray text = bundleText(bundle);
    append(result, runtimeFiles("phaser"));
    append(result, pages);
    append(result, {{"scene.json", text}, {"terrace.js", plainScript(modules)}});

    // A page that is opened as a file can fetch nothing, so it gets the bundle as a script. Text goes through
    // JSON.parse, where no key has a meaning of its own, and holds no "<" that could end an inlined script.
    QByteArray quoted = text;
    quoted.replace('\\', "\\\\").replace('\'', "\\'").replace('\n', "\\\n").replace('<', "\\u003c");
    QByteArray script = "var terraceScene = JSON.parse('" + quoted + "');\nvar terraceImages = {\n";
    for (const ExportFile& page : pages)
        script += '"' + page.name.toUtf8() + "\": \"data:image/png;base64," + page.bytes.toBase64() + "\",\n";
    result.files.push_back({"scene.js", script + "};\n"});
}

} // namespace terrace
