#include "depth/wish_list.h"

#include "canvas/marks.h"
#include "depth/compared_pair.h"
#include "depth/front_note.h"
#include "reports/problem_report.h"

#include <QLabel>
#include <QListWidget>
#include <QVBoxLayout>

namespace terrace {

WishList::WishList()
    : m_list(new QListWidget)
    , m_buttons(new ActionBar(wishActions(), ActionBar::Look::Words))
    , m_conflict(makeNote(tr("No positive weights grant all the wishes that conflict. Remove one, or slice: "
                             "Exact needs no weights, and its export cuts long things into pieces that sort rightly.")))
{
    const ActionRow slice{.id = "slice", .text = tr("Switch to Exact and Slice"), .run = [this] {
                              document()->edit(tr("Switch to Exact"),
                                               [](Scene& scene) { scene.depth.order = Order::Exact; });
                          }};
    m_slice = new ActionBar({slice}, ActionBar::Look::Words);
    m_list->setObjectName("wishList");
    m_list->setAccessibleName(tr("Wishes"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_conflict->setObjectName("wishConflict");
    m_conflict->setForegroundRole(QPalette::WindowText);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{m_list, m_buttons, m_conflict, m_slice})
        column->addWidget(part);

    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        if (const LiveWish* live = chosen(); live && document())
            ComparedPair::of(*document()).pointOut(live->wish.front, live->wish.behind);
        m_buttons->catchUp();
    });
}

ActionRows WishList::wishActions()
{
    const auto solve = [this] {
        document()->edit(tr("Solve weights"), [weights = *m_solution.weights](Scene& scene) {
            scene.depth.weightX = weights.x;
            scene.depth.weightY = weights.y;
        });
    };
    const auto whyNotSolve = [this] {
        if (!m_solution.weights)
            return tr("Some wishes conflict.");
        return std::ranges::all_of(m_solution.wishes, &LiveWish::holds) ? tr("The weights grant every wish.")
                                                                        : QString();
    };
    const auto remove = [this] {
        document()->edit(tr("Remove wish"),
                         [&](Scene& scene) { scene = withoutWish(*document()->stage(), chosen()->wish); });
    };
    return {{.id = "solveWishes",
             .text = tr("Solve"),
             .help = tr("Finds the nearest weights that grant every wish."),
             .run = solve,
             .whyNot = whyNotSolve},
            {.id = "removeWish",
             .text = tr("Remove"),
             .help = tr("Removes the chosen wish."),
             .run = remove,
             .whyNot = [this] { return chosen() ? QString() : tr("Choose a wish first."); }}};
}

const LiveWish* WishList::chosen() const
{
    const int row = m_list->currentRow();
    return row >= 0 && row < std::ssize(m_solution.wishes) ? &m_solution.wishes[row] : nullptr;
}

void WishList::refresh()
{
    const Scene& scene = document()->scene();
    m_solution = solveWishes(*document()->stage());
    const int row = m_list->currentRow();
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const LiveWish& live : m_solution.wishes) {
        const QString form = live.conflicts ? tr("Conflict: %1 in front of %2")
            : live.holds                    ? tr("%1 in front of %2")
                                            : tr("Unmet: %1 in front of %2");
        auto* item = new QListWidgetItem(
            form.arg(ProblemReport::nameOf(scene, live.wish.front), ProblemReport::nameOf(scene, live.wish.behind)),
            m_list);
        item->setToolTip(plainTip(item->text()));
        if (live.conflicts)
            item->setData(Qt::DecorationRole, QColor(mark::danger));
    }
    m_list->setCurrentRow(std::min(row, m_list->count() - 1));
    m_list->setFixedHeight(std::clamp(m_list->count(), 1, 6) * std::max(0, m_list->sizeHintForRow(0))
                           + 2 * m_list->frameWidth() + 2);
    m_list->setVisible(m_list->count() > 0);
    m_buttons->setVisible(m_list->count() > 0);
    m_buttons->catchUp();
    m_conflict->setVisible(!m_solution.weights);
    m_slice->setVisible(!m_solution.weights && scene.depth.order != Order::Exact);
}

} // namespace terrace
