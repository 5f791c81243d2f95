#nullable enable
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEngine;

namespace Footfall.Recording
{
    /// <summary>The input that is being played or recorded, by the names that the game uses for it.</summary>
    sealed class Tape
    {
        /// <summary>A stick must be pushed this far to hold a key.</summary>
        const float KeyPoint = 0.25f;

        readonly FootfallPlayback.Control[] named;
        readonly HashSet<string> asked = new HashSet<string>();

        public Tape(InputTable? played, FootfallPlayback.Control[] named)
        {
            (Table, IsPlaying, this.named) = (played ?? new InputTable(), played != null, named);
            asked.UnionWith(named.Select(control => control.name));
        }

        public InputTable Table { get; }
        public bool IsPlaying { get; }
        /// <summary>The frame's row.</summary>
        public int Row { get; set; }
        /// <summary>The controls that are played, and that the game has never asked for.</summary>
        public IEnumerable<string> Unheard => IsPlaying ? Table.Controls.Except(asked) : Enumerable.Empty<string>();

        /// <summary>The control of an action, a button or a key, as footfall's own runner names it.</summary>
        public string ControlOf(string source) => named.FirstOrDefault(control => control.source == source)?.name
            ?? Regex.Replace(Regex.Replace(source, "(?<=[a-z0-9])(?=[A-Z])", "_"), @"\W+", "_")
                .Trim('_').ToLowerInvariant();

        public bool IsNamed(string key) => named.Any(control => control.source.Split(' ').Contains(key));

        public float Read(string column, int framesAgo = 0)
        {
            asked.Add(column.Split('.')[0]);
            return Table[column, Row - framesAgo];
        }

        public void Note(string column, float value) => Table[column, Row] = value;

        public Vector2 ReadStick(string control) => new Vector2(Read(control + ".x"), Read(control + ".y"));

        /// <summary>A key may be a button of its own, or one direction of a stick.</summary>
        public bool IsDown(string key, int framesAgo = 0)
        {
            var (column, sign) = DirectionOf(key);
            return Holds(Read(column, framesAgo) * sign);
        }

        public void NoteDown(string key)
        {
            var (column, sign) = DirectionOf(key);
            Note(column, sign);
        }

        public static bool Holds(float push) => push > KeyPoint;

        /// <summary>Keys give only whole values.</summary>
        public static bool IsWhole(float push) => push == 0 || Mathf.Abs(push) == 1;

        (string Column, int Sign) DirectionOf(string key)
        {
            foreach (var control in named)
            {
                var keys = control.source.Split(' ');
                var place = System.Array.IndexOf(keys, key);
                if (place >= 0 && keys.Length == 2) return (control.name + ".x", place == 0 ? -1 : 1);
                // In the order of W A S D.
                if (place >= 0 && keys.Length == 4)
                    return (control.name + (place % 2 == 0 ? ".y" : ".x"), place % 3 == 0 ? 1 : -1);
            }
            return (ControlOf(key), 1);
        }
    }
}
