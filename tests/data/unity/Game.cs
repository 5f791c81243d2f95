// Calls the recorder as Unity's frame loop would, in a locale with decimal commas, through one running jump.
// Arguments: the recorder's `frames`, then "states" or "motion".
using System;
using System.Globalization;
using System.Reflection;
using UnityEngine;

public static class Game
{
    private const float RunSpeed = 3, JumpSpeed = 6, Gravity = 15, TakeOffSeconds = 0.25f;

    private static void Send(FootfallRecorder recorder, string message) =>
        typeof(FootfallRecorder).GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)
            .Invoke(recorder, null);

    public static void Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = new CultureInfo("de-DE");
        Console.WriteLine(0.5);

        var recorder = new FootfallRecorder { frames = int.Parse(arguments[0]) };
        Send(recorder, "Awake");
        for (int frame = 0; frame < 90; frame++)
        {
            float time = frame * Time.deltaTime, flight = time - TakeOffSeconds;
            float y = Math.Max(0, (JumpSpeed - Gravity * flight / 2) * flight);
            recorder.transform.position = new Vector3 { y = y, z = RunSpeed * time };
            recorder.standInBody.isGrounded = y < 1e-4f;
            string inAir = flight < JumpSpeed / Gravity ? "Jump" : "Fall";
            if (arguments[1] == "states") recorder.State = y < 1e-4f ? "Run, \"fast\"" : inAir;
            Send(recorder, "LateUpdate");
        }
        Send(recorder, "OnApplicationQuit");
    }
}
