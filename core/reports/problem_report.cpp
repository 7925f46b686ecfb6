#include "reports/problem_report.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace terrace {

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

QStringList ProblemReport::lines(const Scene& scene, const Problem& problem)
{
    const QString what = message(scene, problem);
    const QString fix = fixDescription(scene, problem.fix);
    QStringList result;
    if (problem.isSuggestion())
        result << tr("Suggestion: %1 %2").arg(what, fix);
    else if (problem.isNote())
        result << tr("Note: %1").arg(what);
    else
        result << (fix.isEmpty() ? what : tr("%1 Fix: %2").arg(what, fix));
    if (problem.omitted > 0)
        result << tr("%n more of this kind not shown.", nullptr, problem.omitted);
    return result;
}

QString ProblemReport::total(int faults)
{
    return faults > 0 ? tr("%n problem(s) found.", nullptr, faults) : tr("No problems found.");
}

QString ProblemReport::text(const Scene& scene, const std::vector<Problem>& problems)
{
    QStringList all;
    for (const Problem& problem : problems)
        all << lines(scene, problem);
    return (all << total(countFaults(problems))).join('\n');
}

QJsonObject ProblemReport::entry(const Scene& scene, const Problem& problem)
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
    QJsonObject object{
        {"kind", problem.kind->key}, {"message", message(scene, problem)}, {"things", things}, {"values", values}};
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
    if (!problem.field.empty()) {
        QJsonArray steps;
        std::ranges::transform(problem.field, std::back_inserter(steps), QString::fromStdString);
        object["field"] = steps;
    }
    if (problem.omitted > 0)
        object["omitted"] = problem.omitted;
    return object;
}

QString ProblemReport::json(const std::vector<std::pair<Severity, QJsonObject>>& entries, QJsonObject root)
{
    for (const auto& [severity, key] :
         {std::pair(Severity::Fault, "problems"), {Severity::Note, "notes"}, {Severity::Suggestion, "suggestions"}}) {
        QJsonArray list;
        for (const auto& each : entries) {
            if (each.first == severity)
                list.append(each.second);
        }
        root[key] = list;
    }
    return QString::fromUtf8(QJsonDocument(root).toJson().trimmed());
}

QString ProblemReport::json(const Scene& scene, const std::vector<Problem>& problems)
{
    std::vector<std::pair<Severity, QJsonObject>> entries;
    entries.reserve(problems.size());
    for (const Problem& problem : problems)
        entries.emplace_back(problem.kind->severity, entry(scene, problem));
    return json(entries, {});
}

} // namespace terrace
