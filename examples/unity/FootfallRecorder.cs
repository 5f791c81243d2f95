using System;
using System.Globalization;
using System.IO;
using UnityEngine;

/// <summary>Writes a row of CSV for footfall each frame. Add it to the character.</summary>
[RequireComponent(typeof(CharacterController))]
[DefaultExecutionOrder(10000)] // after every script that moves the character
public sealed class FootfallRecorder : MonoBehaviour
{
    private const string FileOption = "-footfallRecord";

    [Tooltip("Where to write. The command line's " + FileOption + " FILE overrides it.")]
    public string file = "out/recording.csv";

    [Tooltip("Steps the game at this many frames a second, however fast the machine is. 0 keeps real time.")]
    public int frameRate = 60;

    [Tooltip("Quits after this many frames. 0 records until the game ends.")]
    public int frames;

    private CharacterController body;
    private StreamWriter writer;
    private bool hasStates;
    private int rows;
    private double time;

    /// <summary>
    /// The character's state. Set it from the first frame on, or never, and footfall goes by the motion.
    /// </summary>
    public string State { get; set; }

    private void Awake()
    {
        body = GetComponent<CharacterController>();
        if (frameRate > 0) Time.captureFramerate = frameRate;

        string[] arguments = Environment.GetCommandLineArgs();
        int option = Array.IndexOf(arguments, FileOption);
        if (option >= 0 && option + 1 < arguments.Length) file = arguments[option + 1];

        try
        {
            Directory.CreateDirectory(Path.GetDirectoryName(Path.GetFullPath(file)));
            writer = new StreamWriter(file);
        }
        catch (Exception error)
        {
            // Without this, a batch run would wait for ever for its last frame.
            Debug.LogError("Cannot record to " + file + ": " + error.Message);
            if (Application.isBatchMode) Quit(1);
        }
    }

    // Not WaitForEndOfFrame, which the editor never reaches in batch mode.
    private void LateUpdate()
    {
        if (writer == null) return;
        if (rows == 0)
        {
            hasStates = !string.IsNullOrEmpty(State);
            writer.WriteLine("time,x,y,z,yaw,grounded" + (hasStates ? ",state" : ""));
        }
        else
        {
            time += Time.deltaTime;
        }

        // The invariant culture writes a decimal point on every machine, and nine digits keep a float whole.
        Vector3 position = transform.position;
        writer.Write(string.Format(CultureInfo.InvariantCulture, "{0:F6},{1:G9},{2:G9},{3:G9},{4:G9},{5}",
            time, position.x, position.y, position.z, transform.eulerAngles.y, body.isGrounded ? 1 : 0));
        writer.WriteLine(hasStates ? ",\"" + (State ?? "").Replace("\"", "\"\"") + "\"" : "");

        if (++rows != frames) return;
        Close();
        Quit(0);
    }

    private void OnApplicationQuit() => Close();

    private void OnDestroy() => Close();

    private void Close()
    {
        writer?.Dispose();
        writer = null;
    }

    private static void Quit(int status)
    {
#if UNITY_EDITOR
        // The editor ignores Application.Quit.
        if (Application.isBatchMode) UnityEditor.EditorApplication.Exit(status);
        else UnityEditor.EditorApplication.isPlaying = false;
#else
        Application.Quit(status);
#endif
    }
}
