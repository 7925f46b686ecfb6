using Terrace.Core;
using UnityEngine;

namespace Terrace
{
    /// <summary>Walks a figure along the route of one of the scene's actors.</summary>
    [RequireComponent(typeof(DepthEntity), typeof(CharacterFigure))]
    public sealed class ActorWalker : MonoBehaviour
    {
        public TerraceScene scene;

        [Tooltip("Its place among the scene's Actors, and that of its clip.")]
        public int actor, clip;

        Patrol patrol;

        void Start()
        {
            patrol = new Patrol(scene.Actors[actor], scene.Bundle.Grid.Stride);
            GetComponent<CharacterFigure>().Play(clip);
        }

        void Update()
        {
            Footing pose = patrol.PoseAt(Time.timeAsDouble, out double degrees);
            GetComponent<CharacterFigure>().facing = (float)degrees;
            GetComponent<DepthEntity>().elevation = (float)pose.Elevation;
            transform.position = scene.ToWorld(pose.Foot - new Vec(0, pose.Elevation));
        }
    }
}
