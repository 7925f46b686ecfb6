using System;
using System.Collections.Generic;
using System.Linq;
using Terrace.Core;
using UnityEngine;
using UnityEngine.Rendering;

namespace Terrace.Building
{
    /// <summary>Makes the renderers and sorting groups of a layout. Tiles of the ground become meshes.</summary>
    public sealed class ArtBuilder
    {
        readonly SpriteLibrary library;
        readonly Json animations;
        readonly Action<int, GameObject> tie;
        int meshCount;

        /// <summary><paramref name="tie"/> is given each object that belongs to a prop, with the prop's id.</summary>
        public ArtBuilder(SpriteLibrary library, Action<int, GameObject> tie)
        {
            this.library = library;
            this.tie = tie;
            animations = library.Bundle.Root["animations"];
        }

        /// <summary>A sorting group for each unit of the ground or the overlays.</summary>
        public GameObject[] AddFlat(GameObject parent, List<SortUnit> units) => units.Select((unit, number) =>
        {
            GameObject group = AddGroup(parent, number, unit);
            for (int first = 0, end = 1; first < unit.Sprites.Count; first = end++)
            {
                PlacedSprite sprite = unit.Sprites[first];
                while (FitsMesh(sprite) && end < unit.Sprites.Count && FitsMesh(unit.Sprites[end])
                    && unit.Sprites[end].Cut.Page == sprite.Cut.Page)
                    ++end;
                if (FitsMesh(sprite))
                    AddMesh(group, first, unit.Sprites.GetRange(first, end - first));
                else
                    AddSprite(group, first, sprite, first, 0);
            }
            return group;
        }).ToArray();

        public IEnumerable<DepthManager.Piece> AddPieces(GameObject parent, List<SortUnit> units) => units.Select((unit, number) =>
        {
            GameObject made = unit.IsGroup
                ? AddGroup(parent, number, unit)
                : AddSprite(parent, number, unit.Sprites[0], unit.Order, unit.Z);
            for (int i = 0; unit.IsGroup && i < unit.Sprites.Count; ++i)
                AddSprite(made, i, unit.Sprites[i], i, 0);
            return new DepthManager.Piece
            {
                target = SortTarget.Of(made), depth = unit.Depth, exportedOrder = unit.Order, picture = unit.Picture,
            };
        }).ToArray();

        /// <summary>A prop must be able to go by itself, and a mesh has one atlas.</summary>
        bool FitsMesh(PlacedSprite sprite) => !sprite.Source["prop"].Exists
            && FramesOf(sprite).Items.All(frame => library.Bundle.PageOf(frame) == sprite.Cut.Page);

        Json FramesOf(PlacedSprite sprite) => animations[sprite.Source["animation"].Exists ? sprite.Source["animation"].Int : -1];

        static GameObject AddGroup(GameObject parent, int number, SortUnit unit)
        {
            GameObject group = parent.AddChild(Hierarchy.Numbered("Group", number), new Vector3(0, 0, unit.Z));
            group.AddComponent<SortingGroup>().sortingOrder = unit.Order;
            return group;
        }

        GameObject AddSprite(GameObject parent, int number, PlacedSprite sprite, int order, float z)
        {
            GameObject made = parent.AddChild(Hierarchy.Numbered("Sprite", number), new Vector3(sprite.X, sprite.Y, z));
            made.transform.localScale = new Vector3((float)sprite.Scale.X, (float)sprite.Scale.Y, 1);
            made.transform.localEulerAngles = new Vector3(0, 0, (float)-sprite.Degrees);
            var renderer = made.AddComponent<SpriteRenderer>();
            renderer.sprite = library.SpriteOf(sprite.Source);
            renderer.color = new Color(1, 1, 1, sprite.Opacity);
            renderer.sortingOrder = order;
            if (FramesOf(sprite).Exists)
            {
                made.AddComponent<SpriteAnimator>().frames = FramesOf(sprite).Map(frame =>
                    new SpriteAnimator.Frame { sprite = library.SpriteOf(frame), milliseconds = frame["milliseconds"].Int });
            }
            if (sprite.Source["prop"].Exists)
                tie(sprite.Source["prop"].Int, made);
            return made;
        }

        void AddMesh(GameObject parent, int order, List<PlacedSprite> sprites)
        {
            var uvs = new Vector2[4 * sprites.Count];
            for (int quad = 0; quad < sprites.Count; ++quad)
                MeshAnimator.SetQuad(uvs, quad, library.EdgesOf(sprites[quad].Source));
            var mesh = new Mesh
            {
                name = Hierarchy.Numbered("Tiles", meshCount++),
                vertices = sprites.SelectMany(sprite => CornersOf(sprite.Picture)).ToArray(),
                uv = uvs,
                colors = sprites.SelectMany(sprite => Enumerable.Repeat(new Color(1, 1, 1, sprite.Opacity), 4)).ToArray(),
                triangles = Enumerable.Range(0, sprites.Count)
                    .SelectMany(quad => new[] { 0, 1, 2, 0, 2, 3 }.Select(corner => 4 * quad + corner)).ToArray(),
            };
            library.Keep(mesh.name, mesh);
            GameObject made = parent.AddChild(Hierarchy.Numbered("Tiles", order));
            made.AddComponent<MeshFilter>().sharedMesh = mesh;
            var renderer = made.AddComponent<MeshRenderer>();
            renderer.sharedMaterial = library.MaterialOf(sprites[0].Cut.Page);
            renderer.sortingOrder = order;

            MeshAnimator.Loop[] loops = Enumerable.Range(0, sprites.Count).Where(quad => FramesOf(sprites[quad]).Exists)
                .GroupBy(quad => sprites[quad].Source["animation"].Int).Select(quads => new MeshAnimator.Loop
                {
                    quads = quads.ToArray(),
                    frames = animations[quads.Key].Map(library.EdgesOf),
                    milliseconds = animations[quads.Key].Map(frame => frame["milliseconds"].Int),
                }).ToArray();
            if (loops.Length > 0)
                made.AddComponent<MeshAnimator>().loops = loops;
        }

        static IEnumerable<Vector3> CornersOf(Box box) => new[]
        {
            new Vec(box.Left, box.Top), new Vec(box.Right, box.Top), new Vec(box.Right, box.Bottom), new Vec(box.Left, box.Bottom),
        }.Select(Units.FromPixels);
    }
}
