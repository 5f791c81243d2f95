#nullable enable
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using UnityEngine;

namespace Footfall.Recording
{
    /// <summary>
    /// Samples a body after each physics step and after each frame, and keeps the kind in which it moves. A body that
    /// moves 50 times a second and is sampled 60 times would seem to go a fifth too fast, and then to stop.
    /// </summary>
    sealed class MotionLog
    {
        struct Row
        {
            public double Seconds;
            public Vector3 Position;
            public float Yaw;
            public bool? IsGrounded;
            public string State;
        }

        const double SameMoment = 1e-5;

        readonly Body body;
        readonly List<Row> frames = new List<Row>();
        readonly List<Row> steps = new List<Row>();
        /// <summary>This frame's steps, which are still in game time.</summary>
        readonly List<Row> newSteps = new List<Row>();
        Vector3 last;
        int movesInFrames, movesInSteps;

        public MotionLog(Body body) => (this.body, last) = (body, body.Position);

        public void AddStep(string state) => newSteps.Add(Sample(Time.fixedTimeAsDouble, state, ref movesInSteps));

        /// <summary>`now` and `length` are true seconds, which Time.timeScale does not slow.</summary>
        public void AddFrame(double now, double length, string state)
        {
            var frame = Sample(now, state, ref movesInFrames);
            frames.Add(frame);
            // No steps come while the game is paused.
            if (Time.deltaTime == 0) KeepStep(frame, now);
            foreach (var step in newSteps)
                KeepStep(step, now - (Time.timeAsDouble - step.Seconds) * length / Time.deltaTime);
            newSteps.Clear();
        }

        public void Write(TextWriter writer)
        {
            var rows = movesInSteps > movesInFrames ? steps : frames;
            var hasGround = rows.TrueForAll(row => row.IsGrounded != null);
            var hasStates = rows.Exists(row => row.State != "");
            writer.WriteLine("time,x,y,z,yaw" + (hasGround ? ",grounded" : "") + (hasStates ? ",state" : ""));
            foreach (var row in rows)
            {
                // The invariant culture writes a decimal point on every machine, and nine digits keep a float whole.
                writer.Write(string.Format(CultureInfo.InvariantCulture, "{0:F6},{1:G9},{2:G9},{3:G9},{4:G9}",
                    row.Seconds, row.Position.x, row.Position.y, row.Position.z, row.Yaw));
                if (hasGround) writer.Write(row.IsGrounded == true ? ",1" : ",0");
                var state = row.State == "" ? "None" : row.State.Replace("\"", "\"\"");
                writer.WriteLine(hasStates ? $",\"{state}\"" : "");
            }
        }

        Row Sample(double seconds, string state, ref int moves)
        {
            if (!body.Position.Equals(last)) moves++;
            last = body.Position;
            var grounded = body.IsGrounded;
            return new() { Seconds = seconds, Position = last, Yaw = body.Yaw, IsGrounded = grounded, State = state };
        }

        void KeepStep(Row step, double seconds)
        {
            step.Seconds = seconds;
            if (steps.Count == 0 || seconds > steps[steps.Count - 1].Seconds + SameMoment) steps.Add(step);
        }
    }
}
