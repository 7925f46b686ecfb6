#pragma once

#include "forms/action_row.h"
#include "session/document.h"

#include <QCoreApplication>

class QWidget;

namespace terrace {

/// The ways into the calibration dialog.
struct Calibrator {
    Q_DECLARE_TR_FUNCTIONS(Calibrator)

public:
    /// A new scene on the grid that the pictures were drawn for, ready to paint. Null if the user gave up.
    static std::unique_ptr<Document> newFromArt(const QStringList& paths, QWidget* parent);

    static ActionRow action(const CurrentDocument& current, QWidget* parent);

    /// Measures the current tileset, or the current image layer, and gives the scene that grid as one undo step.
    static void recalibrate(Document& document, QWidget* parent);
    /// Why that can't be done; empty if it can.
    static QString whyNot(const Document* document);
};

} // namespace terrace
