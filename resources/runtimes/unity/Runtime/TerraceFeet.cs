using System;
using Terrace.Core;
using UnityEngine;

namespace Terrace
{
    /// <summary>
    /// For a character of your own, whose position is its foot at ground level. It then follows the floor's height, and
    /// its colliders meet only the barriers of its storey.
    /// </summary>
    [RequireComponent(typeof(DepthEntity))]
    public sealed class TerraceFeet : MonoBehaviour
    {
        const double LongestStep = 0.1, LongestWalk = 2; // Cells. Further in one frame, it has been put down.

        public TerraceScene scene;

        [Tooltip("The child that holds what is seen of the character. It is lifted on stairs.")]
        public Transform art;

        [Tooltip("Pixels above the ground. To begin upstairs, give about the height of that floor.")]
        public float elevation;

        Vec? foot;
        float lifted;
        int arrivals = -1;

        public int Storey { get; private set; }

        void OnEnable() => arrivals = -1;

        void LateUpdate()
        {
            if (scene == null)
                return;
            Bundle bundle = scene.Bundle;
            Vec to = scene.ToPixels(transform.position), from = foot ?? to, moved = to - from;
            double cells = Math.Abs(moved.X / bundle.Grid.Stride.X) + Math.Abs(moved.Y / bundle.Grid.Stride.Y);
            int steps = foot == null || cells > LongestWalk ? 0 : 1 + (int)(cells / LongestStep);
            if (steps == 0)
                elevation = (float)bundle.Walkways.FloorUnder(to, elevation, double.PositiveInfinity);
            for (int step = 1; step <= steps; ++step)
                elevation = (float)bundle.Walkways.FloorUnder(from + new Vec(moved.X * step / steps, moved.Y * step / steps), elevation);
            foot = to;
            if (art != null)
                art.position += scene.ToWorld(new Vec(0, lifted)) - scene.ToWorld(new Vec(0, elevation));
            lifted = elevation;

            int storey = bundle.StoreyAt(elevation);
            if (bundle.Root["storeys"].Count > 0 && (storey != Storey || arrivals != TerraceBarrier.Arrivals))
                IgnoreOtherStoreys(storey);
            Storey = storey;
        }

        void IgnoreOtherStoreys(int storey)
        {
            arrivals = TerraceBarrier.Arrivals;
            Collider2D[] own = GetComponentsInChildren<Collider2D>();
            foreach (TerraceBarrier barrier in TerraceBarrier.Enabled)
            {
                foreach (Collider2D theirs in barrier.GetComponents<Collider2D>())
                    Array.ForEach(own, mine => Physics2D.IgnoreCollision(mine, theirs, (barrier.storeys >> storey & 1) == 0));
            }
        }
    }
}
