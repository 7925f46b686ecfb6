using System;
using System.Collections.Generic;
using Terrace.Core;
using UnityEngine;

namespace Terrace.Building
{
    /// <summary>The sprites and materials of a scene's atlases.</summary>
    public sealed class SpriteLibrary
    {
        public readonly Bundle Bundle;

        /// <summary>Is given each asset that is made, with a name that no other has.</summary>
        public readonly Action<string, UnityEngine.Object> Keep;

        readonly Material[] pages;
        readonly Dictionary<string, Sprite> sprites = new Dictionary<string, Sprite>();

        /// <summary>Each material has one of the atlases as its texture.</summary>
        public SpriteLibrary(Bundle bundle, Material[] pages, Action<string, UnityEngine.Object> keep)
        {
            Bundle = bundle;
            Keep = keep;
            this.pages = pages;
        }

        public Material MaterialOf(int page) => pages[page];

        /// <summary>For anything with an "image" and a "frame". Equal cuts share a sprite.</summary>
        public Sprite SpriteOf(Json frame)
        {
            var cut = new SpriteCut(Bundle, frame);
            Cell offset = frame["offset"].Cell;
            string key = FormattableString.Invariant(
                $"{cut.Page} {cut.X},{cut.Y} {cut.Width}x{cut.Height} {offset.X},{offset.Y}");
            if (sprites.TryGetValue(key, out Sprite sprite))
                return sprite;
            sprite = Sprite.Create((Texture2D)pages[cut.Page].mainTexture, new Rect(cut.X, cut.Y, cut.Width, cut.Height),
                new Vector2(cut.PivotX, cut.PivotY), (float)Layout.PixelsPerUnit, 0, SpriteMeshType.FullRect);
            sprite.name = key;
            Keep(key, sprite);
            return sprites[key] = sprite;
        }

        /// <summary>The corners of a frame in its atlas: left, top, right and bottom, from 0 to 1 and with y up.</summary>
        public Vector4 EdgesOf(Json frame)
        {
            var cut = new SpriteCut(Bundle, frame);
            Vec size = Bundle.Root["atlases"][cut.Page]["size"].Vec;
            return new Vector4((float)(cut.X / size.X), (float)((cut.Y + cut.Height) / size.Y),
                (float)((cut.X + cut.Width) / size.X), (float)(cut.Y / size.Y));
        }
    }
}
