// The part of Unity's runtime API that the package uses: signatures only.
using System;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 operator +(Vector3 a, Vector3 b) => a;
        public static Vector3 operator -(Vector3 a, Vector3 b) => a;
    }

    public struct Vector4
    {
        public float x, y, z, w;
        public Vector4(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
    }

    public struct Vector2Int { public Vector2Int(int x, int y) { } }
    public struct Quaternion { }

    public struct Rect { public Rect(float x, float y, float width, float height) { } }
    public struct Color
    {
        public float r, g, b, a;
        public Color(float r, float g, float b, float a) { this.r = r; this.g = g; this.b = b; this.a = a; }
    }

    public class ColorUtility
    {
        public static bool TryParseHtmlString(string htmlString, out Color color) { color = new Color(); return false; }
    }

    public class Debug { public static void LogWarning(object message) { } }
    public struct Mathf { public static float DeltaAngle(float current, float target) => 0; }
    public static class Random { public static float Range(float minInclusive, float maxInclusive) => 0; }

    public class Time
    {
        public static float deltaTime => 0;
        public static double timeAsDouble => 0;
    }

    public enum KeyCode { UpArrow, DownArrow, RightArrow, LeftArrow }
    public class Input { public static bool GetKey(KeyCode key) => false; }

    public class Object
    {
        public string name { get; set; }
        public static void Destroy(Object obj) { }
        public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation, Transform parent)
            where T : Object => original;
    }

    public sealed class GameObject : Object
    {
        public GameObject(string name) { }
        public Transform transform => null;
        public bool activeSelf => false;
        public bool activeInHierarchy => false;
        public void SetActive(bool value) { }
        public T AddComponent<T>() where T : Component => null;
        public T GetComponent<T>() => default(T);
        public T[] GetComponents<T>() => null;
        public T[] GetComponentsInChildren<T>(bool includeInactive) => null;
        public bool TryGetComponent(Type type, out Component component) { component = null; return false; }
        public T GetComponentInChildren<T>() => default(T);
        public bool TryGetComponent<T>(out T component) { component = default(T); return false; }
    }

    public class Component : Object
    {
        public GameObject gameObject => null;
        public Transform transform => null;
        public T GetComponent<T>() => default(T);
        public T GetComponentInParent<T>() => default(T);
        public T GetComponentInChildren<T>() => default(T);
        public T[] GetComponents<T>() => null;
        public T[] GetComponentsInChildren<T>() => null;
        public T[] GetComponentsInChildren<T>(bool includeInactive) => null;
        public bool TryGetComponent<T>(out T component) { component = default(T); return false; }
    }

    public class Transform : Component
    {
        public Vector3 position { get; set; }
        public Vector3 localPosition { get; set; }
        public Vector3 localScale { get; set; }
        public Vector3 localEulerAngles { get; set; }
        public Quaternion rotation { get; set; }
        public Transform parent { get; set; }
        public bool IsChildOf(Transform parent) => false;
        public void SetParent(Transform parent, bool worldPositionStays) { }
        public Vector3 TransformPoint(Vector3 position) => position;
        public Vector3 InverseTransformPoint(Vector3 position) => position;
    }

    public class Behaviour : Component { public bool enabled { get; set; } }
    public class MonoBehaviour : Behaviour { }
    
    public sealed class Camera : Behaviour
    {
        public static Camera main => null;
        public Vector3 ViewportToWorldPoint(Vector3 position) => position;
    }

    public class Renderer : Component
    {
        public int sortingOrder { get; set; }
        public Material sharedMaterial { get; set; }
    }

    public class MeshRenderer : Renderer { }

    public sealed class MeshFilter : Component
    {
        public Mesh mesh { get; set; }
        public Mesh sharedMesh { get; set; }
    }

    public sealed class Mesh : Object
    {
        public Vector3[] vertices { get; set; }
        public Vector2[] uv { get; set; }
        public Color[] colors { get; set; }
        public int[] triangles { get; set; }
        public void RecalculateBounds() { }
    }

    public sealed class Shader : Object { public static Shader Find(string name) => null; }

    public class Material : Object
    {
        public Material(Shader shader) { }
        public Material(Material source) { }
        public Texture mainTexture { get; set; }
    }

    public class Physics2D
    {
        public static void IgnoreCollision(Collider2D collider1, Collider2D collider2, bool ignore) { }
    }

    public sealed class SpriteRenderer : Renderer
    {
        public Sprite sprite { get; set; }
        public Color color { get; set; }
    }

    public class Collider2D : Behaviour { public bool isTrigger { get; set; } }
    public sealed class EdgeCollider2D : Collider2D { public Vector2[] points { get; set; } }
    public sealed class PolygonCollider2D : Collider2D { public Vector2[] points { get; set; } }

    public class TextAsset : Object
    {
        public TextAsset(string text) { }
        public string text => null;
    }

    public enum TextureFormat { RGBA32 }
    public enum FilterMode { Point }
    public enum TextureWrapMode { Clamp }
    public enum SpriteMeshType { FullRect }

    public class Texture : Object
    {
        public int width => 0;
        public int height => 0;
        public FilterMode filterMode { get; set; }
        public TextureWrapMode wrapMode { get; set; }
    }

    public sealed class Texture2D : Texture
    {
        public Texture2D(int width, int height, TextureFormat textureFormat, bool mipChain) { }
        public void SetPixels(Color[] colors) { }
        public void Apply() { }
    }

    public static class ImageConversion { public static bool LoadImage(this Texture2D tex, byte[] data) => false; }

    public sealed class Sprite : Object
    {
        public static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit, uint extrude,
            SpriteMeshType meshType) => null;
    }

    public sealed class HideInInspector : Attribute { }
    public sealed class DisallowMultipleComponent : Attribute { }
    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }

    public sealed class RequireComponent : Attribute
    {
        public RequireComponent(Type requiredComponent) { }
        public RequireComponent(Type requiredComponent, Type requiredComponent2) { }
    }
}

namespace UnityEngine.Rendering
{
    public sealed class SortingGroup : Behaviour { public int sortingOrder { get; set; } }
}

namespace UnityEngine.InputSystem.Controls
{
    public class KeyControl { public bool isPressed => false; }
}

namespace UnityEngine.InputSystem
{
    public class Keyboard
    {
        public static Keyboard current => null;
        public Controls.KeyControl leftArrowKey => null;
        public Controls.KeyControl rightArrowKey => null;
        public Controls.KeyControl upArrowKey => null;
        public Controls.KeyControl downArrowKey => null;
    }
}
