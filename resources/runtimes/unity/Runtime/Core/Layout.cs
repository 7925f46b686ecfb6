using System;
using System.Collections.Generic;
using System.Linq;

namespace Terrace.Core
{
    /// <summary>A picture as Sprite.Create takes it: pixels from the atlas's bottom-left, and a pivot.</summary>
    public struct SpriteCut
    {
        public readonly int Page, X, Y, Width, Height;
        public readonly float PivotX, PivotY;

        /// <summary>The pivot lies where the frame's "offset" counts from; without one, at its top-left.</summary>
        public SpriteCut(Bundle bundle, Json sprite)
        {
            Box frame = sprite["frame"].Box;
            Page = bundle.PageOf(sprite);
            X = frame.Left;
            Y = bundle.Root["atlases"][Page]["size"][1].Int - frame.Bottom;
            Width = frame.Width;
            Height = frame.Height;
            PivotX = (float)(0 - sprite["offset"].Vec.X / Width);
            PivotY = (float)(1 + sprite["offset"].Vec.Y / Height);
        }
    }

    /// <summary>A sprite of the bundle, with its pivot's position in Unity's units, y up.</summary>
    public struct PlacedSprite
    {
        public readonly Json Source;
        public readonly SpriteCut Cut;

        public PlacedSprite(Bundle bundle, Json source)
        {
            Source = source;
            Cut = new SpriteCut(bundle, source);
        }

        public float X => (float)(Source["at"].Vec.X / Layout.PixelsPerUnit);
        public float Y => (float)(-Source["at"].Vec.Y / Layout.PixelsPerUnit);
        public float Opacity => Source["opacity"].Exists ? (float)Source["opacity"].Number : 1;
        public Vec Scale => Source["scale"].Exists ? Source["scale"].Vec : new Vec(1, 1);

        /// <summary>Clockwise, about its top-left corner.</summary>
        public double Degrees => Source["rotation"].Number;

        public Box Picture
        {
            get
            {
                int width = (int)Math.Ceiling(Cut.Width * Scale.X), height = (int)Math.Ceiling(Cut.Height * Scale.Y);
                Box upright = Box.At(Source["at"][0].Int, Source["at"][1].Int, width, height);
                int reach = width + height;
                return Degrees == 0 ? upright : Box.At(upright.Left - reach, upright.Top - reach, 2 * reach, 2 * reach);
            }
        }
    }

    /// <summary>What Unity sorts as one: a sprite, or a SortingGroup whose sprites have their index as order.</summary>
    public sealed class SortUnit
    {
        public readonly List<PlacedSprite> Sprites = new List<PlacedSprite>(1);
        public int Order;
        public float Z;
        public bool IsGroup;

        public double Depth => Sprites[0].Source["depth"].Number;
        public int GroupId => Sprites[0].Source["group"].Int;
        public Box Picture => Sprites.Select(sprite => sprite.Picture).Aggregate((a, b) => a.United(b));
    }

    /// <summary>Every sprite's place and sorting. Units draw by rising order, then falling z; none tie.</summary>
    public sealed class Layout
    {
        public const double PixelsPerUnit = 100;
        public const int GroundOrder = short.MinValue, OverlayOrder = short.MaxValue;
        public const int LowestPieceOrder = GroundOrder + 1, HighestPieceOrder = OverlayOrder - 1;
        /// <summary>The order of every piece when z carries the depth.</summary>
        public const int SharedOrder = 0;
        public const float TieStep = 0.001f;
        /// <summary>Unity sorts at most 4,096 things in a group, so a longer list becomes several groups.</summary>
        public const int LargestGroup = 4000;

        public readonly List<SortUnit> Ground, Overlays;
        public readonly List<SortUnit> Pieces = new List<SortUnit>();

        public Layout(Bundle bundle) : this(bundle, bundle.Root) { }

        /// <summary>Of the bundle's root, or of one of its chunks, whose ground has a group for each layer.</summary>
        public Layout(Bundle bundle, Json part)
        {
            Ground = GroupsOf(bundle, part["ground"], GroundOrder);
            Overlays = GroupsOf(bundle, part["overlays"], OverlayOrder);
            AddPieces(bundle, part["pieces"]);
        }

        static List<SortUnit> GroupsOf(Bundle bundle, Json sprites, int order)
        {
            var units = new List<SortUnit>();
            for (int i = 0; i < sprites.Count; ++i)
            {
                if (i % LargestGroup == 0 || (bundle.HasChunks && sprites[i]["layer"].Int != sprites[i - 1]["layer"].Int))
                    units.Add(new SortUnit { Order = order, IsGroup = true });
                units[units.Count - 1].Sprites.Add(new PlacedSprite(bundle, sprites[i]));
            }
            BreakTies(units);
            return units;
        }

        void AddPieces(Bundle bundle, Json pieces)
        {
            DepthAxis axis = bundle.ZIsY ? new DepthAxis(bundle) : null;
            SortUnit unit = null;
            for (int i = 0; i < pieces.Count; ++i)
            {
                if (unit != null && Belongs(pieces[i], unit))
                {
                    unit.IsGroup = true;
                }
                else
                {
                    int order = (int)Numbers.Clamp(pieces[i]["order"].Number, LowestPieceOrder, HighestPieceOrder);
                    unit = new SortUnit { Order = axis != null ? SharedOrder : order };
                    if (axis != null)
                        unit.Z = bundle.HasChunks ? axis.ZOfLonePiece(pieces[i]) : axis.ZOfPiece(i);
                    Pieces.Add(unit);
                }
                unit.Sprites.Add(new PlacedSprite(bundle, pieces[i]));
            }
            if (axis == null)
                BreakTies(Pieces);
        }

        static bool Belongs(Json piece, SortUnit unit) =>
            unit.GroupId != 0 && piece["group"].Int == unit.GroupId && piece["depth"].Number == unit.Depth
            && unit.Sprites.Count < LargestGroup;

        /// <summary>Of the units of one order, the last is at z 0 and each earlier one a step behind.</summary>
        static void BreakTies(List<SortUnit> units)
        {
            var counts = new Dictionary<int, int>();
            for (int i = units.Count - 1; i >= 0; --i)
            {
                counts.TryGetValue(units[i].Order, out int later);
                units[i].Z = later * TieStep;
                counts[units[i].Order] = later + 1;
            }
        }
    }
}
