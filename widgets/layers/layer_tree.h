#pragma once

#include "edit/layers.h"
#include "forms/drag_keys.h"

#include <QTreeWidget>

namespace terrace {

/// Lists layers from the top down, and takes clicks, drags and new names. It changes nothing itself.
class LayerTree : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Visible, Locked, Name, Role, Weight };

    LayerTree();

    /// Keeps what is open or being typed, while the layers keep their places.
    void showLayers(const Scene& scene);
    void showCurrent(int layerId);
    void startRenaming();
    /// Forgets the scene, and ends a drag or a renaming with no effect.
    void forget();

signals:
    void chosen(int layerId);
    /// A click on the eye or the lock, or a double click on the role.
    void cellUsed(int layerId, terrace::LayerTree::Column column);
    void renamed(int layerId, const QString& name);
    void dropped(int layerId, terrace::LayerPlace place);

private:
    struct Drop {
        LayerPlace place;
        QRect mark; ///< A line between rows, or a box around a group.
    };

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;

    void rebuild(const Scene& scene);
    void showLayer(const Layer& layer);
    Drop dropAt(QPoint point) const;
    void endDrag();

    Scene m_scene;
    std::map<int, QTreeWidgetItem*> m_items;
    int m_pressedId = 0;
    QPoint m_pressPoint;
    std::unique_ptr<DragKeys> m_dragKeys; ///< Set while a layer is dragged.
    std::optional<Drop> m_drop;
};

} // namespace terrace
