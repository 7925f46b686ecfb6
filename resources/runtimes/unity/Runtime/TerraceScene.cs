using System;
using System.Collections.Generic;
using Terrace.Core;
using UnityEngine;

namespace Terrace
{
    /// <summary>The root of an imported scene. Its queries take and give world positions, at ground level.</summary>
    public sealed class TerraceScene : MonoBehaviour
    {
        public TextAsset data;

        [Tooltip("By this name, the doors of other maps lead here.")]
        public string mapName = "";

        [HideInInspector] public bool hasBarriers;

        [NonSerialized] Bundle bundle;
        [NonSerialized] Exploration explored;

        /// <summary>Read from the data on first use.</summary>
        public Bundle Bundle => bundle ?? (bundle = new Bundle(data.text));
        /// <summary>It begins with the cells that the scene knows at the start.</summary>
        public Exploration Explored => explored ?? (explored = Bundle.StartExploring());
        public Actor[] Actors => Bundle.Actors;

        public Moves Moves => Bundle.Moves;

        public Vec ToPixels(Vector3 world) => Units.ToPixels(transform.InverseTransformPoint(world));
        public Vector3 ToWorld(Vec pixel) => transform.TransformPoint(Units.FromPixels(pixel));

        /// <summary>The scene pixels that an orthographic camera sees.</summary>
        public Box ViewOf(Camera viewer)
        {
            Box view = default(Box);
            for (int corner = 0; corner < 4; ++corner)
            {
                Vec pixel = ToPixels(viewer.ViewportToWorldPoint(new Vector3(corner % 2, corner / 2, 0)));
                Box own = Box.At((int)pixel.X, (int)pixel.Y, 1, 1);
                view = corner == 0 ? own : view.United(own);
            }
            return view;
        }

        public Cell CellAt(Vector3 world) => Bundle.Grid.CellAt(ToPixels(world));
        public Vector3 CentreOf(Cell cell) => ToWorld(Bundle.Grid.CentreOf(cell));
        public Cell[] NeighboursOf(Cell cell) => Bundle.Grid.NeighboursOf(cell);
        public bool IsOpen(Cell cell) => Bundle.Cells.IsOpen(cell);

        /// <summary>The cells in sight, with the scene's own radius and eye height.</summary>
        public List<Cell> VisibleFrom(Cell eye) => Bundle.Sight.VisibleFrom(eye);
        public List<Cell> VisibleFrom(Cell eye, int radius, double eyeHeight) =>
            Bundle.Sight.VisibleFrom(eye, radius, eyeHeight);
    }
}
