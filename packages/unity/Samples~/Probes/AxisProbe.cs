#nullable enable
using System.Collections;
using UnityEngine;

/// <summary>Needs the default Input Manager. Hold D for a second, and let go.</summary>
public sealed class AxisProbe : Probe
{
    protected override IEnumerator Steps()
    {
        while (!Input.GetKey(KeyCode.D)) yield return null;
        Report("Horizontal on the first frame of a press", Input.GetAxis("Horizontal"), 3 * Time.deltaTime);
        while (Input.GetKey(KeyCode.D)) yield return null;
        Report("Horizontal on the first frame after it", Input.GetAxis("Horizontal"), 1 - 3 * Time.deltaTime);
    }
}
