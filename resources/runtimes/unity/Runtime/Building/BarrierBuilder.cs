using System;
using System.Linq;
using Terrace.Core;
using UnityEngine;

namespace Terrace.Building
{
    /// <summary>Makes the colliders of solids, closed cells and shapes that block.</summary>
    public static class BarrierBuilder
    {
        /// <summary><paramref name="tie"/> is given each object that belongs to a prop, with the prop's id.</summary>
        public static void Build(GameObject parent, Json barriers, Action<int, GameObject> tie)
        {
            int number = 0;
            foreach (IGrouping<Cell, Json> body in barriers.Items
                .GroupBy(barrier => new Cell(barrier["prop"].Int, barrier["storeys"].Int)))
            {
                GameObject made = parent.AddChild(Hierarchy.Numbered("Barrier", number++));
                // Paths of one collider that overlap would cut holes in each other.
                foreach (Json barrier in body)
                    made.AddComponent<PolygonCollider2D>().points = barrier["points"].Map(point => (Vector2)Units.FromPixels(point.Vec));
                made.AddComponent<TerraceBarrier>().storeys = body.Key.Y;
                if (body.Key.X != 0)
                    tie(body.Key.X, made);
            }
        }
    }
}
