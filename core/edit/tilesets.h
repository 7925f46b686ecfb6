#pragma once

#include "art/art_library.h"
#include "model/scene.h"

namespace terrace {

/// Gives the tileset an id and returns it; 0 when the scene can hold no more.
int addTileset(Scene& scene, Tileset tileset);

/// Gives a loose picture the next id of a tileset; false when that can hold no more.
bool addPicture(Tileset& tileset, Tile tile);

/// Adds the loose pictures that the tileset lacks, and returns their ids.
std::vector<int> addPictures(Tileset& tileset, const Tileset& pictures);

/// Takes loose pictures out of their tileset, and out of the cells, props, terrains and animations that use them.
void removePictures(Scene& scene, int tilesetId, std::span<const int> tileIds);

/// The cells and props that show a tile of it.
std::size_t countUses(const Scene& scene, int tilesetId);
std::size_t countUses(const Scene& scene, int tilesetId, std::span<const int> tileIds);

/// Also empties the cells and removes the props that show a tile of it.
void removeTileset(Scene& scene, int tilesetId);

/// Puts another tileset in its place, under the same id, so that every use stays on its art.
void replaceTileset(Scene& scene, int tilesetId, Tileset tileset);

/// Counts a sheet's columns and tiles again, after its frames changed.
void recutSheet(Tileset& tileset);

/// Where `other` would be had it moved along with a file that went from `from` to `to`; empty if it lay elsewhere.
std::string movedAlong(const std::string& other, const std::string& from, const std::string& to);

/// Points every use of the picture `from` at `to`, and finds the missing pictures that moved along with it.
void relocatePicture(Scene& scene, const ArtLibrary& art, const std::string& from, const std::string& to);

/// Gives the tiles of one scene as another has them. Tilesets that `to` lacks are added to it as they are met; a
/// tile that can't be had there becomes none. Both scenes must outlive the result.
std::function<TileRef(TileRef)> tileCarrier(const Scene& from, Scene& to);

} // namespace terrace
