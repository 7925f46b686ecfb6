using System;
using System.Linq;

namespace Terrace.Core
{
    /// <summary>
    /// Depth as z, for scenes exported with z for y. The front of the scene is at 0, and z grows by a unit for each 100
    /// of depth behind it, or by less where the back would leave a camera's default range.
    /// </summary>
    public sealed class DepthAxis
    {
        const double LongestSpan = 500;
        const double CameraDistance = 16;
        const double DistinctShare = 1.0 / (1 << 21); // Four times what a float can tell apart.

        readonly double[] depths, zs;
        readonly double front, scale, nudge;

        public DepthAxis(Bundle bundle)
        {
            depths = bundle.Root["pieces"].Map(piece => piece["depth"].Number);
            Box b = bundle.Root["bounds"].Box;
            Vec[] corners =
            {
                new Vec(b.Left, b.Top), new Vec(b.Right, b.Top), new Vec(b.Left, b.Bottom), new Vec(b.Right, b.Bottom),
            };
            double[] all = corners.Select(bundle.Depth.DepthAt).Concat(depths).ToArray();
            front = all.Max();
            double range = Math.Max(front - all.Min(), 1);
            scale = Math.Min(1 / Layout.PixelsPerUnit, LongestSpan / range);
            nudge = (range * scale + CameraDistance) * DistinctShare;

            zs = new double[depths.Length];
            for (int i = zs.Length - 1; i >= 0; --i)
                zs[i] = Math.Max((front - depths[i]) * scale, i + 1 < zs.Length ? zs[i + 1] + nudge : 0);
        }

        /// <summary>No two pieces share a z: those of equal depth are nudged apart.</summary>
        public float ZOfPiece(int index) => (float)zs[index];

        /// <summary>Of a piece of a chunk, which knows no others.</summary>
        public float ZOfLonePiece(Json piece) =>
            (float)((front - piece["depth"].Number) * scale + nudge * (1 - piece["tie"].Int));

        /// <summary>In front of every piece of that depth or less, and behind the others.</summary>
        public float ZAt(double depth)
        {
            int next = Numbers.CountUpTo(depths, depth);
            if (zs.Length == 0)
                return (float)((front - depth) * scale);
            if (next == 0)
                return (float)(zs[0] + nudge / 2 + (depths[0] - depth) * scale);
            double farthest = zs[next - 1] - nudge / 2;
            if (next == zs.Length)
                return (float)(farthest - (depth - depths[next - 1]) * scale);
            double share = (depth - depths[next - 1]) / (depths[next] - depths[next - 1]);
            return (float)(farthest + (zs[next] + nudge / 2 - farthest) * share);
        }
    }
}
