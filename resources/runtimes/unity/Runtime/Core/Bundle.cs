using System;
using System.Collections.Generic;

namespace Terrace.Core
{
    /// <summary>An exported scene. Positions are scene pixels, y down.</summary>
    public sealed class Bundle
    {
        /// <summary>The whole file, for what has no member here: layers, props, shapes and so on.</summary>
        public readonly Json Root;
        public readonly SceneGrid Grid;
        public readonly CellTable Cells;
        public readonly DepthRule Depth;
        public readonly Walkways Walkways;
        public readonly Sight Sight;
        public readonly Moves Moves;
        /// <summary>All but the player.</summary>
        public readonly Actor[] Actors;

        readonly double[] storeys;
        readonly Dictionary<string, int> pages = new Dictionary<string, int>();

        /// <summary>Throws a FormatException if the text is not a bundle.</summary>
        public Bundle(string text)
        {
            Root = Json.Parse(text);
            if (Root["format"].Text != "terrace-bundle" || Root["version"].Int != 1)
                throw new FormatException("This is not a Terrace bundle of version 1.");
            for (int page = 0; page < Root["atlases"].Count; ++page)
                pages[Root["atlases"][page]["image"].Text] = page;
            storeys = Root["storeys"].Map(level => level.Number);
            Grid = new SceneGrid(Root["grid"]);
            Cells = new CellTable(Root["cells"], Root["tiles"]);
            Depth = new DepthRule(Root);
            Walkways = new Walkways(Root, Grid, Cells);
            Sight = new Sight(Root["sight"], Grid, Cells);
            Moves = new Moves(Root["terrains"], Grid, Cells);
            Actors = Root["actors"].Map(actor => new Actor(actor));
        }

        /// <summary>A new exploration, of the cells that are known at the start.</summary>
        public Exploration StartExploring()
        {
            var exploration = new Exploration();
            exploration.Merge(Root["explored"]);
            return exploration;
        }

        /// <summary>0 is the ground's.</summary>
        public int StoreyAt(double elevation) => Numbers.CountUpTo(storeys, elevation);

        public bool HasChunks => Root["chunks"].Exists;

        public bool ZIsY => Root["options"]["zIsY"].Flag;

        /// <summary>The index in "atlases" of the image of a sprite or a frame.</summary>
        public int PageOf(Json sprite)
        {
            if (!pages.TryGetValue(sprite["image"].Text, out int page))
                throw new FormatException($"The bundle lists no atlas {sprite["image"].Text}.");
            return page;
        }
    }
}
