using System;
using System.Collections.Generic;

namespace Terrace.Core
{
    /// <summary>Says which cells are seen from a cell, as the editor does. Not for two threads at once.</summary>
    public sealed class Sight
    {
        const int FurthestKeptLine = 64;

        /// <summary>The scene's own settings, in cells and in pixels.</summary>
        public readonly int Radius;
        public readonly double EyeHeight;

        readonly SceneGrid grid;
        readonly CellTable cells;
        readonly Dictionary<Cell, SightLine> lines = new Dictionary<Cell, SightLine>();

        public Sight(Json settings, SceneGrid grid, CellTable cells)
        {
            Radius = settings["radius"].Int;
            EyeHeight = settings["eyeHeight"].Number;
            this.grid = grid;
            this.cells = cells;
        }

        public List<Cell> VisibleFrom(Cell eye) => VisibleFrom(eye, Radius, EyeHeight);

        /// <summary>The cells in sight, in no particular order; none from off the map.</summary>
        public List<Cell> VisibleFrom(Cell eye, int radius, double eyeHeight)
        {
            if (!grid.Contains(eye))
                return new List<Cell>();
            radius = Math.Max(0, grid.Endless ? radius : Math.Min(radius, grid.Columns + grid.Rows));
            // Places are axial, and count from the corner of a square around the eye.
            int reach = radius + 2, side = 2 * reach + 1;
            Cell middle = new Cell(reach, reach), centre = grid.ToAxial(eye);
            Func<Cell, Cell> cellAt = place => grid.FromAxial(centre.X + place.X - reach, centre.Y + place.Y - reach);
            double[,] eyes = new double[side, side], tops = new double[side, side];
            for (int q = 0; q < side; ++q)
            {
                for (int r = 0; r < side; ++r)
                {
                    Cell cell = cellAt(new Cell(q, r));
                    eyes[q, r] = cells.GroundOf(cell) + eyeHeight;
                    tops[q, r] = grid.Contains(cell) ? cells.TopOf(cell) : double.NegativeInfinity;
                }
            }

            Func<Cell, Cell, double> fenceBetween = (one, other) => FenceBetween(cellAt(one), cellAt(other));
            var visible = new List<Cell> { eye };
            foreach (Cell offset in HalfDisc(radius))
            {
                // A line is always followed from its lesser end, so both ends get the very same answer.
                for (int sign = -1; sign <= 1; sign += 2)
                {
                    var target = new Cell(reach + sign * offset.X, reach + sign * offset.Y);
                    Cell from = sign > 0 ? middle : target, to = sign > 0 ? target : middle, cell = cellAt(target);
                    double fromEye = eyes[from.X, from.Y], toEye = eyes[to.X, to.Y];
                    if (grid.Contains(cell) && LineTo(offset).IsClear(tops, fenceBetween, from, fromEye, toEye))
                        visible.Add(cell);
                }
            }
            return visible;
        }

        double FenceBetween(Cell one, Cell other)
        {
            Json fences = cells.BySide("fences", one);
            Json top = fences.Exists ? fences[Array.IndexOf(grid.NeighboursOf(one), other)] : fences;
            return top.Exists && top.Number != -1 ? top.Number : double.NegativeInfinity;
        }

        /// <summary>The axial offsets within a radius that come after (0, 0). The others are their opposites.</summary>
        IEnumerable<Cell> HalfDisc(int radius)
        {
            for (int q = 0; q <= radius; ++q)
            {
                for (int r = q == 0 ? 1 : -radius; r <= radius; ++r)
                {
                    if (grid.IsHex ? Math.Abs(q + r) <= radius : q * q + r * r <= radius * (radius + 1))
                        yield return new Cell(q, r);
                }
            }
        }

        SightLine LineTo(Cell offset)
        {
            if (lines.TryGetValue(offset, out SightLine line))
                return line;
            line = new SightLine(grid.IsHex, offset);
            if (Math.Max(offset.X, Math.Abs(offset.Y)) <= FurthestKeptLine)
                lines[offset] = line;
            return line;
        }
    }
}
