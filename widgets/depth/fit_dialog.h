#pragma once

#include "analysis/weight_fit.h"
#include "forms/form_dialog.h"

namespace terrace {

class Document;

/// Shows a fit before and after, around its worst fault, and offers slicing where weights can't be right.
class FitDialog : public FormDialog {
    Q_OBJECT

public:
    /// What `exec` gives, besides Accepted and Rejected.
    static constexpr int sliceInstead = 2;

    FitDialog(const Stage& before, const WeightFit& fit, QWidget* parent);

private:
    static QString summaryOf(const WeightFit& fit);
    void offerSlicing(Order order);
};

/// Fits in the background, asks, and applies the answer as one undo step.
void offerWeightFit(Document& document, QWidget* parent);

} // namespace terrace
