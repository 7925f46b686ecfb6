using System;
using System.Collections.Generic;
using UnityEngine;

namespace Terrace
{
    /// <summary>A prop or a shape. Deactivating or destroying its object does the same to its pieces and colliders.</summary>
    [RequireComponent(typeof(TerraceProperties))]
    public sealed class TerraceThing : MonoBehaviour
    {
        [Tooltip("The game's own prefab, which takes the place of its pieces when play starts.")]
        public GameObject prefab;

        [Tooltip("Pixels by which it stands above ground level.")]
        public float elevation;

        [Tooltip("Where the prefab goes, from this object.")]
        public Vector3 middle;

        [HideInInspector] public List<GameObject> parts = new List<GameObject>();

        [NonSerialized] bool isReplaced, hasOwnCollider;

        /// <summary>What was made of the prefab.</summary>
        public GameObject Instance { get; private set; }

        public TerraceProperties Properties => GetComponent<TerraceProperties>();

        public void Tie(GameObject part)
        {
            parts.RemoveAll(each => each == null);
            parts.Add(part);
            Show(part, gameObject.activeSelf);
        }

        /// <summary>It is made under <paramref name="inactive"/>, so that its fields can be set before its Awake.</summary>
        internal void MakeInstance(Transform inactive)
        {
            Instance = Instantiate(prefab, transform.TransformPoint(middle), prefab.transform.rotation, inactive);
            Instance.name = name;
            if (!Instance.TryGetComponent(out DepthEntity entity))
                entity = Instance.AddComponent<DepthEntity>();
            entity.elevation = elevation;
            isReplaced = true;
            hasOwnCollider = Array.Exists(Instance.GetComponentsInChildren<Collider2D>(true), each => !each.isTrigger);
            ShowParts(gameObject.activeSelf);
        }

        void OnEnable() => ShowParts(true);

        // Unity forbids it while a parent is being deactivated, which hides the parts anyway.
        void OnDisable()
        {
            if (!gameObject.activeSelf)
                ShowParts(false);
        }

        void OnDestroy() => parts.ForEach(Destroy);

        void OnTransformChildrenChanged()
        {
            if (isReplaced && (Instance == null || Instance.transform.parent != transform))
                parts.ForEach(Destroy);
        }

        void ShowParts(bool isThere) => parts.ForEach(part => Show(part, isThere));

        void Show(GameObject part, bool isThere)
        {
            if (part != null)
                part.SetActive(isThere && !(part.TryGetComponent(out TerraceBarrier _) ? hasOwnCollider : isReplaced));
        }
    }
}
