using System;
using System.Collections.Generic;

namespace Terrace.Core
{
    /// <summary>The cells between the axial origin and an offset, for the line slid a hair to either side.</summary>
    sealed class SightLine
    {
        /// <summary>A cell, and the shares of the line at which it is entered and left.</summary>
        struct Crossing
        {
            public Cell Cell;
            public double Enters, Leaves;
        }

        const double Hair = 1e-7;

        // A cell is where, for each of these weights, |weight . (point - middle)| is below 1.
        static readonly Vec[] HexBands = { new Vec(1, -1), new Vec(1, 2), new Vec(2, 1) };
        static readonly Vec[] SquareBands = { new Vec(2, 0), new Vec(0, 2) };

        readonly List<Crossing> oneSide = new List<Crossing>(), otherSide = new List<Crossing>();
        readonly Cell end;

        public SightLine(bool hexes, Cell offset)
        {
            int q = offset.X, r = offset.Y, length = Math.Max(Math.Abs(q), Math.Abs(r));
            Vec aside = hexes ? new Vec((q + 2 * r) * Hair, (-2 * q - r) * Hair) : new Vec(r * Hair, -q * Hair);
            Vec[] bands = hexes ? HexBands : SquareBands;
            // Along the longer axis, each column holds only a few cells that are near enough.
            for (int step = 0; length > 0 && step <= length; ++step)
            {
                double share = (double)step / length;
                int x = Numbers.Floor(q * share + 0.5), y = Numbers.Floor(r * share + 0.5);
                for (int off = -2; off <= 2; ++off)
                {
                    Cell cell = Math.Abs(q) == length ? new Cell(x, y + off) : new Cell(x + off, y);
                    if (cell.Equals(new Cell(0, 0)) || cell.Equals(offset))
                        continue;
                    AddIfCrossed(oneSide, cell, aside, offset, bands);
                    AddIfCrossed(otherSide, cell, new Vec(-aside.X, -aside.Y), offset, bands);
                }
            }
            end = offset;
            oneSide.Sort((a, b) => a.Enters.CompareTo(b.Enters));
            otherSide.Sort((a, b) => a.Enters.CompareTo(b.Enters));
        }

        /// <summary>Whether it is, on either side, when it starts at that place in a table of tops.</summary>
        public bool IsClear(double[,] tops, Func<Cell, Cell, double> fenceBetween, Cell from, double fromEye, double toEye) =>
            (IsClear(oneSide, tops, from, fromEye, toEye) && !IsFenced(oneSide, fenceBetween, from, fromEye, toEye)) ||
            (IsClear(otherSide, tops, from, fromEye, toEye) && !IsFenced(otherSide, fenceBetween, from, fromEye, toEye));

        bool IsFenced(List<Crossing> side, Func<Cell, Cell, double> fenceBetween, Cell from, double fromEye, double toEye)
        {
            var last = new Crossing { Leaves = side.Count > 0 ? side[0].Enters : 0.5 };
            for (int index = 0; index <= side.Count; ++index)
            {
                Crossing next = index < side.Count ? side[index] : new Crossing { Cell = end };
                double top = fenceBetween(
                    new Cell(from.X + last.Cell.X, from.Y + last.Cell.Y), new Cell(from.X + next.Cell.X, from.Y + next.Cell.Y));
                if (top > fromEye + last.Leaves * (toEye - fromEye))
                    return true;
                last = next;
            }
            return false;
        }

        static bool IsClear(List<Crossing> side, double[,] tops, Cell from, double fromEye, double toEye)
        {
            foreach (Crossing crossing in side)
            {
                double lowest = fromEye + (toEye > fromEye ? crossing.Enters : crossing.Leaves) * (toEye - fromEye);
                if (tops[from.X + crossing.Cell.X, from.Y + crossing.Cell.Y] > lowest)
                    return false;
            }
            return true;
        }

        static void AddIfCrossed(List<Crossing> side, Cell cell, Vec start, Cell along, Vec[] bands)
        {
            double enters = 0, leaves = 1;
            foreach (Vec band in bands)
            {
                double first = band.X * (start.X - cell.X) + band.Y * (start.Y - cell.Y);
                double change = band.X * along.X + band.Y * along.Y;
                if (change == 0 && Math.Abs(first) >= 1)
                    return;
                if (change == 0)
                    continue;
                enters = Math.Max(enters, Math.Min((-1 - first) / change, (1 - first) / change));
                leaves = Math.Min(leaves, Math.Max((-1 - first) / change, (1 - first) / change));
            }
            if (enters < leaves)
                side.Add(new Crossing { Cell = cell, Enters = enters, Leaves = leaves });
        }
    }
}
