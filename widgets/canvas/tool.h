#pragma once

#include "draw/occlusion.h"
#include "edit/gesture.h"

#include <QCursor>
#include <QObject>

class QKeyEvent;
class QPainter;

namespace terrace {

class Canvas;
class Document;

/// What happens from a press to its release. Escape ends it without `finish`, and drops the document's draft.
struct Drag {
    std::function<void(const Pointer&)> move{};
    std::function<void(const Pointer&)> finish{};
    /// In scene pixels.
    std::function<void(QPainter&)> paint{};
};

/// Shows a gesture's draft from `start` on, and commits it on release as the undo step `name`.
Drag dragOf(Document& document, const QString& name, const std::shared_ptr<Gesture>& gesture, const Pointer& start);

/// Turns the mouse and keys on a canvas into edits. One object serves every canvas, and holds the tool's options.
class Tool : public QObject {
    Q_OBJECT

public:
    enum class Target { WhatIsSeen, CurrentLayer, TakingLayer };

    /// Where parallax moves the tool's layer, its pointer and its marks go along, so that it can ignore parallax.
    virtual Target target() const { return Target::WhatIsSeen; }
    /// Why it can't act on this canvas; empty if it can.
    virtual QString whyNot(const Canvas&) const { return {}; }
    /// A hint or a reading for the status bar.
    virtual QString status(const Canvas&) const { return {}; }
    virtual QCursor cursor() const { return Qt::ArrowCursor; }
    /// For the toolbar; null if it has no options.
    virtual QWidget* createOptions(QWidget* /*parent*/) { return nullptr; }

    /// It has just become the current tool.
    virtual void activate(Canvas&) {}
    /// The scene as a click would leave it.
    virtual std::optional<Scene> ghost(Canvas&, const Pointer&) { return std::nullopt; }
    /// Figures that follow the pointer, and the props that it carries. The canvas shows what hides them.
    virtual std::vector<Guest> guests(const Canvas&, const Pointer&) { return {}; }
    virtual std::vector<int> carriedProps(const Canvas&) const { return {}; }
    virtual std::optional<Drag> press(Canvas&, const Pointer&) = 0;
    virtual std::optional<Drag> pressRight(Canvas&, const Pointer&) { return std::nullopt; }
    /// These return whether the event was used.
    virtual bool doubleClick(Canvas&, const Pointer&) { return false; }
    virtual bool key(Canvas&, const QKeyEvent&) { return false; }
    /// Whether a key goes to `key` even if it is some action's shortcut.
    virtual bool claims(const QKeyEvent&) const { return false; }
    /// Its marks, in scene pixels.
    virtual void paint(const Canvas&, QPainter&) const {}

signals:
    void optionsChanged();
};

/// Loads the brush with the tile that is seen at the pointer: the current layer's if it has one there.
void pickTile(Canvas& canvas, const Pointer& pointer);

/// The props that a click at a pixel means, likeliest first.
std::vector<int> propsUnder(const Canvas& canvas, Vec2 pixel);

/// How near a click must be to an outline or a handle, in scene pixels.
double reachOf(const Canvas& canvas);
/// Whether the mouse has gone further than a click would.
bool isDragged(const Canvas& canvas, const Pointer& from, const Pointer& to);
/// The layer that takes new props, which is added to `scene` if there is none.
int takingLayer(Scene& scene, const Document& document);

} // namespace terrace
