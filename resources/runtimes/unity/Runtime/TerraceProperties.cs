using System;
using System.Collections.Generic;
using System.Globalization;
using UnityEngine;

namespace Terrace
{
    /// <summary>
    /// What Terrace knows of a scene, layer, prop or shape. A class's members are "outer.inner". A list is its items
    /// with commas between them, and each is also "list.0" and so on.
    /// </summary>
    public sealed class TerraceProperties : MonoBehaviour
    {
        [Serializable]
        public struct Entry
        {
            public string key, value;
        }

        public int id;
        public string label = "", className = "";
        [Tooltip("The words of a text shape.")]
        public string text = "";
        public List<Entry> entries = new List<Entry>();

        public string GetText(string key, string fallback = null)
        {
            foreach (Entry entry in entries)
            {
                if (entry.key == key)
                    return entry.value;
            }
            return fallback;
        }

        public double GetNumber(string key, double fallback = 0) =>
            double.TryParse(GetText(key), NumberStyles.Float, CultureInfo.InvariantCulture, out double n)
                ? n
                : fallback;

        public List<string> GetList(string key)
        {
            var items = new List<string>();
            for (string item; (item = GetText(FormattableString.Invariant($"{key}.{items.Count}"))) != null;)
                items.Add(item);
            return items;
        }

        public bool GetFlag(string key, bool fallback = false) =>
            bool.TryParse(GetText(key), out bool flag) ? flag : fallback;
    }
}
