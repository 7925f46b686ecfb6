#pragma once

#include "model/tileset.h"

#include <QWidget>

class QListWidget;

namespace terrace {

/// The terrains of one set, to choose, name, add, remove and reorder.
class TerrainList final : public QWidget {
    Q_OBJECT

public:
    TerrainList();

    /// `set` may be null. It is changed in place, and must stay where it is until the next call.
    void showSet(TerrainSet* set);
    /// From 1; 0 for none.
    int current() const;
    void addTerrain();

signals:
    void changed();
    /// Before `changed`, where the terrains got other numbers.
    void renumbered();
    void renamed(const std::string& from, const std::string& to);

private:
    void moveCurrent(int by);
    void removeCurrent();
    void fill(int current);

    TerrainSet* m_set = nullptr;
    QListWidget* m_list;
};

} // namespace terrace
