using System;
using System.Collections.Generic;

namespace Terrace.Core
{
    /// <summary>Where a walker can step, by the cells and the solids.</summary>
    public sealed class Walkways
    {
        sealed class Solid
        {
            public Vec Middle, Footprint;
            public double Bottom, Top;
            public bool Walkable;
            /// <summary>Of a wedge, "+x", "-x", "+y" or "-y"; else empty.</summary>
            public string Rises;

            public bool IsWedge => Rises.Length > 0;
            public double Along(Vec pair) => Rises[1] == 'x' ? pair.X : pair.Y;
            public double Across(Vec pair) => Rises[1] == 'x' ? pair.Y : pair.X;

            /// <summary>Beside the footprint, the height of its nearest edge.</summary>
            public double TopAt(Vec ground)
            {
                if (!IsWedge)
                    return Top;
                double along = Along(Footprint) > 0 ? Along(ground - Middle) / Along(Footprint) : 0;
                double share = 0.5 + (Rises[0] == '+' ? along : -along);
                return Bottom + (Top - Bottom) * Math.Min(Math.Max(share, 0), 1);
            }

            public bool Holds(Vec ground, double margin) =>
                Math.Abs(ground.X - Middle.X) <= Footprint.X / 2 + margin
                && Math.Abs(ground.Y - Middle.Y) <= Footprint.Y / 2 + margin;
        }

        const double BucketSide = 4;
        const double Seam = 0.001; // Cells: no gap opens between two solids that meet.
        static readonly List<Solid> None = new List<Solid>();

        /// <summary>Cells a second.</summary>
        public readonly double Speed;

        readonly SceneGrid grid;
        readonly CellTable cells;
        readonly double stepHeight, height, clearance;
        readonly Dictionary<Cell, List<Solid>> buckets = new Dictionary<Cell, List<Solid>>();

        public Walkways(Json bundle, SceneGrid grid, CellTable cells)
        {
            this.grid = grid;
            this.cells = cells;
            Json walk = bundle["walk"];
            Speed = walk["speed"].Number;
            stepHeight = walk["stepHeight"].Number;
            height = walk["height"].Number;
            clearance = walk["clearance"].Number;
            foreach (Json solid in bundle["solids"].Items)
            {
                Add(new Solid
                {
                    Middle = solid["ground"].Vec,
                    Footprint = solid["footprint"].Vec,
                    Bottom = solid["bottom"].Number,
                    Top = solid["top"].Number,
                    Walkable = solid["walkable"].Flag,
                    Rises = solid["rises"].Exists ? solid["rises"].Text : "",
                });
            }
        }

        /// <summary>The floor that a walker at that elevation steps to at a pixel, or null if it can't.</summary>
        public double? FloorAt(Vec foot, double elevation)
        {
            Vec ground = grid.GroundAt(foot);
            Cell cell = grid.CellAt(foot);
            if (!buckets.TryGetValue(BucketOf(ground), out List<Solid> near))
                near = None;

            double? slope = SlopeAt(near, ground, elevation, out double give);
            double reach = stepHeight + give;
            double floor = cells.FloorOf(cell);
            bool carried = cells.IsOpen(cell) && floor <= elevation + reach;
            foreach (Solid solid in near)
            {
                double top = solid.TopAt(ground);
                if (solid.Walkable && top >= floor && top <= elevation + reach && solid.Holds(ground, Seam))
                {
                    floor = top;
                    carried = true;
                }
            }
            if (!carried || floor < elevation - reach)
            {
                if (slope == null)
                    return null;
                floor = slope.Value;
            }
            foreach (Solid solid in near)
            {
                double passable = floor + give + (solid.Walkable || give > 0 ? stepHeight : stepHeight / 2);
                if (solid.Bottom < floor + height && solid.TopAt(ground) > passable && solid.Holds(ground, clearance))
                    return null;
            }
            return floor;
        }

        /// <summary>
        /// The floor under a body that physics has moved here from that elevation, whatever is in its way. Where none is
        /// within a step, it is the nearest within a walker's height or the leap, or else the elevation.
        /// </summary>
        public double FloorUnder(Vec foot, double elevation, double leap = 0)
        {
            Vec ground = grid.GroundAt(foot);
            if (!buckets.TryGetValue(BucketOf(ground), out List<Solid> near))
                near = None;
            double? slope = SlopeAt(near, ground, elevation, out double give);
            List<double> floors = near.FindAll(solid => solid.Walkable && solid.Holds(ground, Seam))
                .ConvertAll(solid => solid.TopAt(ground));
            floors.Add(cells.FloorOf(grid.CellAt(foot)));
            floors.Add(slope ?? floors[0]);
            floors.Sort();
            int highest = floors.FindLastIndex(floor => Math.Abs(floor - elevation) <= stepHeight + give);
            if (highest >= 0)
                return floors[highest];
            floors.Sort((a, b) => Math.Abs(a - elevation).CompareTo(Math.Abs(b - elevation)));
            return Math.Abs(floors[0] - elevation) <= Math.Max(leap, height) ? floors[0] : elevation;
        }

        /// <summary>The top of the walkable wedges under a walker, and the pixels that they add to its step.</summary>
        double? SlopeAt(List<Solid> near, Vec ground, double elevation, out double give)
        {
            double? highest = null;
            give = 0;
            foreach (Solid solid in near)
            {
                if (!solid.Walkable || !solid.IsWedge)
                    continue;
                double length = solid.Along(solid.Footprint);
                double own = (solid.Top - solid.Bottom) * clearance / Math.Max(length, clearance);
                double top = solid.TopAt(ground);
                if (Math.Abs(solid.Along(ground - solid.Middle)) <= length / 2 + clearance
                    && Math.Abs(solid.Across(ground - solid.Middle)) <= solid.Across(solid.Footprint) / 2 + Seam
                    && Math.Abs(top - elevation) <= stepHeight + own)
                {
                    give = Math.Max(give, own);
                    highest = Math.Max(highest ?? top, top);
                }
            }
            return highest;
        }

        static Cell BucketOf(Vec ground) =>
            new Cell(Numbers.Floor(ground.X / BucketSide), Numbers.Floor(ground.Y / BucketSide));

        void Add(Solid solid)
        {
            var reach = new Vec(solid.Footprint.X / 2 + clearance, solid.Footprint.Y / 2 + clearance);
            Cell first = BucketOf(solid.Middle - reach), last = BucketOf(solid.Middle + reach);
            for (int y = first.Y; y <= last.Y; ++y)
            {
                for (int x = first.X; x <= last.X; ++x)
                {
                    if (!buckets.TryGetValue(new Cell(x, y), out List<Solid> bucket))
                        buckets[new Cell(x, y)] = bucket = new List<Solid>();
                    bucket.Add(solid);
                }
            }
        }
    }
}
