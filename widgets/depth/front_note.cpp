#include "depth/front_note.h"

#include "analysis/front_account.h"
#include "depth/compared_pair.h"
#include "forms/number_editor.h"
#include "reports/problem_report.h"

#include <QLabel>
#include <QVBoxLayout>

namespace terrace {
namespace {

/// %1 is in front of %2.
QString sentenceOfSolids(Reason reason)
{
    switch (reason) {
    case Reason::Above:
        return FrontNote::tr("%1 is in front of %2, which lies wholly below it.");
    case Reason::AlongX:
        return FrontNote::tr("%1 is in front of %2, which ends before it begins along the ground's x.");
    case Reason::AlongY:
        return FrontNote::tr("%1 is in front of %2, which ends before it begins along the ground's y.");
    case Reason::LowerFoot:
        return FrontNote::tr("%1 is in front of %2, because its foot is lower on the screen.");
    case Reason::Formula:
        return FrontNote::tr(
            "%1 is in front of %2: their solids don't decide, and its depth by the formula is larger.");
    case Reason::HigherLayer:
        return FrontNote::tr("%1 is in front of %2: neither solids nor depths decide, and its layer is higher.");
    case Reason::Painted:
        return FrontNote::tr("%1 is in front of %2, as the map was painted. Their layers keep the painted order.");
    case Reason::Tie:
        break;
    }
    return FrontNote::tr("%1 is in front of %2 only by the fixed rule for ties.");
}

QString sentenceOfCause(const FrontAccount& account, Order order, const QString& front, const QString& behind)
{
    using enum FrontAccount::Cause;
    switch (account.cause) {
    case Apart:
        return FrontNote::tr("%1 and %2 don't overlap, so their order doesn't show.").arg(front, behind);
    case SameGroup:
        return FrontNote::tr("%1 is in front of %2, because it comes later in their sorting group.").arg(front, behind);
    case LaterLayer:
        return FrontNote::tr("%1 is in front of %2, because its layer is higher.").arg(front, behind);
    case LaterInLayer:
        return FrontNote::tr("%1 is in front of %2, because their layer draws it later.").arg(front, behind);
    case EqualDepth:
        return FrontNote::tr("%1 is in front of %2 only by the rule for ties: both have the depth %3.")
            .arg(front, behind, numberText(account.frontDepth));
    case LargerDepth:
        return (order == Order::Formula
                    ? FrontNote::tr("%1 is in front of %2, because its depth by the formula is larger: %3 against %4.")
                    : FrontNote::tr("%1 is in front of %2, because its foot, with its offset, is lower on the screen: "
                                    "%3 against %4."))
            .arg(front, behind, numberText(account.frontDepth), numberText(account.behindDepth));
    case Solids:
        break;
    }
    return sentenceOfSolids(account.exactReason).arg(front, behind);
}

} // namespace

FrontNote::FrontNote()
    : m_label(makeNote())
{
    m_label->setObjectName("frontNote");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_label);
}

void FrontNote::refresh()
{
    const ComparedPair& pair = ComparedPair::of(*document());
    connect(&pair, &ComparedPair::changed, this, &Form::catchUp, Qt::UniqueConnection);
    m_label->setText(words());
    m_label->setForegroundRole(pair.things() ? QPalette::WindowText : QPalette::PlaceholderText);
}

QString FrontNote::words() const
{
    const auto things = ComparedPair::of(*document()).things();
    if (!things)
        return tr("Select two props to read why one is in front. To change it, click both with the In Front tool.");
    const std::optional<FrontAccount> account = accountFor(*document()->stage(), things->first, things->second);
    if (!account)
        return tr("Only visible art on sorted layers has a depth to compare.");

    const Scene& scene = document()->scene();
    const QString front = ProblemReport::nameOf(scene, account->front);
    const QString behind = ProblemReport::nameOf(scene, account->behind);
    QStringList sentences{sentenceOfCause(*account, scene.depth.order, front, behind)};
    if (!account->exactAgrees)
        sentences << tr("Exact disagrees, and says this:") << sentenceOfSolids(account->exactReason).arg(behind, front);
    else if (scene.depth.order != Order::Exact && account->cause != FrontAccount::Cause::Apart)
        sentences << tr("Exact agrees.");
    return sentences.join('\n');
}

} // namespace terrace
