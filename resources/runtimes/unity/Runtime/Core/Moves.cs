using System.Collections.Generic;
using System.Linq;

namespace Terrace.Core
{
    /// <summary>Terrains, ranges and paths on the ground storey. It knows only the chunks that are loaded.</summary>
    public sealed class Moves
    {
        /// <summary>A cell, the cost of the cheapest way to it, and the step before; null at the start.</summary>
        public sealed class Reached
        {
            public Cell Cell;
            public double Cost;
            public Reached From;
        }

        static readonly Comparer<Reached> DearestFirst = Comparer<Reached>.Create((a, b) => b.Cost.CompareTo(a.Cost));

        readonly Json terrains;
        readonly SceneGrid grid;
        readonly CellTable cells;

        public Moves(Json terrains, SceneGrid grid, CellTable cells)
        {
            this.terrains = terrains;
            this.grid = grid;
            this.cells = cells;
        }

        /// <summary>Its "name", "cost", "blocked" and "height"; absent for none.</summary>
        public Json TerrainAt(Cell cell) => terrains[cells.TerrainOf(cell)];

        /// <summary>Those that a road or a river of this name leads to, or that lie beyond such a border.</summary>
        public Cell[] NeighboursAcross(Cell cell, string name)
        {
            int sides = 0;
            for (int index = 0; index < terrains.Count; ++index)
                sides |= terrains[index]["name"].Text == name ? cells.EdgesOf(cell, index) : 0;
            return grid.NeighboursOf(cell).Where((_, side) => (sides >> side & 1) != 0).ToArray();
        }

        /// <summary>The cost of a step to each neighbour; -1 where it can't be made.</summary>
        public double[] StepCosts(Cell cell)
        {
            Json exits = cells.BySide("exits", cell);
            return exits.Exists ? exits.Map(cost => cost.Number) : grid.NeighboursOf(cell).Select(cells.CostOf).ToArray();
        }

        /// <summary>The cells that can be reached for at most that budget, the cheapest first.</summary>
        public IEnumerable<Reached> Range(Cell start, double budget)
        {
            var done = new HashSet<Cell>();
            var waiting = new List<Reached> { new Reached { Cell = start } };
            while (waiting.Count > 0)
            {
                Reached here = waiting[waiting.Count - 1];
                waiting.RemoveAt(waiting.Count - 1);
                if (!done.Add(here.Cell))
                    continue;
                yield return here;
                double[] costs = StepCosts(here.Cell);
                Cell[] around = grid.NeighboursOf(here.Cell);
                for (int side = 0; side < around.Length; ++side)
                {
                    var step = new Reached { Cell = around[side], Cost = here.Cost + costs[side], From = here };
                    if (costs[side] < 0 || step.Cost > budget + 1e-9 || done.Contains(step.Cell))
                        continue;
                    int place = waiting.BinarySearch(step, DearestFirst);
                    waiting.Insert(place < 0 ? ~place : place, step);
                }
            }
        }

        /// <summary>The cheapest way, with both of its ends; empty if there is none within the budget.</summary>
        public List<Reached> Path(Cell start, Cell goal, double budget = double.PositiveInfinity)
        {
            var way = new List<Reached>();
            Reached end = Range(start, budget).FirstOrDefault(each => each.Cell.Equals(goal));
            for (Reached step = end; step != null; step = step.From)
                way.Add(step);
            way.Reverse();
            return way;
        }
    }
}
