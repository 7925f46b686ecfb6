using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Terrace.Core;

/// <summary>Answers the questions of the engine tests, one to a line.</summary>
sealed class Probe
{
    sealed class Chest
    {
        public int GoldCoins = 0;
        public List<float> sizes = null;
    }

    readonly Bundle bundle;
    readonly Exploration explored;
    MotionSorter sorter;

    Probe(Bundle bundle) { this.bundle = bundle; explored = bundle.StartExploring(); }

    static void Main(string[] arguments)
    {
        // A decimal comma shows up any reading that depends on the culture.
        CultureInfo.CurrentCulture = new CultureInfo("de-DE");
        var probe = new Probe(new Bundle(File.ReadAllText(arguments[0])));
        for (string line = Console.ReadLine(); line != null; line = Console.ReadLine())
        {
            string[] words = line.Split(new[] { ' ' }, StringSplitOptions.RemoveEmptyEntries);
            double[] numbers = words.Skip(1).Select(word => double.Parse(word, CultureInfo.InvariantCulture)).ToArray();
            Console.WriteLine(probe.Answer(words.FirstOrDefault(), numbers));
        }
    }

    static string Spell(params double[] numbers) =>
        string.Join(" ", numbers.Select(number => number.ToString("R", CultureInfo.InvariantCulture)));

    static string InReadingOrder(IEnumerable<double[]> lists) =>
        Spell(lists.OrderBy(list => list[1]).ThenBy(list => list[0]).SelectMany(list => list).ToArray());

    static double[] NumbersOfMask(KeyValuePair<string, string> mask) =>
        mask.Key.Split('_').Skip(1).Select(word => double.Parse(word, CultureInfo.InvariantCulture))
            .Concat(Convert.FromBase64String(mask.Value).Select(bits => (double)bits)).ToArray();

    static Box BoxOf(double[] n) => new Box((int)n[2], (int)n[3], (int)n[4], (int)n[5]);

    string Answer(string question, double[] n)
    {
        switch (question)
        {
        case "centre":
            Vec centre = bundle.Grid.CentreOf(new Cell((int)n[0], (int)n[1]));
            return Spell(centre.X, centre.Y);
        case "cell":
            Cell cell = bundle.Grid.CellAt(new Vec(n[0], n[1]));
            return Spell(cell.X, cell.Y);
        case "neighbours":
            Cell[] around = bundle.Grid.NeighboursOf(new Cell((int)n[0], (int)n[1]));
            return string.Join(" ", around.Select(c => Spell(c.X, c.Y)));
        case "range":
            return InReadingOrder(bundle.Moves.Range(new Cell((int)n[0], (int)n[1]), n[2])
                .Select(each => new[] { each.Cell.X, each.Cell.Y, each.Cost }));
        case "path":
            var way = bundle.Moves.Path(new Cell((int)n[0], (int)n[1]), new Cell((int)n[2], (int)n[3]));
            return way.Count > 0 ? Spell(way[0].Cell.X, way.Last().Cell.X, way.Last().Cost) : "none";
        case "roads":
            Cell[] joined = bundle.Moves.NeighboursAcross(new Cell((int)n[0], (int)n[1]), "Road");
            return string.Join(" ", joined.Select(c => Spell(c.X, c.Y)));
        case "depth":
            return Spell(bundle.Depth.DepthAt(new Vec(n[0], n[1])));
        case "order":
            return Spell(bundle.Depth.OrderAt(new Vec(n[0], n[1])));
        case "step":
            double? floor = bundle.Walkways.FloorAt(new Vec(n[0], n[1]), n[2]);
            return floor == null ? "none" : Spell(floor.Value);
        case "sight":
            List<Cell> seen = bundle.Sight.VisibleFrom(new Cell((int)n[0], (int)n[1]), (int)n[2], n[3]);
            explored.Mark(seen);
            return InReadingOrder(seen.Select(c => new double[] { c.X, c.Y }));
        case "masks":
            // By way of the changes, as another player would get them.
            Exploration other = bundle.StartExploring();
            other.Merge(explored.ChangesSince(other.Masks()));
            return InReadingOrder(other.Masks().Select(NumbersOfMask));
        case "actor":
            Footing pose = new Patrol(bundle.Actors[(int)n[0]], bundle.Grid.Stride).PoseAt(n[1], out double _);
            return Spell(pose.Foot.X, pose.Foot.Y, pose.Elevation);
        case "floor":
            return Spell(bundle.Walkways.FloorUnder(new Vec(n[0], n[1]), n[2]));
        case "door":
            var far = new Footing(new Vec(-1e6, 0), 0);
            return Spell(new DoorWatch(bundle, far).Entered(new Footing(new Vec(n[0], n[1]), n[2]))["target"].Int);
        case "fields":
            var chest = new Chest();
            Json prop = bundle.Root["props"][0];
            Fields.Fill(chest, prop["fields"], (field, type) => null);
            string listed = Fields.Flatten(prop["properties"]).First(entry => entry.Key == "sizes.1").Value;
            return Spell(chest.GoldCoins, chest.sizes[0]) + " " + listed;
        case "sprites":
            return string.Join(" ", AsUnityDraws(new Layout(bundle)).Select(Describe));
        case "sorter":
            sorter = new MotionSorter(new MotionSettings(n[0], (int)n[1], (int)n[2], n[3]), (int)n[4], (int)n[5]);
            return "ok";
        case "add":
            return Spell(sorter.Add(n[0] != 0, n[1], BoxOf(n)));
        case "move":
            sorter.Move((int)n[0], n[1], BoxOf(n));
            return "ok";
        case "remove":
            sorter.Remove((int)n[0]);
            return "ok";
        case "settle":
            sorter.Settle();
            return string.Join(" ", sorter.BackToFront.Select(id => Spell(id, sorter.OrderOf(id))));
        default:
            throw new ArgumentException($"Unknown question: {question}");
        }
    }

    /// <summary>By 16 bits of order, then by distance from a default camera. Ties go the wrong way.</summary>
    static IEnumerable<PlacedSprite> AsUnityDraws(Layout layout) =>
        layout.Ground.Concat(layout.Pieces).Concat(layout.Overlays).Reverse()
            .OrderBy(unit => (short)unit.Order)
            .ThenByDescending(unit => (float)(unit.Z + 10f))
            .SelectMany(unit => unit.Sprites);

    string Describe(PlacedSprite sprite)
    {
        SpriteCut cut = sprite.Cut;
        int pageHeight = bundle.Root["atlases"][cut.Page]["size"][1].Int;
        double left = sprite.X * 100.0 - cut.PivotX * cut.Width;
        double top = -sprite.Y * 100.0 - (1 - cut.PivotY) * cut.Height;
        return Spell(cut.Page, cut.X, pageHeight - cut.Y - cut.Height, cut.Width, cut.Height,
            Math.Round(left, 2), Math.Round(top, 2), Math.Round(sprite.Opacity, 4));
    }
}
