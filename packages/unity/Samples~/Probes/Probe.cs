#nullable enable
using System.Collections;
using UnityEngine;

/// <summary>
/// Checks something that footfall assumes of Unity. Put one in an empty scene, press Play, and read the Console.
/// </summary>
public abstract class Probe : MonoBehaviour
{
    public int agreements, differences;

    protected abstract IEnumerator Steps();

    IEnumerator Start()
    {
        Time.captureFramerate = 60;
        return Steps();
    }

    protected void Report(string what, float seen, float assumed, float within = 0.001f)
    {
        var agrees = Mathf.Abs(seen - assumed) <= within;
        if (agrees) agreements++;
        else differences++;
        Debug.Log($"{(agrees ? "agrees" : "DIFFERS")}: {what} is {seen}, and footfall assumes {assumed}");
    }

    protected void Report(string what, bool seen) => Report($"whether {what}", seen ? 1 : 0, 1);

    /// <summary>High up, where nothing else is.</summary>
    protected static T Make<T>(float x, float y) where T : Component
    {
        var made = new GameObject(typeof(T).Name);
        made.transform.position = new Vector3(x, 100 + y, 0);
        return made.AddComponent<T>();
    }
}
