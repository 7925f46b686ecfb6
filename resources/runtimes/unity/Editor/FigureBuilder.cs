using System;
using System.Collections.Generic;
using System.Linq;
using Terrace.Building;
using Terrace.Core;
using UnityEngine;

namespace Terrace.Importing
{
    /// <summary>Makes the figures of the player and the actors.</summary>
    sealed class FigureBuilder
    {
        readonly TerraceScene scene;
        readonly SpriteLibrary library;
        readonly Bundle bundle;

        public FigureBuilder(TerraceScene scene, SpriteLibrary library)
        {
            this.scene = scene;
            this.library = library;
            bundle = library.Bundle;
        }

        public DepthEntity AddPlayer()
        {
            Json player = bundle.Root["player"];
            var start = new Footing(player["foot"].Vec, player["elevation"].Number);
            GameObject made = AddFigure(scene.gameObject, "Player", player["character"].Int, start);
            made.AddComponent<PlayerWalker>().scene = scene;
            made.AddComponent<TerraceDoors>().scene = scene;
            return made.GetComponent<DepthEntity>();
        }

        /// <summary>Returns those that lift the fog.</summary>
        public List<DepthEntity> AddActors()
        {
            GameObject holder = scene.gameObject.AddChild("Actors");
            var viewers = new List<DepthEntity>();
            for (int index = 0; index < bundle.Actors.Length; ++index)
            {
                Actor actor = bundle.Actors[index];
                GameObject made = AddFigure(holder, Hierarchy.Numbered("Actor", actor.Shape), actor.Character, actor.Route[0]);
                var walker = made.AddComponent<ActorWalker>();
                walker.scene = scene;
                walker.actor = index;
                walker.clip = Array.FindIndex(made.GetComponent<CharacterFigure>().clips, clip => clip.name == actor.Clip);
                if (actor.InParty && bundle.Root["sight"]["viewer"].Text == "party")
                    viewers.Add(made.GetComponent<DepthEntity>());
            }
            return viewers;
        }

        GameObject AddFigure(GameObject parent, string name, int characterIndex, Footing start)
        {
            Json character = bundle.Root["characters"][characterIndex];
            Vector3 position = Units.FromPixels(start.Foot - new Vec(0, start.Elevation));
            position.z = bundle.ZIsY ? new DepthAxis(bundle).ZAt(bundle.Depth.DepthAt(start.Foot)) : -Layout.TieStep;
            GameObject made = parent.AddChild(name, position);
            var renderer = made.AddComponent<SpriteRenderer>();
            renderer.sortingOrder = bundle.ZIsY ? Layout.SharedOrder : bundle.Depth.OrderAt(start.Foot);
            var figure = made.AddComponent<CharacterFigure>();
            figure.directions = character["directions"].Map(degrees => (float)degrees.Number);
            figure.clips = character["clips"].Map(ClipOf);
            renderer.sprite = figure.clips.SelectMany(clip => clip.frames).FirstOrDefault();
            made.AddComponent<DepthEntity>().elevation = (float)start.Elevation;
            return made;
        }

        CharacterFigure.Clip ClipOf(Json clip) => new CharacterFigure.Clip
        {
            name = clip["name"].Text,
            seconds = (float)clip["seconds"].Number,
            pause = new Vector2((float)clip["pause"].Vec.X, (float)clip["pause"].Vec.Y),
            frames = clip["frames"].Items.SelectMany(row => row.Map(library.SpriteOf)).ToArray(),
        };
    }
}
