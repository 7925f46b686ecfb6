#include "reports/problem_report.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace terrace {
namespace {

QJsonObject problemAsJson(const Scene& scene, const Problem& problem)
{
    QJsonArray things;
    for (const Thing& thing : problem.things) {
        things.append(thing.propId
                          ? QJsonObject{{"layer", thing.layerId}, {"prop", thing.propId}}
                          : QJsonObject{{"layer", thing.layerId}, {"cell", QJsonArray{thing.cell.x, thing.cell.y}}});
    }
    QJsonArray values;
    for (const qint64 value : problem.values)
        values.append(value);
    QJsonObject object{{"kind", problem.kind->key},
                       {"message", ProblemReport::message(scene, problem)},
                       {"things", things},
                       {"values", values}};
    if (const Rect& place = problem.place; !place.isEmpty())
        object["place"] = QJsonArray{place.left, place.top, place.width(), place.height()};
    if (!problem.path.empty())
        object["path"] = QString::fromStdString(problem.path);
    if (const Fix& fix = problem.fix)
        object["fix"] = QJsonObject{{"kind", fix.kind->key}, {"prop", fix.propId}, {"value", fix.value}};
    if (!problem.fix.layerIds.empty()) {
        QJsonArray layers;
        std::ranges::copy(problem.fix.layerIds, std::back_inserter(layers));
        object["layers"] = layers;
    }
    if (problem.omitted > 0)
        object["omitted"] = problem.omitted;
    return object;
}

} // namespace

QString ProblemReport::said(const Words& words)
{
    if (!words.text)
        return QString::fromStdString(words.verbatim);
    const QString form =
        QCoreApplication::translate("ProblemReport", words.text, nullptr, static_cast<int>(words.count));
    // In one pass, so that a "%1" in a value stays as it is.
    QString result;
    for (qsizetype i = 0; i < form.size(); ++i) {
        const int number = form[i] == '%' && i + 1 < form.size() ? form[i + 1].digitValue() : 0;
        if (number < 1 || number > std::ssize(words.values)) {
            result += form[i];
            continue;
        }
        result += said(words.values[number - 1]);
        ++i;
    }
    return result;
}

QString ProblemReport::nameOf(const Scene& scene, const Thing& thing)
{
    return said(terrace::nameOf(scene, thing));
}

QString ProblemReport::message(const Scene& scene, const Problem& problem)
{
    return said(problem.kind->describe(scene, problem));
}

QString ProblemReport::heading(const ProblemKind* kind, int count)
{
    return said({kind->heading, {numeral(count)}});
}

QString ProblemReport::fixName(const Fix& fix)
{
    return fix ? said({fix.kind->name}) : QString();
}

QString ProblemReport::fixDescription(const Scene& scene, const Fix& fix)
{
    return fix ? said(fix.kind->describe(scene, fix)) : QString();
}

QString ProblemReport::text(const Scene& scene, const std::vector<Problem>& problems)
{
    QStringList lines;
    int count = 0;
    for (const Problem& problem : problems) {
        const QString what = message(scene, problem);
        const QString fix = fixDescription(scene, problem.fix);
        if (problem.isSuggestion())
            lines << tr("Suggestion: %1 %2").arg(what, fix);
        else
            lines << (problem.isNote()    ? tr("Note: %1").arg(what)
                          : fix.isEmpty() ? what
                                          : tr("%1 Fix: %2").arg(what, fix));
        if (problem.omitted > 0)
            lines << tr("%n more of this kind not shown.", nullptr, problem.omitted);
        count += problem.isFault() ? 1 + problem.omitted : 0;
    }
    lines << (count > 0 ? tr("%n problem(s) found.", nullptr, count) : tr("No problems found."));
    return lines.join('\n');
}

QString ProblemReport::json(const Scene& scene, const std::vector<Problem>& problems)
{
    QJsonArray faults;
    QJsonArray notes;
    QJsonArray suggestions;
    for (const Problem& problem : problems)
        (problem.isFault() ? faults : problem.isNote() ? notes : suggestions).append(problemAsJson(scene, problem));
    const QJsonObject all{{"problems", faults}, {"notes", notes}, {"suggestions", suggestions}};
    return QString::fromUtf8(QJsonDocument(all).toJson().trimmed());
}

} // namespace terrace
