#nullable enable
using System;
using UnityEngine;

namespace Footfall.Recording
{
    /// <summary>The command line and the exit status, by which footfall and the game talk.</summary>
    static class Batch
    {
        internal static string[] Arguments = Environment.GetCommandLineArgs();

        public static string Option(string name, string otherwise)
        {
            var place = Array.IndexOf(Arguments, name);
            return place >= 0 && place + 1 < Arguments.Length ? Arguments[place + 1] : otherwise;
        }

        /// <summary>Without the quit, footfall would wait for a log that is not coming.</summary>
        public static void Fail(Exception error)
        {
            Debug.LogError("footfall: " + error.Message);
            Quit(1);
        }

        public static void Quit(int status)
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
}
