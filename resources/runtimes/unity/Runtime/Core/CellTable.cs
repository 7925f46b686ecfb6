using System.Collections.Generic;
using System.Globalization;

namespace Terrace.Core
{
    /// <summary>What is known of each cell. Heights are pixels; a cell off the map is closed and empty.</summary>
    public sealed class CellTable
    {
        const int ChunkShift = 5, ChunkMask = 31;

        readonly Dictionary<Cell, Json> chunks = new Dictionary<Cell, Json>();
        readonly Json tiles;

        public CellTable(Json cells, Json tiles)
        {
            this.tiles = tiles;
            Add(cells);
        }

        /// <summary>Takes the "cells" of a chunk that has been loaded.</summary>
        public void Add(Json cells)
        {
            foreach (Json chunk in cells.Items)
                chunks[chunk["chunk"].Cell] = chunk;
        }

        public void Remove(Json cells)
        {
            foreach (Json chunk in cells.Items)
                chunks.Remove(chunk["chunk"].Cell);
        }

        public bool IsOpen(Cell cell) => ChunkOf(cell)["open"][IndexOf(cell)].Int != 0;

        /// <summary>Where walkers stand.</summary>
        public double FloorOf(Cell cell) => ChunkOf(cell)["floor"][IndexOf(cell)].Number;

        /// <summary>For sight: where an eye stands.</summary>
        public double GroundOf(Cell cell) => ChunkOf(cell)["ground"][IndexOf(cell)].Number;

        /// <summary>For sight: the top of what blocks it.</summary>
        public double TopOf(Cell cell) => ChunkOf(cell)["top"][IndexOf(cell)].Number;

        /// <summary>The "tileset", "id", "class" and "properties" of a layer's tile; absent for none.</summary>
        public Json TileAt(Cell cell, int layerId) =>
            tiles[ChunkOf(cell)["tiles"][layerId.ToString(CultureInfo.InvariantCulture)][IndexOf(cell)].Int - 1];

        /// <summary>An index into the bundle's "terrains"; -1 for none.</summary>
        public int TerrainOf(Cell cell) => ChunkOf(cell)["terrain"][IndexOf(cell)].Int - 1;

        /// <summary>Of entering it; -1 if that can't be done.</summary>
        public double CostOf(Cell cell) =>
            !IsOpen(cell) ? -1 : ChunkOf(cell)["cost"].Exists ? ChunkOf(cell)["cost"][IndexOf(cell)].Number : 1;

        /// <summary>A bit for each side that this entry of "terrains" crosses or runs along.</summary>
        public int EdgesOf(Cell cell, int terrain) =>
            ChunkOf(cell)["edges"][terrain.ToString(CultureInfo.InvariantCulture)][IndexOf(cell)].Int;

        /// <summary>Of "exits" or "fences": a number for each neighbour, or absent.</summary>
        public Json BySide(string fact, Cell cell) =>
            ChunkOf(cell)[fact][IndexOf(cell).ToString(CultureInfo.InvariantCulture)];

        static int IndexOf(Cell cell) => ((cell.Y & ChunkMask) << ChunkShift) + (cell.X & ChunkMask);

        Json ChunkOf(Cell cell)
        {
            chunks.TryGetValue(new Cell(cell.X >> ChunkShift, cell.Y >> ChunkShift), out Json chunk);
            return chunk;
        }
    }
}
