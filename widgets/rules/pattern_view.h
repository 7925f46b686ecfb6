#pragma once

#include "forms/form.h"

namespace terrace {

/// The cells of the chosen rule on the scene's grid: what each must hold, and what is put there.
class PatternView final : public Form {
    Q_OBJECT

public:
    PatternView();

    QPointF positionOf(Axial offset) const;

signals:
    void clicked(terrace::Axial offset, bool clears);

private:
    void refresh() override { update(); }
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool event(QEvent* event) override;
    void paintCell(QPainter& painter, const Rule& rule, Axial offset) const;
    void paintTile(QPainter& painter, TileRef tile, QPointF centre, double share) const;
    /// How many cells are shown around the middle.
    int radius() const;
    double scale() const;
    std::optional<Axial> offsetAt(QPointF position) const;
    QString describe(const Rule& rule, Axial offset) const;

    int m_leastRadius = 1;
};

} // namespace terrace
