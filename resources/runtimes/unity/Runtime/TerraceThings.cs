using System;
using System.Collections.Generic;
using System.Linq;
using Terrace.Building;
using Terrace.Core;
using UnityEngine;

namespace Terrace
{
    /// <summary>Finds a scene's things, and puts the game's own prefabs in their places when play starts.</summary>
    [DefaultExecutionOrder(-1000)]
    [RequireComponent(typeof(TerraceScene))]
    public sealed class TerraceThings : MonoBehaviour
    {
        [NonSerialized] Dictionary<int, TerraceThing> things;

        Dictionary<int, TerraceThing> All =>
            things ?? (things = GetComponentsInChildren<TerraceThing>(true).ToDictionary(thing => thing.Properties.id));

        IEnumerable<TerraceThing> Living => All.Values.Where(thing => thing != null);

        /// <summary>Null if it is gone.</summary>
        public TerraceThing WithId(int id) => All.TryGetValue(id, out TerraceThing thing) && thing != null ? thing : null;

        public TerraceThing Named(string label) => Living.FirstOrDefault(thing => thing.Properties.label == label);

        public IEnumerable<TerraceThing> OfType(string type) => Living.Where(thing => thing.Properties.className == type);

        /// <summary>For a part of a chunk that has been loaded.</summary>
        internal void Tie(int id, GameObject part)
        {
            if (WithId(id) != null)
                WithId(id).Tie(part);
            else if (All.ContainsKey(id))
                part.SetActive(false);
        }

        void Start()
        {
            TerraceThing[] replaced = Living.Where(thing => thing.prefab != null).ToArray();
            if (replaced.Length == 0)
                return;
            GameObject waiting = gameObject.AddChild("Waiting");
            waiting.SetActive(false);
            Array.ForEach(replaced, thing => thing.MakeInstance(waiting.transform));
            Json root = GetComponent<TerraceScene>().Bundle.Root;
            foreach (Json data in root["props"].Items.Concat(root["shapes"].Items))
            {
                TerraceThing thing = WithId(data["id"].Int);
                if (thing == null || thing.Instance == null)
                    continue;
                foreach (MonoBehaviour script in thing.Instance.GetComponents<MonoBehaviour>())
                {
                    if (script != null && !(script is DepthEntity))
                        Fields.Fill(script, data["fields"], Convert);
                }
            }
            Array.ForEach(replaced, thing => thing.Instance.transform.SetParent(thing.transform, true));
            Destroy(waiting);
        }

        object Convert(Json field, Type type)
        {
            Json value = field["value"];
            TerraceScene scene = GetComponent<TerraceScene>();
            switch (field["kind"].Text)
            {
            case "reference":
                TerraceThing thing = field["map"].Exists ? null : WithId(value.Int);
                GameObject target = thing == null ? null : thing.Instance != null ? thing.Instance : thing.gameObject;
                if (target == null || type == typeof(GameObject))
                    return target;
                return typeof(Component).IsAssignableFrom(type) && target.TryGetComponent(type, out Component part) ? part : null;
            case "colour":
                // Terrace puts the alpha first.
                string digits = value.Text.TrimStart('#');
                string html = "#" + (digits.Length == 8 ? digits.Substring(2) + digits.Substring(0, 2) : digits);
                return type == typeof(Color) && ColorUtility.TryParseHtmlString(html, out Color colour) ? (object)colour : null;
            case "cell":
                return type == typeof(Vector2Int) && value.Exists ? (object)new Vector2Int(value.Cell.X, value.Cell.Y) : null;
            case "route":
                return type == typeof(Vector3[]) ? value.Map(cell => scene.CentreOf(cell.Cell)) : null;
            default:
                return null;
            }
        }
    }
}
