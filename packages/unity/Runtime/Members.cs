#nullable enable
using System;
using System.Collections;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using UnityEngine;

namespace Footfall.Recording
{
    /// <summary>
    /// Reaches a value by a dotted name such as `Hero.stats.jumpHeight`: a component, and then fields or properties.
    /// </summary>
    static class Members
    {
        const BindingFlags Any = BindingFlags.Instance | BindingFlags.Static | BindingFlags.Public |
            BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
        const string Text = @"""((?:\\.|[^""\\])*)""";

        static readonly Type[] Settings = { typeof(Time), typeof(Physics), typeof(Physics2D) };

        /// <summary>`json` is footfall's {tuning}: one flat object.</summary>
        public static void Tune(Component player, string json)
        {
            foreach (Match entry in Regex.Matches(json, $@"{Text}\s*:\s*(?:{Text}|\[([^\]]*)\]|([^,}}\s]+))"))
            {
                var steps = Regex.Unescape(entry.Groups[1].Value).Split('.');
                var value = Regex.Unescape(entry.Groups[2].Value) + entry.Groups[3].Value + entry.Groups[4].Value;
                Write(RootOf(player, steps[0]), steps, 1, value);
            }
        }

        public static object? Read(Component player, string path)
        {
            var steps = path.Split('.');
            return steps.Skip(1).Aggregate((object?)RootOf(player, steps[0]),
                (owner, step) => owner is null ? null : SlotOf(owner, step).Read());
        }

        static object RootOf(Component player, string name) =>
            player.GetComponentsInChildren<Component>(true).FirstOrDefault(part => part && part.GetType().Name == name)
            ?? (object?)Array.Find(Settings, type => type.Name == name)
            ?? Array.Find(Resources.FindObjectsOfTypeAll<MonoBehaviour>(),
                script => script.GetType().Name == name && script.gameObject.scene.IsValid())
            ?? throw new ArgumentException($"there is no component `{name}`");

        static void Write(object owner, string[] steps, int step, string value)
        {
            if (step == steps.Length) throw new ArgumentException($"name a field of `{steps[0]}`");
            var (type, read, write) = SlotOf(owner, steps[step]);
            if (step + 1 == steps.Length)
            {
                write(Parse(type, value));
                return;
            }
            var inner = read() ?? throw new ArgumentException($"`{steps[step]}` is null");
            Write(inner, steps, step + 1, value);
            // A struct was changed in a copy.
            if (inner is ValueType) write(inner);
        }

        static (Type Type, Func<object?> Read, Action<object> Write) SlotOf(object owner, string name)
        {
            if (owner is IList items && int.TryParse(name, out var number))
                return (items[number - 1]!.GetType(), () => items[number - 1], item => items[number - 1] = item);
            var target = owner is Type ? null : owner;
            for (var type = owner as Type ?? owner.GetType(); type != null; type = type.BaseType)
            {
                if ((type.GetField(name, Any) ?? type.GetField($"<{name}>k__BackingField", Any)) is { } field)
                    return (field.FieldType, () => field.GetValue(target), value => field.SetValue(target, value));
                if (type.GetProperty(name, Any) is { } other)
                    return (other.PropertyType, () => other.GetValue(target), value => other.SetValue(target, value));
            }
            throw new ArgumentException($"`{(owner as Type ?? owner.GetType()).Name}` has no field `{name}`");
        }

        static object Parse(Type type, string value)
        {
            float Part(int index) => float.Parse(value.Split(',')[index], CultureInfo.InvariantCulture);
            if (type.IsEnum) return Enum.Parse(type, value, true);
            if (type == typeof(LayerMask)) return (LayerMask)(int)Parse(typeof(int), value);
            if (type == typeof(Vector2)) return new Vector2(Part(0), Part(1));
            if (type == typeof(Vector3)) return new Vector3(Part(0), Part(1), Part(2));
            return Convert.ChangeType(value, type, CultureInfo.InvariantCulture);
        }
    }
}
