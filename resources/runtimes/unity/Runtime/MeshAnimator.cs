using System;
using System.Linq;
using UnityEngine;

namespace Terrace
{
    /// <summary>Plays the animated tiles of a mesh, by the game's clock.</summary>
    [RequireComponent(typeof(MeshFilter))]
    public sealed class MeshAnimator : MonoBehaviour
    {
        [Serializable]
        public sealed class Loop
        {
            public int[] quads, milliseconds;

            [Tooltip("Left, top, right and bottom in the atlas.")]
            public Vector4[] frames;

            [NonSerialized] internal int shown;
        }

        public Loop[] loops = new Loop[0];

        Mesh mesh;
        Vector2[] uvs;

        internal static void SetQuad(Vector2[] uvs, int quad, Vector4 edges)
        {
            uvs[4 * quad] = new Vector2(edges.x, edges.y);
            uvs[4 * quad + 1] = new Vector2(edges.z, edges.y);
            uvs[4 * quad + 2] = new Vector2(edges.z, edges.w);
            uvs[4 * quad + 3] = new Vector2(edges.x, edges.w);
        }

        void Start()
        {
            mesh = GetComponent<MeshFilter>().mesh;
            uvs = mesh.uv;
        }

        void OnDestroy() => Destroy(mesh);

        void Update()
        {
            bool hasChanged = false;
            foreach (Loop loop in loops)
            {
                long time = (long)(Time.timeAsDouble * 1000) % Math.Max(1, loop.milliseconds.Sum());
                int index = 0;
                for (; index < loop.frames.Length - 1 && time >= loop.milliseconds[index]; ++index)
                    time -= loop.milliseconds[index];
                if (index == loop.shown)
                    continue;
                loop.shown = index;
                hasChanged = true;
                foreach (int quad in loop.quads)
                    SetQuad(uvs, quad, loop.frames[index]);
            }
            if (hasChanged)
                mesh.uv = uvs;
        }
    }
}
