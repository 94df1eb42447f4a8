// What a level holds, with every default filled in. The fields are those of the level file.

using System;
using System.Collections.Generic;

namespace Carom
{
    public sealed class Wall
    {
        internal Wall(Fields fields)
        {
            Id = (ulong)fields["id"].Whole;
            From = fields["from"].Point;
            To = fields["to"].Point;
            Layer = (int)fields["layer"].Whole;
            OneWay = fields.Flag("oneWay");
            Bounce = fields["bounce"].Number;
            Friction = fields["friction"].Number;
            Kick = fields["kick"].Number;
            Smooth = fields.Flag("smooth");
            Passes = fields.All("passes", value => value.Text);
            Height = fields["height"].Number;
            Surface = fields["surface"].Text;
            Properties = fields.Properties();
        }

        public ulong Id { get; }
        public Vec2 From { get; }
        public Vec2 To { get; }
        /// <summary>An index in the level's layers.</summary>
        public int Layer { get; }
        public bool OneWay { get; }
        public double Bounce { get; }
        public double Friction { get; }
        public double Kick { get; }
        public bool Smooth { get; }
        public IReadOnlyList<string> Passes { get; }
        public double Height { get; }
        public string Surface { get; }
        /// <summary>Each value is a bool, a long, a double or a string.</summary>
        public IReadOnlyDictionary<string, object> Properties { get; }
    }

    public enum PlayerMode { Slide, PushOut, Platformer }

    public sealed class PlayerStart
    {
        internal PlayerStart(Fields fields)
        {
            Position = fields["position"].Point;
            Radius = fields["radius"].Number;
            Speed = fields["speed"].Number;
            Mode = fields.Choice<PlayerMode>("mode");
            Jump = fields["jump"].Number;
            MaxSlope = fields["maxSlope"].Number;
        }

        public Vec2 Position { get; }
        public double Radius { get; }
        public double Speed { get; }
        public PlayerMode Mode { get; }
        public double Jump { get; }
        public double MaxSlope { get; }
    }

    /// <summary>A marker, a zone or a mover: what an event can come from.</summary>
    public abstract class Thing
    {
        internal readonly Fields Place;

        internal Thing(Fields fields)
        {
            Place = fields;
            Id = (ulong)fields["id"].Whole;
            Name = fields["name"].Text;
        }

        public ulong Id { get; }
        public string Name { get; }
    }

    /// <summary>A marker or a zone.</summary>
    public abstract class Touchable : Thing
    {
        internal Touchable(Fields fields) : base(fields)
        {
            Layer = (int?)fields.Optional("layer")?.Whole;
            Type = fields["type"].Text;
            Gives = fields["gives"].Text;
            Exit = fields.Flag("exit");
            Properties = fields.Properties();
        }

        /// <summary>An index in the level's layers.</summary>
        public int? Layer { get; }
        public string Type { get; }
        public string Gives { get; }
        public bool Exit { get; }
        /// <summary>Each value is a bool, a long, a double or a string.</summary>
        public IReadOnlyDictionary<string, object> Properties { get; }
    }

    public sealed class Enemy
    {
        internal Enemy(Fields fields)
        {
            Radius = fields["enemy.radius"].Number;
            Speed = fields["enemy.speed"].Number;
            Sight = fields["enemy.sight"].Number;
            Patrol = fields.All("enemy.patrol", value => value.Point);
        }

        public double Radius { get; }
        public double Speed { get; }
        public double Sight { get; }
        public IReadOnlyList<Vec2> Patrol { get; }
    }

    public sealed class Marker : Touchable
    {
        internal Marker(Fields fields) : base(fields)
        {
            Position = fields["position"].Point;
            Facing = fields["facing"].Number;
            Enemy = fields.Flag("enemy") ? new Enemy(fields) : null;
        }

        public Vec2 Position { get; }
        public double Facing { get; }
        /// <summary>Null unless it is one.</summary>
        public Enemy Enemy { get; }
    }

    public sealed class Zone : Touchable
    {
        internal Zone(Fields fields) : base(fields)
        {
            Points = fields.All("points", value => value.Point);
            Teleport = fields.Optional("teleport")?.Point;
            Restart = fields.Flag("restart");
        }

        public IReadOnlyList<Vec2> Points { get; }
        public Vec2? Teleport { get; }
        public bool Restart { get; }
    }

    public enum MoverTrigger { Always, Loop, Touch, Button, Given }

    public sealed class Mover : Thing
    {
        internal Mover(Fields fields) : base(fields)
        {
            Walls = fields.All("walls", value => (ulong)value.Whole);
            Slide = fields["slide"].Point;
            Pivot = fields["pivot"].Point;
            Turn = fields["turn"].Number;
            Seconds = fields["seconds"].Number;
            When = fields.Choice<MoverTrigger>("when");
            Wait = fields["wait"].Number;
            Button = fields["button"].Text;
            Needs = fields["needs"].Text;
            Spends = fields.Flag("spends");
        }

        public IReadOnlyList<ulong> Walls { get; }
        public Vec2 Slide { get; }
        public Vec2 Pivot { get; }
        public double Turn { get; }
        public double Seconds { get; }
        public MoverTrigger When { get; }
        public double Wait { get; }
        public string Button { get; }
        public string Needs { get; }
        public bool Spends { get; }
    }

    public sealed class Layer
    {
        internal Layer(Fields fields)
        {
            Name = fields["name"].Text;
            Color = fields["color"].Text;
            Visible = fields.Flag("visible");
        }

        public string Name { get; }
        public string Color { get; }
        public bool Visible { get; }
    }

    /// <summary>Reads the fields of one item of a level.</summary>
    internal struct Fields
    {
        public Level Level;
        public ListName List;
        public int Index;

        public NativeValue this[string key] => Level.Read(this, key)[0];

        public bool Flag(string key) => this[key].Whole != 0;
        public T Choice<T>(string key) => (T)Enum.Parse(typeof(T), this[key].Text, true);
        public NativeValue? Optional(string key) => Level.Read(this, key).Count > 0 ? this[key] : default(NativeValue?);

        public T[] All<T>(string key, Func<NativeValue, T> convert)
        {
            View<NativeValue> values = Level.Read(this, key);
            var all = new T[values.Count];
            for (int i = 0; i < all.Length; ++i)
                all[i] = convert(values[i]);
            return all;
        }

        public Dictionary<string, object> Properties()
        {
            var all = new Dictionary<string, object>();
            foreach (NativeValue value in Level.Read(this, "properties"))
                all[value.Name] = value.Boxed;
            return all;
        }
    }
}
