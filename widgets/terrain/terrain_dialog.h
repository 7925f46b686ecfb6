#pragma once

#include "draw/stage.h"
#include "forms/form_dialog.h"
#include "land/marks/proposal.h"

#include <deque>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace terrace {

class TerrainList;
class TerrainSample;
class TerrainSheet;

/// Makes terrain sets for one tileset: it proposes them from the pictures, and takes marks by hand.
class TerrainDialog final : public FormDialog {
    Q_OBJECT

public:
    /// A proposal reads `chosenIds`, if they are several, and else all the tiles that look like ground.
    TerrainDialog(const std::shared_ptr<const Stage>& stage, int tilesetId, QWidget* parent,
                  std::vector<int> chosenIds = {});

    /// Adds the set that the pictures suggest, in place of one that has the same tiles.
    void propose();

    const std::vector<TerrainSet>& sets() const { return m_sets; }
    /// By the names that the terrains had at first.
    const std::map<std::string, std::string>& newNames() const { return m_newNames; }

private:
    QLayout* makeSetColumn();
    QLayout* makeSheetColumn();
    const Tileset& tileset() const { return *m_stage->scene().tileset(m_tilesetId); }
    TerrainSet* currentSet();
    /// Null unless the current set was proposed here, and can still be corrected.
    MarkReader* currentReader();
    std::optional<Proposal> readPictures(const std::vector<int>& tileIds, std::optional<TerrainKind> kind);
    void addSet(Proposal proposal);
    void remember();
    void undo();
    void removeSet();
    void changeKind(TerrainKind kind);
    void mark(MarkPlace place, int terrain);
    void dropTile(int tileId);
    void showSets(int current);
    void showSet();
    void showMarks();
    void showTiles();

    std::shared_ptr<const Stage> m_stage;
    int m_tilesetId;
    std::vector<int> m_chosenIds;
    std::vector<TerrainSet> m_sets;
    std::vector<std::optional<MarkReader>> m_readers; ///< For each set.
    std::map<std::string, std::string> m_newNames;
    /// With the index of the current set.
    std::deque<std::tuple<decltype(m_sets), decltype(m_readers), decltype(m_newNames), int>> m_undoSteps;
    QComboBox* m_setBox;
    QComboBox* m_kind;
    QComboBox* m_use;
    QComboBox* m_reuse;
    QLineEdit* m_search;
    QCheckBox* m_onlyDoubts;
    TerrainList* m_terrains;
    TerrainSheet* m_sheet;
    TerrainSample* m_sample;
};

} // namespace terrace
