#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;

namespace Footfall.Recording
{
    /// <summary>footfall's input CSV: a row for each frame, and columns such as `jump` and `move.x`.</summary>
    sealed class InputTable
    {
        const string Prefix = "input.";

        readonly List<double> times = new List<double>();
        /// <summary>By row. A row that is missing is 0.</summary>
        readonly SortedDictionary<string, Dictionary<int, float>> columns =
            new SortedDictionary<string, Dictionary<int, float>>(StringComparer.Ordinal);

        public int Rows => times.Count;
        public int? Rate => Rows > 1 ? (int)Math.Round((Rows - 1) / (times[Rows - 1] - times[0])) : (int?)null;
        /// <summary>The controls that are ever touched.</summary>
        public IEnumerable<string> Controls => columns.Keys.Select(name => name.Split('.')[0]).Distinct();

        public float this[string column, int row]
        {
            get => columns.TryGetValue(column, out var values) && values.TryGetValue(row, out var value) ? value : 0;
            set
            {
                if (value == 0) return;
                if (!columns.ContainsKey(column)) columns[column] = new Dictionary<int, float>();
                columns[column][row] = value;
            }
        }

        public void AddRow(double seconds) => times.Add(seconds);

        public static InputTable Read(string file)
        {
            var lines = File.ReadAllLines(file).Where(line => line.Trim() != "")
                .Select(line => line.Split(',')).ToList();
            var table = new InputTable();
            foreach (var cells in lines.Skip(1))
            {
                foreach (var (name, cell) in lines[0].Zip(cells, (name, cell) => (name, cell)))
                {
                    double Number() => double.Parse(cell, CultureInfo.InvariantCulture);
                    if (name == "time") table.AddRow(Number());
                    else if (name.StartsWith(Prefix, StringComparison.Ordinal))
                        table[name.Substring(Prefix.Length), table.Rows - 1] = (float)Number();
                }
            }
            return table.Rows > 0 ? table : throw new FormatException(file + " has no `time` column, or no rows");
        }

        public void Write(TextWriter writer)
        {
            writer.WriteLine("time" + string.Concat(columns.Keys.Select(name => "," + Prefix + name)));
            for (var row = 0; row < Rows; row++)
            {
                writer.WriteLine(times[row].ToString("F9", CultureInfo.InvariantCulture) + string.Concat(
                    columns.Keys.Select(name => "," + this[name, row].ToString("G9", CultureInfo.InvariantCulture))));
            }
        }
    }
}
