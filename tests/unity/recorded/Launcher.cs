using System.Globalization;
using UnityEngine;

/// <summary>Gives the package a command line, which the runner has none of, and a decimal comma.</summary>
[DefaultExecutionOrder(-20000)]
public sealed class Launcher : MonoBehaviour
{
    public string arguments = "";

    void Awake()
    {
        Footfall.Recording.Batch.Arguments = arguments.Split('|');
        var german = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        (german.NumberFormat.NumberDecimalSeparator, german.NumberFormat.NumberGroupSeparator) = (",", ".");
        CultureInfo.CurrentCulture = german;
    }
}
