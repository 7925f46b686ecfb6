using System;
using System.Collections.Generic;

namespace Terrace.Core
{
    /// <summary>The fog over a view: a texel for each cell, on the slanted lattice that the cells' middles make.</summary>
    public sealed class FogSheet
    {
        const int MostTexels = 128, Border = 4;

        public readonly int Width, Height;

        /// <summary>In scene pixels: the sheet's first corner, and its two sides from there.</summary>
        public readonly Vec Corner, Across, Down;

        readonly SceneGrid grid;
        readonly Cell first;
        readonly int cells;

        public FogSheet(SceneGrid grid, Box view)
        {
            this.grid = grid;
            Cell start = grid.ToAxial(grid.CellAt(new Vec(view.Left, view.Top)));
            var block = new Box(start.X, start.Y, start.X, start.Y);
            foreach (Vec corner in new[] { new Vec(view.Right, view.Top), new Vec(view.Left, view.Bottom), new Vec(view.Right, view.Bottom) })
            {
                Cell axial = grid.ToAxial(grid.CellAt(corner));
                block = block.United(new Box(axial.X, axial.Y, axial.X, axial.Y));
            }
            cells = 1 + Math.Max(block.Width, block.Height) / MostTexels;
            first = new Cell((block.Left / cells - Border) * cells, (block.Top / cells - Border) * cells);
            Width = block.Width / cells + 2 * Border;
            Height = block.Height / cells + 2 * Border;
            Vec origin = CentreOf(0, 0), x = CentreOf(1, 0) - origin, y = CentreOf(0, 1) - origin;
            Corner = origin - new Vec((x.X + y.X) / 2, (x.Y + y.Y) / 2);
            Across = new Vec(x.X * Width, x.Y * Width);
            Down = new Vec(y.X * Height, y.Y * Height);
        }

        /// <summary>Row by row: 0 for unexplored, 0.5 for remembered, and 1 for in sight.</summary>
        public IEnumerable<double> States(ICollection<Cell> inSight, Exploration explored)
        {
            for (int i = 0; i < Width * Height; ++i)
            {
                Cell cell = CellOf(i % Width, i / Width);
                yield return inSight.Contains(cell) ? 1 : explored.Contains(cell) ? 0.5 : 0;
            }
        }

        Cell CellOf(int x, int y) => grid.FromAxial(first.X + x * cells, first.Y + y * cells);

        Vec CentreOf(int x, int y) => grid.CentreOf(CellOf(x, y));
    }
}
