// The parts of Unity that the recorder uses, with no behaviour of their own.
using System;

namespace UnityEngine
{
    public struct Vector3 { public float x, y, z; }

    public class Transform { public Vector3 position, eulerAngles; }

    public class CharacterController { public bool isGrounded; }

    public class MonoBehaviour
    {
        public readonly Transform transform = new Transform();
        public readonly CharacterController standInBody = new CharacterController();

        public T GetComponent<T>() where T : class => standInBody as T;
    }

    public static class Time
    {
        public static int captureFramerate;
        public static float deltaTime => 1f / captureFramerate;
    }

    public static class Application
    {
        public static bool isBatchMode => true;

        // Sooner than Unity, so that rows which are still in a buffer are lost.
        public static void Quit(int status) => Environment.Exit(status);
    }

    public static class Debug
    {
        public static void LogError(object message) => Console.Error.WriteLine(message);
    }

    public class RequireComponent : Attribute { public RequireComponent(Type type) { } }

    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }

    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
}

#if UNITY_EDITOR
namespace UnityEditor
{
    public static class EditorApplication
    {
        public static bool isPlaying { get; set; }

        public static void Exit(int status) => Environment.Exit(status);
    }
}
#endif
