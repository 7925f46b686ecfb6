using System;
using System.Collections.Generic;
using Terrace.Core;
using UnityEngine;

namespace Terrace
{
    /// <summary>
    /// Takes the character through doors. A map that it leaves is deactivated, and found as it was when it comes back.
    /// </summary>
    [RequireComponent(typeof(DepthEntity))]
    public sealed class TerraceDoors : MonoBehaviour
    {
        [Tooltip("The map that the character is in.")]
        public TerraceScene scene;

        [Tooltip("The imported scenes of the maps that doors lead to.")]
        public TerraceScene[] maps = new TerraceScene[0];

        /// <summary>With the map that the character is in afterwards.</summary>
        public event Action<TerraceScene> Passed;

        readonly Dictionary<string, TerraceScene> visited = new Dictionary<string, TerraceScene>();
        DoorWatch watch;

        void LateUpdate()
        {
            if (scene == null)
                return;
            Footing walker = TryGetComponent(out TerraceFeet feet)
                ? new Footing(scene.ToPixels(transform.position), feet.elevation)
                : new Footing(GetComponent<DepthEntity>().FootIn(scene), GetComponent<DepthEntity>().elevation);
            watch = watch ?? new DoorWatch(scene.Bundle, walker);
            Json door = watch.Entered(walker);
            TerraceThing thing = door.Exists ? scene.GetComponent<TerraceThings>().WithId(door["prop"].Int) : null;
            if (thing != null && thing.gameObject.activeSelf && Enter(door["map"].Text))
                Arrive(DoorWatch.ArrivalAt(scene.Bundle, door["target"].Int));
        }

        bool Enter(string map)
        {
            visited[scene.mapName] = scene;
            if (map == "" || map == scene.mapName)
                return true;
            if (!visited.TryGetValue(map, out TerraceScene next) || next == null)
            {
                TerraceScene prefab = Array.Find(maps, each => each != null && each.mapName == map);
                if (prefab == null)
                {
                    Debug.LogWarning($"Terrace: a door leads to {map}, which is not among the Maps of {name}.");
                    return false;
                }
                next = Instantiate(prefab, scene.transform.position, scene.transform.rotation, scene.transform.parent);
                PlayerWalker second = next.GetComponentInChildren<PlayerWalker>();
                if (second != null)
                    Destroy(second.gameObject);
            }
            next.gameObject.SetActive(true);
            if (transform.IsChildOf(scene.transform))
                transform.SetParent(next.transform, true);
            scene.gameObject.SetActive(false);
            scene = next;
            return true;
        }

        void Arrive(Footing spot)
        {
            DepthEntity entity = GetComponent<DepthEntity>();
            entity.enabled = false;
            entity.manager = scene.GetComponent<DepthManager>();
            entity.enabled = true;
            if (TryGetComponent(out PlayerWalker keys))
                keys.scene = scene;
            if (TryGetComponent(out TerraceFeet feet))
            {
                feet.scene = scene;
                feet.elevation = (float)spot.Elevation;
            }
            entity.elevation = feet != null ? 0 : (float)spot.Elevation;
            transform.position = scene.ToWorld(spot.Foot - new Vec(0, entity.elevation));
            if (scene.TryGetComponent(out TerraceChunks chunks))
                chunks.LoadAround(spot.Foot);
            if (scene.TryGetComponent(out TerraceFog fog))
                fog.viewers = new[] { entity };
            watch = new DoorWatch(scene.Bundle, spot);
            Passed?.Invoke(scene);
        }
    }
}
