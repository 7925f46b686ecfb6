#pragma once

#include "session/link_targets.h"

namespace terrace {

/// A value that the user is to give by clicking on a canvas.
struct Pick {
    QPointer<Document> document{};
    ValueKind kind = ValueKind::Reference; ///< Or a cell, or a route.
    QString field{}; ///< What the user calls it.
    /// Called once the document is current again, with the selection that it had. The value has no name.
    std::function<void(Document&, const Property&)> done{};
};

/// What forms ask of the canvases of their window.
class Picker : public QObject {
    Q_OBJECT

public:
    /// The one that is a child of the widget's window; null if there is none.
    static Picker* of(const QWidget& widget);

    /// Cancels the pick that is under way.
    virtual void start(Pick pick) = 0;
    /// Shows the thing or the cells that a value of this document means.
    virtual void goTo(Document& document, ValueKind kind, const Property& value) = 0;
    virtual LinkTargets& targets() = 0;

protected:
    using QObject::QObject;
};

/// With no picker it knows only the things of the document itself.
LinkTarget targetFor(const QWidget& form, const Document& document, const Reference& reference);

/// Such as "loot › 2 › owner".
QString pathText(const PropertyPath& path);

} // namespace terrace
