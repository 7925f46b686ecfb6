using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using System.Linq;
using Terrace.Building;
using Terrace.Core;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Terrace.Importing
{
    /// <summary>Turns a .terracebundle, and the atlases beside it, into a prefab.</summary>
    [ScriptedImporter(2, "terracebundle")]
    public sealed class BundleImporter : ScriptedImporter
    {
        [Tooltip("Adds a figure that the arrow keys move.")]
        public bool addPlayer = true;

        [Tooltip("Adds the actors, walking their routes.")]
        public bool addActors;

        [Tooltip("Adds 2D colliders for solids and closed cells.")]
        public bool addBarriers;

        [Tooltip("Adds fog, if the map has it.")]
        public bool addFog;

        [Tooltip("Each stands in for the things whose class has its name. A thing's scene property can name one too.")]
        public GameObject[] prefabs = new GameObject[0];

        public override void OnImportAsset(AssetImportContext context)
        {
            try
            {
                Import(context);
            }
            catch (Exception error) when (error is FormatException || error is IOException)
            {
                context.LogImportError($"Terrace could not import {context.assetPath}: {error.Message}");
            }
        }

        void Import(AssetImportContext context)
        {
            string text = File.ReadAllText(Path.GetFullPath(context.assetPath));
            var bundle = new Bundle(text);
            Material[] pages = bundle.Root["atlases"].Map(atlas => LoadPage(context, atlas));
            var library = new SpriteLibrary(bundle, pages, context.AddObjectToAsset);

            var root = new GameObject("Scene");
            var scene = root.AddComponent<TerraceScene>();
            scene.data = new TextAsset(text) { name = "data" };
            scene.mapName = bundle.Root["name"].Text;
            scene.hasBarriers = addBarriers;
            root.AddComponent<DepthSettings>().motion = MotionSettings.From(bundle.Root["motion"]);
            var manager = root.AddComponent<DepthManager>();
            root.AddComponent<TerraceThings>();
            GameObject ground = root.AddChild("Ground"), pieces = root.AddChild("Pieces"), overlays = root.AddChild("Overlays");
            Dictionary<int, TerraceThing> things = ContentBuilder.Build(root, bundle, addBarriers, thing => PrefabOf(context, thing));
            Action<int, GameObject> tie = (id, part) => things[id].Tie(part);

            var layout = new Layout(bundle);
            var art = new ArtBuilder(library, tie);
            art.AddFlat(ground, layout.Ground);
            manager.pieces.AddRange(art.AddPieces(pieces, layout.Pieces));
            art.AddFlat(overlays, layout.Overlays);
            if (addBarriers)
                BarrierBuilder.Build(root.AddChild("Barriers"), bundle.Root["barriers"], tie);
            if (bundle.HasChunks)
            {
                var chunks = root.AddComponent<TerraceChunks>();
                chunks.pages = pages;
                chunks.chunks = bundle.Root["chunks"].Map(chunk => PackChunk(context, chunk));
            }
            var figures = new FigureBuilder(scene, library);
            List<DepthEntity> viewers = addActors ? figures.AddActors() : new List<DepthEntity>();
            if (addPlayer && bundle.Root["player"]["character"].Exists)
                viewers.Add(figures.AddPlayer());
            if (addFog && bundle.Root["sight"]["fog"].Flag)
                AddFog(context, root, bundle.Root["sight"], viewers);

            context.AddObjectToAsset("data", scene.data);
            context.AddObjectToAsset("scene", root);
            context.SetMainObject(root);
        }

        GameObject PrefabOf(AssetImportContext context, Json thing)
        {
            string file = "/" + thing["fields"]["scene"]["value"].Text;
            int start = file.LastIndexOf("/Assets/", StringComparison.Ordinal);
            if (start >= 0 && file.EndsWith(".prefab", StringComparison.OrdinalIgnoreCase))
            {
                context.DependsOnArtifact(file.Substring(start + 1));
                return AssetDatabase.LoadAssetAtPath<GameObject>(file.Substring(start + 1));
            }
            return new[] { Path.GetFileNameWithoutExtension(file), thing["class"].Text }
                .Select(wanted => Array.Find(prefabs, prefab => prefab != null && prefab.name == wanted))
                .FirstOrDefault(prefab => prefab != null);
        }

        static byte[] ReadBeside(AssetImportContext context, string name)
        {
            string path = Path.Combine(Path.GetDirectoryName(context.assetPath), name).Replace('\\', '/');
            context.DependsOnSourceAsset(path);
            return File.ReadAllBytes(Path.GetFullPath(path));
        }

        static Material NewMaterial(AssetImportContext context, string name)
        {
            var material = new Material(Shader.Find("Sprites/Default")) { name = name };
            context.AddObjectToAsset(name + " material", material);
            return material;
        }

        /// <summary>It decodes the image itself, so no texture setting can shrink, compress or blur it.</summary>
        static Material LoadPage(AssetImportContext context, Json atlas)
        {
            string name = Path.GetFileName(atlas["image"].Text);
            var texture = new Texture2D(2, 2, TextureFormat.RGBA32, false) { name = name };
            context.AddObjectToAsset(name, texture);
            if (!texture.LoadImage(ReadBeside(context, name)))
                throw new FormatException($"{name} is not an image.");
            texture.filterMode = FilterMode.Point;
            texture.wrapMode = TextureWrapMode.Clamp;
            Material material = NewMaterial(context, name);
            material.mainTexture = texture;
            return material;
        }

        static TerraceChunks.Chunk PackChunk(AssetImportContext context, Json chunk)
        {
            byte[] json = ReadBeside(context, chunk["file"].Text);
            var packed = new MemoryStream();
            using (var packer = new DeflateStream(packed, CompressionMode.Compress))
                packer.Write(json, 0, json.Length);
            return new TerraceChunks.Chunk { bounds = chunk["bounds"].Box, packed = packed.ToArray() };
        }

        static void AddFog(AssetImportContext context, GameObject root, Json sight, List<DepthEntity> viewers)
        {
            var fog = root.AddComponent<TerraceFog>();
            string digits = sight["fogColour"].Text;
            ColorUtility.TryParseHtmlString("#" + digits.Substring(digits.Length - 6), out fog.colour);
            fog.colour.a = (float)sight["fogDensity"].Number;
            fog.material = NewMaterial(context, "fog");
            fog.viewers = viewers.ToArray();
        }
    }
}
