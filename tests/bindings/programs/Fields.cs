// Prints all that the binding shows of a level, as tables_test.cpp expects it. It names no field.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Text;
using Carom;

internal static class Fields
{
    private static void Main(string[] arguments)
    {
        Console.WriteLine("events=" + string.Join(",", typeof(EventKind).GetEnumValues().Cast<object>().SelectMany(WordsOf)));
        using (Level level = Level.Load(arguments[0]))
        {
            foreach (string list in arguments.Skip(1))
            {
                // The fields of the physics are the level's own.
                object items = typeof(Level).GetProperties().FirstOrDefault(each => Spelled(each.Name) == list)?.GetValue(level) ?? level;
                int index = 0;
                foreach (object item in items as IEnumerable ?? new[] { items })
                    Print($"{list}/{index++}/", item);
            }
        }
    }

    private static string Spelled(string name) => char.ToLowerInvariant(name[0]) + name.Substring(1);

    private static void Print(string path, object record)
    {
        foreach (PropertyInfo property in record.GetType().GetProperties())
        {
            object value = property.GetValue(record);
            if (value is IEnumerable<object> parts && !(value is IEnumerable<string>))
            {
                int index = 0;
                foreach (object part in parts)
                    Print($"{path}{property.Name}[{index++}].", part);
            }
            else if (value == null || value is IEnumerable || value is ValueType)
                Console.WriteLine((path + property.Name).ToLowerInvariant() + "=" + string.Join(",", WordsOf(value)));
            else
                Print(path + property.Name + ".", value);
        }
    }

    private static IEnumerable<string> WordsOf(object value)
    {
        if (value is string text)
            return new[] { Convert.ToBase64String(Encoding.UTF8.GetBytes(text)) };
        if (value is Enum)
            return WordsOf(Spelled(value.ToString()));
        if (value is Vec2 point)
            return WordsOf(new[] { point.X, point.Y });
        if (value is KeyValuePair<string, object> pair)
            return WordsOf(new[] { pair.Key, pair.Value });
        if (value is KeyValuePair<string, long> count)
            return WordsOf(new object[] { count.Key, count.Value });
        if (value is IEnumerable parts)
            return parts.Cast<object>().SelectMany(WordsOf);
        CultureInfo plain = CultureInfo.InvariantCulture;
        return value is IConvertible number
            ? new[] { BitConverter.DoubleToInt64Bits(number.ToDouble(plain)).ToString("x", plain) }
            : Enumerable.Empty<string>();
    }
}
