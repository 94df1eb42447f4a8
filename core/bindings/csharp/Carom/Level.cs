using System;
using System.Collections.Generic;
using System.Text;

namespace Carom
{
    /// <summary>A level never changes. Each list is read when it is first asked for.</summary>
    public sealed class Level : CoreObject
    {
        private readonly Outlet<NativeValue> values = new Outlet<NativeValue>();
        private readonly Utf8 text = new Utf8();
        private readonly Dictionary<ListName, object> known = new Dictionary<ListName, object>();

        private Level(ulong handle) : base(handle) { }

        /// <summary>From a .carom file.</summary>
        public static Level Load(string path)
        {
            CaromException.ThrowFor(NativeMethods.carom_level_load(new Utf8().Of(path), out ulong level));
            return new Level(level);
        }

        /// <summary>From the contents of such a file.</summary>
        public static Level Parse(byte[] bytes)
        {
            CaromException.ThrowFor(NativeMethods.carom_level_parse(bytes, bytes?.Length ?? 0, out ulong level));
            return new Level(level);
        }

        public static Level Parse(string text) => Parse(Encoding.UTF8.GetBytes(text));

        public IReadOnlyList<Wall> Walls => ItemsOf(ListName.Walls, fields => new Wall(fields));
        public IReadOnlyList<Marker> Markers => ItemsOf(ListName.Markers, fields => new Marker(fields));
        public IReadOnlyList<Zone> Zones => ItemsOf(ListName.Zones, fields => new Zone(fields));
        public IReadOnlyList<Mover> Movers => ItemsOf(ListName.Movers, fields => new Mover(fields));
        public IReadOnlyList<Layer> Layers => ItemsOf(ListName.Layers, fields => new Layer(fields));
        public IReadOnlyList<Ball> Balls => ItemsOf(ListName.Balls, fields => new Ball(fields["position"].Point,
            fields["velocity"].Point, fields["radius"].Number, fields["mass"].Number, fields["bounce"].Number));

        /// <summary>Null if the level has none.</summary>
        public PlayerStart Player
        {
            get
            {
                PlayerStart[] players = ItemsOf(ListName.Player, fields => new PlayerStart(fields));
                return players.Length > 0 ? players[0] : null;
            }
        }

        public Vec2 Gravity => FieldsAt(ListName.Physics, 0)["gravity"].Point;
        public double Drag => FieldsAt(ListName.Physics, 0)["drag"].Number;
        public bool BodiesCollide => FieldsAt(ListName.Physics, 0).Flag("bodiesCollide");
        /// <summary>Each value is a bool, a long, a double or a string.</summary>
        public IReadOnlyDictionary<string, object> Properties => FieldsAt(ListName.Level, 0).Properties();
        /// <summary>Those that do something in this level.</summary>
        public IReadOnlyList<string> Buttons => FieldsAt(ListName.Level, 0).All("buttons", value => value.Text);

        /// <summary>A game that records keeps its inputs, and its bodies can be changed only through them.</summary>
        public Game Play(bool record = false)
        {
            // Read now, as the level may be disposed before its game.
            var sources = new IReadOnlyList<Thing>[] { Markers, Zones, Movers };
            Check(NativeMethods.carom_game_create(Handle, record ? 1 : 0, out ulong game));
            return new Game(game, this, sources);
        }

        /// <summary>
        /// Among the walls as they were drawn, but for the ignored ones and those that let a body such as "sight" pass.
        /// </summary>
        public WallQuery Query(string body = "", params ulong[] ignored) => WallQuery.Of(this, body, ignored);

        internal View<NativeValue> Read(Fields item, string key)
        {
            do
            {
                Check(NativeMethods.carom_level_field(
                    Handle, item.List, item.Index, text.Of(key), values.Items, values.Items.Length, out values.Count));
            } while (values.Grows());
            return values.View;
        }

        private Fields FieldsAt(ListName list, int index) => new Fields { Level = this, List = list, Index = index };

        private T[] ItemsOf<T>(ListName list, Func<Fields, T> read)
        {
            if (known.TryGetValue(list, out object items))
                return (T[])items;
            Check(NativeMethods.carom_level_count(Handle, list, out int count));
            var all = new T[count];
            for (int i = 0; i < count; ++i)
                all[i] = read(FieldsAt(list, i));
            known[list] = all;
            return all;
        }
    }
}
