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
        }

        public ulong Id { get; }
        public string Name { get; }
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

        public NativeValue this[string key] => Owner.Read(this, key)[0];

        public NativeValue? Optional(string key) => Owner.Read(this, key).Count > 0 ? this[key] : default(NativeValue?);

        public T[] List<T>(string key, Func<NativeValue, T> convert)
        {
            View<NativeValue> values = Owner.Read(this, key);
            var all = new T[values.Count];
            for (int i = 0; i < all.Length; ++i)
                all[i] = convert(values[i]);
            return all;
        }

        public Dictionary<string, object> Map(string key)
        {
            var all = new Dictionary<string, object>();
            foreach (NativeValue value in Owner.Read(this, key))
                all[value.Name] = value.Boxed;
            return all;
        }
    }
}
