#include "scripting/offered_jobs.h"

#include "engines/export.h"
#include "engines/export_sink.h"
#include "engines/writers.h"
#include "model/fields.h"

#include <QDir>

namespace terrace {
namespace {

constexpr FixKind scriptFix{
    .key = "script",
    .name = translatable("ProblemReport", "Fix"),
    .describe = [](const Scene&, const Fix& fix) { return verbatim(fix.text); },
};

constexpr ProblemKind scriptProblem{
    .key = "script",
    .heading = translatable("ProblemReport", "Found by scripts (%1)"),
    .describe = [](const Scene&, const Problem& problem) { return problem.words.front(); },
};

class FilesInMemory final : public ExportSink {
public:
    QMap<QString, QByteArray> files;

private:
    void take(const QString& name, const FileMaker& make) override
    {
        QByteArray bytes;
        make([&](QByteArrayView part) { bytes.append(part); });
        files[name] = bytes;
    }

    void takeSeed(const QString& name, QByteArrayView bytes) override { files[name] = bytes.toByteArray(); }
};

Problem problemFrom(const QVariantMap& found, const Stage& stage)
{
    Problem problem{.kind = &scriptProblem, .words = {verbatim(found["message"].toString().toStdString())}};
    if (const Stage::PlacedProp placed = stage.prop(found["objectId"].toInt())) {
        problem.things = {{placed.layer->layer->id, placed.entry->prop->id}};
        problem.place = placed.bounds().grown(1);
    } else if (found.contains("cell")) {
        problem.place = stage.scene().grid.pixelsOf(rectOf(scriptValue<Cell>(found["cell"])));
    }
    return problem;
}

} // namespace

std::vector<Problem> runScriptChecks(ScriptHost& host, Document& document)
{
    std::vector<Problem> problems;
    const QPointer open(&document);
    for (const Offer& check : host.offers(Offer::Check)) {
        if (!open)
            break;
        const std::shared_ptr<const Stage> stage = document.stage();
        try {
            const QVariantList all =
                host.enter("check", {check.id, toScript(snapshotOf(document))}, {}, ScriptHost::Changes::Dropped)
                    .toList();
            for (int index = 0; index < std::min<qsizetype>(all.size(), mostListedOfAKind); ++index) {
                const QVariantMap found = all[index].toMap();
                Problem& problem = problems.emplace_back(problemFrom(found, *stage));
                problem.omitted = index + 1 == mostListedOfAKind ? static_cast<int>(all.size()) - index - 1 : 0;
                if (!found["hasFix"].toBool())
                    continue;
                problem.fix = {.kind = &scriptFix, .text = check.text("name").toStdString()};
                problem.fix.run = [&host, check, index, open] {
                    try {
                        if (open)
                            host.enter("fix", {check.id, toScript(host.slotOf(*open)), index}, check.text("name"));
                    } catch (const ScriptError& error) {
                        emit host.said(ScriptHost::Error, error.message());
                    }
                };
            }
        } catch (const ScriptError& error) {
            problems.push_back({.kind = &scriptProblem, .words = {verbatim(error.what())}});
        }
    }
    return problems;
}

QMap<QString, QByteArray> bundleFiles(const Stage& stage)
{
    Scene whole = stage.scene();
    findField(exportFields(), "chunks")->set(whole.exporting, false);
    FilesInMemory sink;
    exportScene(Stage(whole, stage.art(), &stage), *findExporter("json"), sink);
    return sink.files;
}

Exporter scriptExporter(ScriptHost& host, const QString& targetId, const Document& document)
{
    const auto write = [&host, &document, targetId](const Bundle& bundle, ExportSink& sink, QStringList& warnings) {
        FilesInMemory json;
        writeJsonBundle(bundle, json, warnings);
        const QVariantMap own =
            host.enter("exportTarget",
                       {targetId, toScript(snapshotOf(document)), QString::fromUtf8(json.files["scene.json"])})
                .toMap();
        for (const auto& [name, content] : own.asKeyValueRange()) {
            if (name.isEmpty() || name != QDir::cleanPath(name) || QDir::isAbsolutePath(name) || name.startsWith('.'))
                throw ScriptError(
                    ScriptError::tr("“%1” is not the name of a file inside the export's folder.").arg(name));
            sink.add(name, content.toByteArray());
        }
        for (const auto& [name, bytes] : json.files.asKeyValueRange()) {
            if (!name.endsWith("scene.json") && !name.endsWith("schema.json"))
                sink.add(name, bytes);
        }
    };
    return {.key = "script", .write = write};
}

} // namespace terrace
