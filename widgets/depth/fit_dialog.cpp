#include "depth/fit_dialog.h"

#include "forms/background_job.h"
#include "forms/form.h"
#include "forms/number_editor.h"
#include "images/art_loader.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace terrace {

FitDialog::FitDialog(const Stage& before, const WeightFit& fit, QWidget* parent)
    : FormDialog(tr("Fit Weights and Offsets"), tr("Apply"), parent)
{
    constexpr Pixel faultColour = 0xFFFF00C8;
    const Point size(400, 320);
    const Rect area = Rect::at(rounded((fit.worst.isEmpty() ? before.mapRect() : fit.worst).centre()) - size / 2, size);
    auto* grid = new QGridLayout;
    const auto addSide = [&](int column, const Stage& stage, const QString& caption) {
        auto* picture = new QLabel;
        picture->setFrameShape(QFrame::StyledPanel);
        picture->setAccessibleName(caption);
        picture->setPixmap(QPixmap::fromImage(toImage(pictureOfFaults(stage, area, faultColour))));
        grid->addWidget(new QLabel(caption), 0, column);
        grid->addWidget(picture, 1, column);
    };
    const auto count = [](std::int64_t pixels) { return static_cast<int>(std::min<std::int64_t>(pixels, INT_MAX)); };
    addSide(0, before, tr("Before: %Ln wrong pixel(s)", nullptr, count(fit.wrongBefore)));
    addSide(1, Stage(fit.scene, before.art(), &before),
            tr("After: %Ln wrong pixel(s)", nullptr, count(fit.wrongAfter)));
    grid->addWidget(makeNote(tr("Pixels that differ from Exact are pink. The pictures show the worst place; the counts "
                                "are of the whole scene.")),
                    2, 0, 1, 2);
    content()->addLayout(grid);
    if (!fit.weightsSuffice)
        offerSlicing(before.scene().depth.order);

    if (fit.wrongAfter < fit.wrongBefore)
        setOutcome(summaryOf(fit));
    else
        setOutcome({}, fit.wrongBefore == 0 ? tr("No pair is drawn wrongly.") : tr("Nothing better was found."));
}

QString FitDialog::summaryOf(const WeightFit& fit)
{
    const DepthSettings& depth = fit.scene.depth;
    if (depth.order != Order::Formula)
        return tr("Changes %n depth offset(s).", nullptr, fit.changedOffsets);
    return tr("Sets the weights to %1 and %2, and changes %n depth offset(s).", nullptr, fit.changedOffsets)
        .arg(numberText(depth.weightX), numberText(depth.weightY));
}

void FitDialog::offerSlicing(Order order)
{
    QLabel* note = makeNote(order == Order::Formula
                                ? tr("No positive weights put every pair right, and offsets help only the props that "
                                     "stand here now. Exact is right everywhere, and its export slices long things.")
                                : tr("No one number puts every pair right, and offsets help only the props that stand "
                                     "here now. Exact is right everywhere, and its export slices long things."));
    note->setForegroundRole(QPalette::WindowText);
    auto* slice = new QPushButton(tr("Switch to Exact and Slice"));
    slice->setObjectName("sliceInstead");
    slice->setAutoDefault(false);
    connect(slice, &QPushButton::clicked, this, [this] { done(sliceInstead); });
    auto* line = new QHBoxLayout;
    line->addWidget(note, 1);
    line->addWidget(slice);
    content()->addLayout(line);
}

void offerWeightFit(Document& document, QWidget* parent)
{
    const QPointer<Document> stillOpen(&document);
    const std::shared_ptr<const Stage> stage = document.stage();
    WeightFit fit;
    const Job job{FitDialog::tr("Fitting weights and offsets…"), FitDialog::tr("The weights were not fitted."),
                  [&](Progress& progress) { fit = fitWeights(*stage, &progress); }};
    if (!runJob(parent, job))
        return;
    const int answer = FitDialog(*stage, fit, parent).exec();
    if (!stillOpen)
        return;
    if (answer == FitDialog::sliceInstead)
        document.edit(FitDialog::tr("Switch to Exact"), [](Scene& scene) { scene.depth.order = Order::Exact; });
    else if (answer == QDialog::Accepted && document.committed() == stage->scene())
        document.edit(FitDialog::tr("Fit weights and offsets"), [&](Scene& scene) { scene = fit.scene; });
}

} // namespace terrace
