using System.Collections.Generic;
using UnityEngine;

namespace Terrace
{
    /// <summary>Says on which storeys the colliders beside it stand. TerraceFeet ignore those of the others.</summary>
    public sealed class TerraceBarrier : MonoBehaviour
    {
        [Tooltip("A bit for each storey, from the ground's up.")]
        public int storeys = 1;

        internal static readonly HashSet<TerraceBarrier> Enabled = new HashSet<TerraceBarrier>();

        /// <summary>Rises whenever one is enabled.</summary>
        internal static int Arrivals { get; private set; }

        void OnEnable()
        {
            Enabled.Add(this);
            ++Arrivals;
        }

        void OnDisable() => Enabled.Remove(this);
    }
}
