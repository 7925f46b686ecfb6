using System;

namespace Terrace.Core
{
    /// <summary>The way that an actor walks. Its place follows from the time alone, so it never drifts.</summary>
    public sealed class Patrol
    {
        readonly Actor actor;
        // Cells from the start to each spot, and the heading of the stretch that ends there.
        readonly double[] distances, headings;

        public Patrol(Actor actor, Vec stride)
        {
            this.actor = actor;
            distances = new double[actor.Route.Length];
            headings = new double[actor.Route.Length];
            for (int end = 1; end < distances.Length; ++end)
            {
                Vec stretch = actor.Route[end].Foot - actor.Route[end - 1].Foot;
                double right = stretch.X / stride.X, down = stretch.Y / stride.Y;
                distances[end] = distances[end - 1] + Math.Sqrt(right * right + down * down);
                headings[end] = Math.Atan2(down, right) * 180 / Math.PI;
            }
        }

        /// <summary>It then faces that many degrees clockwise from east.</summary>
        public Footing PoseAt(double seconds, out double degrees)
        {
            double length = distances[distances.Length - 1];
            degrees = actor.Degrees;
            if (length <= 0 || actor.Speed <= 0)
                return actor.Route[0];
            double walked = seconds * actor.Speed % (actor.Loops ? length : 2 * length);
            double along = walked > length ? 2 * length - walked : walked;
            int end = Math.Max(1, Math.Min(Numbers.CountUpTo(distances, along), distances.Length - 1));
            double share = (along - distances[end - 1]) / Math.Max(1e-9, distances[end] - distances[end - 1]);
            Footing from = actor.Route[end - 1], to = actor.Route[end];
            Vec stretch = to.Foot - from.Foot;
            degrees = headings[end] + (walked > length ? 180 : 0);
            return new Footing(from.Foot + new Vec(stretch.X * share, stretch.Y * share),
                from.Elevation + (to.Elevation - from.Elevation) * share);
        }
    }
}
