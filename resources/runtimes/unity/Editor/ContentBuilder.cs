using System;
using System.Collections.Generic;
using System.Linq;
using Terrace.Building;
using Terrace.Core;
using UnityEngine;

namespace Terrace.Importing
{
    /// <summary>Makes what isn't drawn: an object for each layer, prop, shape and collider.</summary>
    static class ContentBuilder
    {
        /// <summary>Returns the things by their ids. In a scene of chunks, props that are only scenery have none.</summary>
        public static Dictionary<int, TerraceThing> Build(GameObject root, Bundle whole, bool hasBarriers,
            Func<Json, GameObject> prefabOf)
        {
            Json bundle = whole.Root;
            Describe(root, bundle);
            GameObject holder = root.AddChild("Layers");
            var layers = new Dictionary<int, GameObject>();
            foreach (Json layer in bundle["layers"].Items)
                layers[layer["id"].Int] = AddDescribed(holder, layer, "Layer", new Vec());
            foreach (Json layer in bundle["layers"].Items)
            {
                if (layers.TryGetValue(layer["parent"].Int, out GameObject parent))
                    layers[layer["id"].Int].transform.SetParent(parent.transform, false);
            }

            var things = new Dictionary<int, TerraceThing>();
            foreach (Json source in bundle["props"].Items.Concat(bundle["shapes"].Items))
            {
                bool isScenery = !new[] { "points", "name", "class", "fields" }.Any(key => source[key].Exists);
                if (!whole.HasChunks || !isScenery)
                    things[source["id"].Int] = AddThing(layers[source["layer"].Int], source, prefabOf(source));
            }
            // Barriers have the same shapes, and know their storeys.
            if (!hasBarriers)
                AddTileColliders(layers, things, bundle);
            return things;
        }

        static TerraceThing AddThing(GameObject layer, Json source, GameObject prefab)
        {
            bool isShape = source["points"].Exists;
            Vec at = isShape ? source["points"][0].Vec : source["foot"].Vec - new Vec(0, source["elevation"].Number);
            GameObject made = AddDescribed(layer, source, isShape ? "Shape" : "Prop", at);
            if (isShape)
                AddCollider(made, source, true);
            made.SetActive(!source["hidden"].Flag);
            var thing = made.AddComponent<TerraceThing>();
            thing.prefab = prefab;
            thing.middle = Units.FromPixels(Footing.Of(source).Foot - new Vec(0, source["elevation"].Number) - at);
            thing.elevation = (float)source["elevation"].Number;
            return thing;
        }

        static void AddTileColliders(Dictionary<int, GameObject> layers, Dictionary<int, TerraceThing> things, Json bundle)
        {
            int number = 0;
            foreach (Json collider in bundle["colliders"].Items)
            {
                bool isOfThing = things.TryGetValue(collider["prop"].Int, out TerraceThing thing);
                GameObject owner = isOfThing ? thing.gameObject : layers[collider["layer"].Int];
                GameObject made = owner.AddChild(Hierarchy.Numbered("Collider", number++));
                made.transform.position = Units.FromPixels(collider["points"][0].Vec);
                AddCollider(made, collider, false);
            }
        }

        static GameObject AddDescribed(GameObject parent, Json source, string kind, Vec pixel)
        {
            string name = source["name"].Text == "" ? kind : source["name"].Text;
            GameObject made = parent.AddChild(Hierarchy.Numbered(name, source["id"].Int), Units.FromPixels(pixel));
            Describe(made, source);
            return made;
        }

        static void Describe(GameObject owner, Json source)
        {
            var properties = owner.AddComponent<TerraceProperties>();
            properties.id = source["id"].Int;
            properties.label = source["name"].Text;
            properties.className = source["class"].Text;
            properties.text = source["text"].Text;
            foreach (KeyValuePair<string, string> entry in Fields.Flatten(source["properties"]))
                properties.entries.Add(new TerraceProperties.Entry { key = entry.Key, value = entry.Value });
        }

        /// <summary>The owner stands at the shape's first point. A point or a text gets no collider.</summary>
        static void AddCollider(GameObject owner, Json shape, bool isTrigger)
        {
            Vec first = shape["points"][0].Vec;
            Vector2[] points = shape["points"].Map(point => (Vector2)Units.FromPixels(point.Vec - first));
            string kind = shape["shape"].Text;
            if (points.Length < 2 || kind == "point" || kind == "text")
                return;
            if (kind == "polyline" || points.Length == 2)
            {
                var edge = owner.AddComponent<EdgeCollider2D>();
                edge.points = points;
                edge.isTrigger = isTrigger;
            }
            else
            {
                var polygon = owner.AddComponent<PolygonCollider2D>();
                polygon.points = points;
                polygon.isTrigger = isTrigger;
            }
        }
    }
}
