using System;
using UnityEngine;

namespace Terrace.Building
{
    /// <summary>Makes a scene's objects. Unity tells imported siblings apart by name, so number them.</summary>
    public static class Hierarchy
    {
        public static GameObject AddChild(this GameObject parent, string name, Vector3 position = default(Vector3))
        {
            var child = new GameObject(name);
            child.transform.SetParent(parent.transform, false);
            child.transform.localPosition = position;
            return child;
        }

        public static string Numbered(string name, int number) => FormattableString.Invariant($"{name} {number}");
    }
}
