using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace Carom
{
    /// <summary>A level never changes. Each list is read when it is first asked for.</summary>
    public sealed partial class Level : CoreObject, IFieldOwner
    {
        private readonly ListBuffer<NativeValue> values = new ListBuffer<NativeValue>();
        private readonly Utf8 text = new Utf8();
        private readonly Dictionary<ListName, object> known = new Dictionary<ListName, object>();
        private Rule[] rules;

        internal Level(ulong handle) : base(handle) { }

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

        /// <summary>Each value is a bool, a long, a double or a string.</summary>
        public IReadOnlyDictionary<string, object> Properties => FieldsAt(ListName.Level, 0).Map("properties", value => value.Boxed);
        /// <summary>Those that do something in this level.</summary>
        public IReadOnlyList<string> Buttons => FieldsAt(ListName.Level, 0).List("buttons", value => value.Text);
        /// <summary>The level's own.</summary>
        public IReadOnlyList<Rule> Rules => rules ?? (rules = FieldsAt(ListName.Level, 0).Records("rules", part => new Rule(part)));
        /// <summary>The shots that a good player needs, or 0.</summary>
        public long Par => FieldsAt(ListName.Level, 0)["par"].Whole;

        /// <summary>Those of the thing's type and then its own, or for null the level's.</summary>
        public IReadOnlyList<Rule> RulesOf(Thing thing)
        {
            string name = (thing as Marker)?.Type ?? (thing as Zone)?.Type;
            ThingType type = Types.FirstOrDefault(each => each.Name == name);
            return type?.Rules.Concat(thing.Rules).ToArray() ?? thing?.Rules ?? Rules;
        }

        /// <summary>A game that records keeps its inputs, and its bodies can be changed only through them.</summary>
        public Game Play(bool record = false)
        {
            var levels = new PlayedLevels(new[] { this });
            Check(NativeMethods.carom_game_create(Handle, record ? 1 : 0, out ulong game));
            return new Game(game, levels);
        }

        /// <summary>
        /// Among the walls as they were drawn, but for the ignored ones and those that let a body such as "sight" pass.
        /// </summary>
        public WallQuery Query(string body = "", params ulong[] ignored) => WallQuery.Of(this, body, ignored);

        /// <summary>Runs every check and the solver. A large level can take seconds.</summary>
        public CheckReport RunChecks()
        {
            Check(NativeMethods.carom_level_check(Handle, out ulong report));
            return new CheckReport(report);
        }

        View<NativeValue> IFieldOwner.Read(FieldReader item, string key)
        {
            do
            {
                Check(NativeMethods.carom_level_field(
                    Handle, item.ListName, item.Index, text.Of(key), ref values.Items[0], values.Items.Length, out values.Count));
            } while (values.GrowToFit());
            return values.View;
        }

        private FieldReader FieldsAt(ListName list, int index) =>
            new FieldReader { Owner = this, ListName = list, Index = index };

        private T[] ItemsOf<T>(ListName list, Func<FieldReader, T> read)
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
