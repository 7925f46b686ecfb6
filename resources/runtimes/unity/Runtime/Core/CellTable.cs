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

        static int IndexOf(Cell cell) => ((cell.Y & ChunkMask) << ChunkShift) + (cell.X & ChunkMask);

        Json ChunkOf(Cell cell)
        {
            chunks.TryGetValue(new Cell(cell.X >> ChunkShift, cell.Y >> ChunkShift), out Json chunk);
            return chunk;
        }
    }
}
