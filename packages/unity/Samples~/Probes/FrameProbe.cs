#nullable enable
using System.Collections;
using UnityEngine;

public sealed class FrameProbe : Probe
{
    int steps;
    bool isDisabled;

    void FixedUpdate() => steps++;

    void OnDisable() => isDisabled = true;

    void Update()
    {
        if (Time.frameCount != 1) return;
        Report("the count of fixed steps in the first frame", steps, 1);
        Report("the first frame's deltaTime", Time.deltaTime, 1 / 60f);
    }

    protected override IEnumerator Steps()
    {
        yield return null;
        var doomed = Make<FrameProbe>(0, 0);
        Destroy(doomed.gameObject);
        Report("Destroy disables an object at once", doomed.isDisabled);
    }
}
