#include "formats/problem_report.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <array>

namespace terrace {
namespace {

constexpr std::array problemKindKeys{"missing-art",
                                     "floors-overlap",
                                     "orders-out-of-range",
                                     "regions-disagree",
                                     "translucent-art",
                                     "wrong-pair",
                                     "tie",
                                     "route-through-solid",
                                     "solids-intersect",
                                     "missing-transition",
                                     "orders-off-centre",
                                     "route-through-guess",
                                     "blocking-layer",
                                     "guessed-pairs",
                                     "layers-interleave"};
constexpr std::array fixKindKeys{"none",           "depth-offset",   "use-exact",     "floor-weight",  "fit-orders",
                                 "locate-picture", "locate-tileset", "block-walkers", "sort-by-solids"};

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
    QJsonObject object{{"kind", problemKindKeys.at(static_cast<int>(problem.kind))},
                       {"message", ProblemReport::message(scene, problem)},
                       {"things", things},
                       {"values", values}};
    if (const Rect& place = problem.place; !place.isEmpty())
        object["place"] = QJsonArray{place.left, place.top, place.width(), place.height()};
    if (!problem.path.empty())
        object["path"] = QString::fromStdString(problem.path);
    if (const Fix& fix = problem.fix; fix.kind != Fix::Kind::None)
        object["fix"] = QJsonObject{
            {"kind", fixKindKeys.at(static_cast<int>(fix.kind))}, {"prop", fix.propId}, {"value", fix.value}};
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

QString ProblemReport::nameOf(const Scene& scene, const Thing& thing)
{
    if (const Prop* prop = scene.prop(thing.propId)) {
        const Tile& tile = scene.tile(prop->tile);
        for (const std::string& name : {prop->name, prop->className, tile.className}) {
            if (!name.empty())
                return tr("“%1” (prop %2)").arg(QString::fromStdString(name), QString::number(prop->id));
        }
        return (prop->tile ? tr("prop %1") : tr("shape %1")).arg(prop->id);
    }
    const Layer* layer = scene.layer(thing.layerId);
    return tr("tile %1, %2 of “%3”")
        .arg(thing.cell.x)
        .arg(thing.cell.y)
        .arg(layer ? QString::fromStdString(layer->name) : QString());
}

QString ProblemReport::message(const Scene& scene, const Problem& problem)
{
    const auto name = [&](int index) { return nameOf(scene, problem.things.at(index)); };
    const auto value = [&](int index) { return QString::number(problem.values.at(index)); };
    const auto layer = [&](int index) {
        return QString::fromStdString(scene.layer(problem.fix.layerIds.at(index))->name);
    };
    const int count = problem.values.empty() ? 0 : static_cast<int>(problem.values.front());
    switch (problem.kind) {
    case ProblemKind::MissingArt:
        if (!problem.cause.empty())
            return tr("Art that can't be read: %1: %2")
                .arg(QString::fromStdString(problem.path), QString::fromStdString(problem.cause));
        return tr("Missing art: %1").arg(QString::fromStdString(problem.path));
    case ProblemKind::FloorsOverlap:
        return tr("The depths of floors %1 and %2 overlap.").arg(value(0), value(1));
    case ProblemKind::OrdersOutOfRange:
        return tr("Orders run from %1 to %2, but the engine allows %3 to %4.")
            .arg(value(0), value(1), value(2), value(3));
    case ProblemKind::RegionsDisagree:
        return tr("Regions disagree: %1 is in front of %2, but its order is lower.").arg(name(0), name(1));
    case ProblemKind::TranslucentArt:
        return tr("A depth buffer can't blend the translucent art of %1 (%n sprite(s)).", nullptr, count).arg(name(0));
    case ProblemKind::WrongPair:
        return tr("Wrong order: %1 should be in front of %2 (%n pixel(s)).", nullptr, count).arg(name(0), name(1));
    case ProblemKind::Tie:
        return tr("%1 and %2 have the same depth, so an engine may draw either on top.").arg(name(0), name(1));
    case ProblemKind::RouteThroughSolid:
        return tr("The route of %1 leads through %2.").arg(name(0), name(1));
    case ProblemKind::RouteThroughGuess:
        return tr("To judge by the art, the route of %1 leads through %2.").arg(name(0), name(1));
    case ProblemKind::SolidsIntersect:
        return tr("The solids of %1 and %2 intersect.").arg(name(0), name(1));
    case ProblemKind::MissingTransition:
        return tr("A transition is missing: %1 doesn't join its neighbour.").arg(name(0));
    case ProblemKind::OrdersOffCentre:
        return tr("Orders run from %1 to %2, so exports use ranks. Another base order would fit them into %3 to %4.")
            .arg(value(0), value(1), value(2), value(3));
    case ProblemKind::BlockingLayer:
        return tr("The layer “%1” seems to mark %n cell(s) where nobody can walk.", nullptr, count).arg(layer(0));
    case ProblemKind::GuessedPairs:
        return tr("To judge by the art, the exact order would mend %n pair(s).", nullptr, count);
    case ProblemKind::LayersInterleave:
        return tr("“%2” is drawn over “%1” in %n place(s) where “%1” seems to be in front.", nullptr, count)
            .arg(layer(0), layer(1));
    }
    return {};
}

QString ProblemReport::heading(ProblemKind kind, int count)
{
    switch (kind) {
    case ProblemKind::MissingArt:
        return tr("Missing art (%1)").arg(count);
    case ProblemKind::FloorsOverlap:
        return tr("Floors that overlap (%1)").arg(count);
    case ProblemKind::OrdersOutOfRange:
        return tr("Orders out of range (%1)").arg(count);
    case ProblemKind::RegionsDisagree:
        return tr("Pairs on which regions disagree (%1)").arg(count);
    case ProblemKind::TranslucentArt:
        return tr("Translucent art (%1)").arg(count);
    case ProblemKind::WrongPair:
        return tr("Pairs in the wrong order (%1)").arg(count);
    case ProblemKind::Tie:
        return tr("Ties (%1)").arg(count);
    case ProblemKind::RouteThroughSolid:
        return tr("Routes through solids (%1)").arg(count);
    case ProblemKind::RouteThroughGuess:
        return tr("Notes: routes through guessed solids (%1)").arg(count);
    case ProblemKind::SolidsIntersect:
        return tr("Notes: solids that intersect (%1)").arg(count);
    case ProblemKind::MissingTransition:
        return tr("Notes: missing terrain transitions (%1)").arg(count);
    case ProblemKind::OrdersOffCentre:
        return tr("Notes: whole-number orders (%1)").arg(count);
    case ProblemKind::BlockingLayer:
    case ProblemKind::GuessedPairs:
    case ProblemKind::LayersInterleave:
        break;
    }
    return {};
}

QString ProblemReport::fixName(const Fix& fix)
{
    switch (fix.kind) {
    case Fix::Kind::None:
        break;
    case Fix::Kind::DepthOffset:
        return tr("Offset Depth");
    case Fix::Kind::UseExact:
        return tr("Use Exact Order");
    case Fix::Kind::FloorWeight:
        return tr("Raise Floor Weight");
    case Fix::Kind::FitOrders:
        return tr("Fit Orders");
    case Fix::Kind::LocatePicture:
    case Fix::Kind::LocateTileset:
        return tr("Locate…");
    case Fix::Kind::BlockWalkers:
        return tr("Block Walkers");
    case Fix::Kind::SortBySolids:
        return tr("Sort by Solids");
    }
    return {};
}

QString ProblemReport::fixDescription(const Scene& scene, const Fix& fix)
{
    switch (fix.kind) {
    case Fix::Kind::None:
        break;
    case Fix::Kind::DepthOffset:
        return tr("Add %1 to the depth offset of %2.").arg(fix.value).arg(nameOf(scene, {.propId = fix.propId}));
    case Fix::Kind::UseExact:
        return tr("Switch to the exact order.");
    case Fix::Kind::FloorWeight:
        return tr("Set the floor weight to %1.").arg(fix.value, 0, 'f', 0);
    case Fix::Kind::FitOrders:
        return tr("Fit the scale and the base orders.");
    case Fix::Kind::LocatePicture:
    case Fix::Kind::LocateTileset:
        return tr("Say where the file is now.");
    case Fix::Kind::BlockWalkers:
        return tr("Keep walkers out of those cells.");
    case Fix::Kind::SortBySolids:
        return std::ranges::any_of(fix.layerIds, [&](int id) { return scene.layer(id)->thickness > 0; })
            ? tr("Sort both layers by their solids, in the exact order, and mark the floor's tiles as walkable.")
            : tr("Sort both layers by their solids, in the exact order.");
    }
    return {};
}

QString ProblemReport::text(const Scene& scene, const std::vector<Problem>& problems)
{
    QStringList lines;
    int count = 0;
    for (const Problem& problem : problems) {
        const QString said = message(scene, problem);
        const QString fix = fixDescription(scene, problem.fix);
        if (problem.isSuggestion())
            lines << tr("Suggestion: %1 %2").arg(said, fix);
        else
            lines << (problem.isNote()    ? tr("Note: %1").arg(said)
                          : fix.isEmpty() ? said
                                          : tr("%1 Fix: %2").arg(said, fix));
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
