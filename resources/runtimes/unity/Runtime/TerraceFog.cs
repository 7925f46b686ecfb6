using System.Collections.Generic;
using System.Linq;
using Terrace.Building;
using Terrace.Core;
using UnityEngine;

namespace Terrace
{
    /// <summary>Covers what its viewers don't see: a small texture, stretched smoothly over the main camera's view.</summary>
    [RequireComponent(typeof(TerraceScene))]
    public sealed class TerraceFog : MonoBehaviour
    {
        public DepthEntity[] viewers = new DepthEntity[0];

        [Tooltip("Its alpha is how densely it covers what has never been seen.")]
        public Color colour;

        [HideInInspector] public Material material;

        readonly HashSet<Cell> inSight = new HashSet<Cell>();
        Cell[] eyes = new Cell[0];
        Vec paintedCorner;
        GameObject sheet;
        Mesh mesh;
        Material own;
        Texture2D texture;

        void OnEnable()
        {
            if (sheet != null)
                sheet.SetActive(true);
        }

        void OnDisable()
        {
            if (sheet != null && gameObject.activeInHierarchy)
                sheet.SetActive(false);
        }

        void OnDestroy() => new List<Object> { mesh, own, texture }.ForEach(Destroy);

        void Start()
        {
            sheet = gameObject.AddChild("Fog", new Vector3(0, 0, -Layout.TieStep));
            sheet.AddComponent<MeshFilter>().sharedMesh = mesh = new Mesh();
            var view = sheet.AddComponent<MeshRenderer>();
            view.sharedMaterial = own = new Material(material);
            view.sortingOrder = Layout.OverlayOrder;
        }

        void LateUpdate()
        {
            TerraceScene scene = GetComponent<TerraceScene>();
            if (Camera.main == null)
                return;
            Cell[] now = viewers.Where(each => each != null).Select(each => scene.Bundle.Grid.CellAt(each.FootIn(scene))).ToArray();
            var wanted = new FogSheet(scene.Bundle.Grid, scene.ViewOf(Camera.main));
            bool fits = texture != null && texture.width == wanted.Width && texture.height == wanted.Height;
            if (fits && now.SequenceEqual(eyes) && wanted.Corner.Equals(paintedCorner))
                return;
            eyes = now;
            paintedCorner = wanted.Corner;
            inSight.Clear();
            inSight.UnionWith(eyes.SelectMany(eye => scene.VisibleFrom(eye)));
            scene.Explored.Mark(inSight);
            if (!fits)
            {
                Destroy(texture);
                own.mainTexture = texture = new Texture2D(wanted.Width, wanted.Height, TextureFormat.RGBA32, false);
                texture.wrapMode = TextureWrapMode.Clamp;
            }
            Paint(wanted, scene);
        }

        void Paint(FogSheet wanted, TerraceScene scene)
        {
            texture.SetPixels(wanted.States(inSight, scene.Explored)
                .Select(state => new Color(colour.r, colour.g, colour.b, colour.a * (1 - (float)state))).ToArray());
            texture.Apply();
            Vec corner = wanted.Corner;
            mesh.vertices = new[] { corner, corner + wanted.Across, corner + wanted.Across + wanted.Down, corner + wanted.Down }
                .Select(Units.FromPixels).ToArray();
            mesh.uv = new[] { new Vector2(0, 0), new Vector2(1, 0), new Vector2(1, 1), new Vector2(0, 1) };
            mesh.triangles = new[] { 0, 1, 2, 0, 2, 3 };
            mesh.RecalculateBounds();
        }
    }
}
