using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using System.Linq;
using Terrace.Building;
using Terrace.Core;
using UnityEngine;

namespace Terrace
{
    /// <summary>Builds the chunks of a scene round a camera, and destroys those that are far from it.</summary>
    [DefaultExecutionOrder(-900)]
    [RequireComponent(typeof(TerraceThings), typeof(DepthManager))]
    public sealed class TerraceChunks : MonoBehaviour
    {
        [Serializable]
        public struct Chunk
        {
            public Box bounds;

            /// <summary>Its JSON, deflated.</summary>
            public byte[] packed;
        }

        sealed class Loaded
        {
            public GameObject Root;
            public Json Cells;
            public readonly List<Mesh> Meshes = new List<Mesh>();
            public readonly List<KeyValuePair<int, DepthManager.Piece>> Pieces = new List<KeyValuePair<int, DepthManager.Piece>>();

            /// <summary>The groups of its ground and overlays, each with the id of its layer.</summary>
            public readonly List<KeyValuePair<int, GameObject>> Flat = new List<KeyValuePair<int, GameObject>>();
        }

        [Tooltip("Empty for the main camera.")]
        public Camera viewer;

        [Tooltip("Pixels beyond the view within which chunks are built, one in a frame. They go at twice that distance.")]
        public int margin = 384;

        [HideInInspector] public Chunk[] chunks = new Chunk[0];
        [HideInInspector] public Material[] pages = new Material[0];

        readonly SortedDictionary<int, Loaded> loaded = new SortedDictionary<int, Loaded>();
        readonly List<UnityEngine.Object> sprites = new List<UnityEngine.Object>();
        SpriteLibrary library;
        Loaded building;

        /// <summary>Builds at once what lies at a scene pixel.</summary>
        public void LoadAround(Vec pixel) => Follow(Box.At((int)pixel.X, (int)pixel.Y, 1, 1), false);

        void Update()
        {
            Camera seeing = viewer != null ? viewer : Camera.main;
            if (seeing != null)
                Follow(GetComponent<TerraceScene>().ViewOf(seeing), true);
        }

        void OnDestroy() => sprites.Concat(loaded.Values.SelectMany(chunk => chunk.Meshes)).ToList().ForEach(Destroy);

        void Follow(Box view, bool mayUnload)
        {
            bool hasChanged = false;
            for (int index = 0; index < chunks.Length; ++index)
            {
                Box box = chunks[index].bounds;
                int away = Math.Max(Math.Max(box.Left - view.Right, view.Left - box.Right),
                    Math.Max(box.Top - view.Bottom, view.Top - box.Bottom));
                if (!loaded.ContainsKey(index) && away <= (hasChanged ? 0 : margin))
                    Load(index);
                else if (mayUnload && away > 2 * margin && loaded.ContainsKey(index))
                    Unload(index);
                else
                    continue;
                hasChanged = true;
            }
            if (hasChanged)
                Reorder();
        }

        void Load(int index)
        {
            Bundle bundle = GetComponent<TerraceScene>().Bundle;
            library = library ?? new SpriteLibrary(bundle, pages, Keep);
            Json part;
            using (var text = new StreamReader(new DeflateStream(new MemoryStream(chunks[index].packed), CompressionMode.Decompress)))
                part = Json.Parse(text.ReadToEnd());
            loaded[index] = building = new Loaded { Root = gameObject.AddChild(Hierarchy.Numbered("Chunk", index)), Cells = part["cells"] };
            bundle.Cells.Add(building.Cells);

            TerraceThings things = GetComponent<TerraceThings>();
            var layout = new Layout(bundle, part);
            var art = new ArtBuilder(library, things.Tie);
            List<SortUnit> flat = layout.Ground.Concat(layout.Overlays).ToList();
            building.Flat.AddRange(flat.Zip(art.AddFlat(building.Root, flat),
                (unit, group) => new KeyValuePair<int, GameObject>(unit.Sprites[0].Source["layer"].Int, group)));
            building.Pieces.AddRange(layout.Pieces.Zip(art.AddPieces(building.Root, layout.Pieces),
                (unit, piece) => new KeyValuePair<int, DepthManager.Piece>(unit.Sprites[0].Source["index"].Int, piece)));
            if (GetComponent<TerraceScene>().hasBarriers)
                BarrierBuilder.Build(building.Root, part["barriers"], things.Tie);
        }

        void Keep(string key, UnityEngine.Object asset)
        {
            if (asset is Mesh)
                building.Meshes.Add((Mesh)asset);
            else
                sprites.Add(asset);
        }

        void Unload(int index)
        {
            GetComponent<TerraceScene>().Bundle.Cells.Remove(loaded[index].Cells);
            loaded[index].Meshes.ForEach(Destroy);
            Destroy(loaded[index].Root);
            loaded.Remove(index);
        }

        /// <summary>The ground is drawn layer by layer, and each layer chunk by chunk in reading order.</summary>
        void Reorder()
        {
            int[] layers = GetComponent<TerraceScene>().Bundle.Root["layers"].Map(layer => layer["id"].Int);
            int behind = 0;
            foreach (KeyValuePair<int, GameObject> group in loaded.Values.SelectMany(chunk => chunk.Flat)
                .OrderBy(each => Array.IndexOf(layers, each.Key)).Reverse())
                group.Value.transform.localPosition = new Vector3(0, 0, behind++ * Layout.TieStep);
            DepthManager manager = GetComponent<DepthManager>();
            manager.pieces = loaded.Values.SelectMany(chunk => chunk.Pieces).OrderBy(each => each.Key).Select(each => each.Value).ToList();
            manager.Refresh();
        }
    }
}
