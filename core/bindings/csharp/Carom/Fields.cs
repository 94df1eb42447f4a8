// What the generated classes of Tables.cs stand on.

using System;
using System.Collections.Generic;

namespace Carom
{
    /// <summary>A marker, a zone or a mover: what an event can come from.</summary>
    public abstract class Thing
    {
        internal readonly FieldReader Source;

        internal Thing(FieldReader fields)
        {
            Source = fields;
            Id = fields["id"].Id;
            Name = fields["name"].Text;
            Rules = fields.Records("rules", part => new Rule(part));
        }

        public ulong Id { get; }
        public string Name { get; }
        /// <summary>Its own, without its type's.</summary>
        public IReadOnlyList<Rule> Rules { get; }
    }

    public sealed partial class BallStart
    {
        public static implicit operator Ball(BallStart ball) =>
            new Ball(ball.Position, ball.Velocity, ball.Radius, ball.Mass, ball.Bounce);
    }

    internal interface IFieldOwner
    {
        /// <summary>The values last until the next call.</summary>
        View<NativeValue> Read(FieldReader item, string key);
    }

    /// <summary>Reads the fields of one item of a level or a report.</summary>
    internal struct FieldReader
    {
        public IFieldOwner Owner;
        public ListName ListName;
        public int Index;
        /// <summary>In front of each key, such as "rules[0].". It may be null.</summary>
        private string prefix;

        public NativeValue this[string key] => Read(key)[0];

        public NativeValue? Optional(string key) => Read(key).Count > 0 ? this[key] : default(NativeValue?);

        public T[] List<T>(string key, Func<NativeValue, T> convert)
        {
            View<NativeValue> values = Read(key);
            var all = new T[values.Count];
            for (int i = 0; i < all.Length; ++i)
                all[i] = convert(values[i]);
            return all;
        }

        public Dictionary<string, T> Map<T>(string key, Func<NativeValue, T> convert)
        {
            var all = new Dictionary<string, T>();
            foreach (NativeValue value in Read(key))
                all[value.Name] = convert(value);
            return all;
        }

        /// <summary>A list whose parts have fields of their own.</summary>
        public T[] Records<T>(string key, Func<FieldReader, T> read)
        {
            var all = new T[Read(key).Count];
            FieldReader part = this;
            for (int i = 0; i < all.Length; ++i)
            {
                part.prefix = FormattableString.Invariant($"{prefix}{key}[{i}].");
                all[i] = read(part);
            }
            return all;
        }

        private View<NativeValue> Read(string key) => Owner.Read(this, prefix + key);
    }
}
