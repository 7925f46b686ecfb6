using System.Linq;

namespace Terrace.Core
{
    /// <summary>Where somebody stands: a foot in scene pixels at ground level, and the pixels above that.</summary>
    public struct Footing
    {
        public readonly Vec Foot;
        public readonly double Elevation;

        public Footing(Vec foot, double elevation) { Foot = foot; Elevation = elevation; }

        /// <summary>Of anything with a "foot", or else the middle of a shape.</summary>
        public static Footing Of(Json thing)
        {
            double elevation = thing["elevation"].Number;
            Vec[] points = thing["points"].Map(point => point.Vec);
            if (points.Length == 0)
                return new Footing(thing["foot"].Vec, elevation);
            double x = points.Min(point => point.X) + points.Max(point => point.X);
            double y = points.Min(point => point.Y) + points.Max(point => point.Y);
            return new Footing(new Vec(x / 2, y / 2 + elevation), elevation);
        }
    }

    /// <summary>One of the bundle's actors, as data.</summary>
    public sealed class Actor
    {
        /// <summary>The id of its point or path, and an index into the bundle's "characters".</summary>
        public readonly int Shape, Character;
        public readonly string Clip;
        /// <summary>Where it faces while it stands, clockwise from east.</summary>
        public readonly double Degrees;
        /// <summary>Cells a second; 0 if it stands.</summary>
        public readonly double Speed;
        public readonly bool InParty;
        /// <summary>Whether it walks its route round and round, rather than back and forth.</summary>
        public readonly bool Loops;
        public readonly Footing[] Route;

        public Actor(Json actor)
        {
            Shape = actor["shape"].Int;
            Character = actor["character"].Int;
            Clip = actor["clip"].Text;
            Degrees = actor["degrees"].Number;
            Speed = actor["speed"].Number;
            InParty = actor["party"].Flag;
            Loops = actor["loops"].Flag;
            Route = actor["route"].Map(spot => new Footing(spot["foot"].Vec, spot["elevation"].Number));
        }
    }
}
