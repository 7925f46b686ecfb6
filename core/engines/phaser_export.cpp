#include "engines/bundle_json.h"
#include "engines/writers.h"
#include "images/png_writer.h"

#include <QRegularExpression>
#include <QSet>

namespace terrace {

namespace {

/// Joins modules, each after those that it imports, into one plain script that sets the global `Terrace`.
QByteArray plainScript(const QMap<QString, QByteArray>& modules)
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
        QString text = QString::fromUtf8(modules.value(name));
        for (const QRegularExpressionMatch& match : imported.globalMatch(QString(text)))
            join(match.captured(1));
        for (const QRegularExpressionMatch& match : exported.globalMatch(QString(text)))
            names << match.captured(2);
        body += text.remove(imported).replace(exported, "\\1") + '\n';
    };
    for (const QString& name : modules.keys()) {
        if (name != "index.js" && name.endsWith(".js"))
            join(name);
    }
    return ("// The modules in terrace/ as one plain script.\nvar Terrace = (function () {\n'use strict';\n\n" + body
            + "return { " + names.join(", ") + " };\n})();\n")
        .toUtf8();
}

/// Text goes through JSON.parse, where no key has a meaning of its own, and holds no "<" that could end an inlined
/// script.
QByteArray quotedForScript(QByteArrayView json)
{
    return json.toByteArray().replace('\\', "\\\\").replace('\'', "\\'").replace('\n', "\\\n").replace('<', "\\u003c");
}

} // namespace

void writePhaser(const Bundle& bundle, ExportSink& sink, QStringList& /*warnings*/)
{
    const QString folder = bundle.place.down();
    QMap<QString, QByteArray> common = runtimeFiles("phaser");
    QByteArray page = common.take("index.html");
    for (const QByteArray shared : {"node_modules/", "terrace.js", "play.js"})
        page.replace("src=\"" + shared, "src=\"" + bundle.place.up().toUtf8() + shared);
    sink.add(folder + "index.html", page);
    common["terrace.js"] = plainScript(runtimeFiles("phaser/terrace"));
    for (const auto& [name, bytes] : common.toStdMap())
        sink.add(name, bytes);
    addLicence(sink);

    // A page that is opened as a file can fetch nothing, so it gets each file as a script too.
    const auto addPictures = [&](const ByteSink& script) {
        script("var terraceImages = {\n");
        for (int number = 0; number < std::ssize(bundle.pages); ++number) {
            const QByteArray png = encodePng(bundle.pages[number]);
            sink.add(folder + pageName(number), png);
            script(QByteArray('"' + pageName(number).toUtf8() + "\": \"data:image/png;base64," + png.toBase64()
                              + "\",\n"));
        }
        script("};\n");
    };
    writeBundle(bundle, [&](const QString& name, const FileMaker& make) {
        sink.stream(folder + name.chopped(2), [&](const ByteSink& script) {
            const bool isScene = name == "scene.json";
            script(isScene ? "var terraceScene = JSON.parse('" : "document.currentScript.chunk = JSON.parse('");
            sink.stream(folder + name, [&](const ByteSink& write) {
                make([&](QByteArrayView bytes) {
                    write(bytes);
                    script(quotedForScript(bytes));
                });
            });
            script("');\n");
            if (isScene)
                addPictures(script);
        });
    });
}

} // namespace terrace
