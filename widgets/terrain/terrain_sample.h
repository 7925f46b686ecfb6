#pragma once

#include "draw/stage.h"

#include <QImage>
#include <QWidget>

namespace terrace {

/// A small map that is painted with a terrain set, and under it the combinations that the set has no tile for.
class TerrainSample final : public QWidget {
    Q_OBJECT

public:
    TerrainSample(std::shared_ptr<const Stage> stage, int tilesetId);

    /// May be null.
    void showSet(const TerrainSet* set);

private:
    void paintEvent(QPaintEvent* event) override;
    /// Returns the top of what it drew.
    int paintMissing(QPainter& painter) const;

    std::shared_ptr<const Stage> m_stage;
    int m_tilesetId;
    std::optional<TerrainSet> m_set;
    QImage m_map; ///< Drawn when it is next shown.
};

} // namespace terrace
