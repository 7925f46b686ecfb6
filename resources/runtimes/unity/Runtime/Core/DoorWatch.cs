using System.Collections.Generic;
using System.Linq;

namespace Terrace.Core
{
    /// <summary>Says when a walker steps into a door. One that it was put down in counts only once it has left it.</summary>
    public sealed class DoorWatch
    {
        readonly Json doors;
        readonly Vec[][] outlines;
        readonly HashSet<int> inside = new HashSet<int>();

        public DoorWatch(Bundle bundle, Footing walker)
        {
            doors = bundle.Root["doors"];
            outlines = doors.Map(door => door["points"].Map(point => point.Vec));
            Entered(walker);
        }

        /// <summary>The bundle's entry for the door that was just entered; absent if none was.</summary>
        public Json Entered(Footing walker)
        {
            int entered = -1;
            for (int i = outlines.Length - 1; i >= 0; --i)
            {
                Vec heights = doors[i]["elevations"].Vec;
                if (walker.Elevation < heights.X || walker.Elevation > heights.Y || !walker.Foot.IsInside(outlines[i]))
                    inside.Remove(i);
                else if (inside.Add(i))
                    entered = i;
            }
            return doors[entered];
        }

        /// <summary>Where a walker comes out who was sent to a thing.</summary>
        public static Footing ArrivalAt(Bundle bundle, int id)
        {
            Json root = bundle.Root;
            Json spot = root["doors"].Items.FirstOrDefault(door => door["prop"].Int == id)["arrival"];
            if (!spot.Exists)
                spot = root["props"].Items.Concat(root["shapes"].Items).FirstOrDefault(thing => thing["id"].Int == id);
            return Footing.Of(spot.Exists ? spot : root["player"]);
        }
    }
}
