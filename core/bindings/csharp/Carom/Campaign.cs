using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace Carom
{
    public sealed class CampaignLevel
    {
        internal CampaignLevel(FieldReader fields)
        {
            Name = fields["name"].Text;
            Path = fields["path"].Text;
            Position = fields.Optional("position")?.Point;
            Fault = fields.Optional("fault")?.Text;
        }

        public string Name { get; }
        /// <summary>Relative to the campaign's file.</summary>
        public string Path { get; }
        public Vec2? Position { get; }
        /// <summary>Null if it could not be read.</summary>
        public Level Level { get; internal set; }
        /// <summary>Why not.</summary>
        public string Fault { get; internal set; }
    }

    /// <summary>Many levels that are played as one game.</summary>
    public sealed class Campaign : CoreObject, IFieldOwner
    {
        private readonly ListBuffer<NativeValue> values = new ListBuffer<NativeValue>();
        private readonly Utf8 text = new Utf8();

        private Campaign(ulong handle) : base(handle)
        {
            var itself = new FieldReader { Owner = this, Index = -1 };
            Start = itself["start"].Text;
            Levels = itself.List("levels", value => 0)
                .Select((_, index) => new CampaignLevel(new FieldReader { Owner = this, Index = index })).ToArray();
        }

        /// <summary>The name of the first level.</summary>
        public string Start { get; }
        public IReadOnlyList<CampaignLevel> Levels { get; }

        /// <summary>From a .campaign file, with all its levels that can be read.</summary>
        public static Campaign Load(string path)
        {
            CaromException.ThrowFor(NativeMethods.carom_campaign_load(new Utf8().Of(path), out ulong handle));
            var campaign = new Campaign(handle);
            for (int i = 0; i < campaign.Levels.Count; ++i)
            {
                if (campaign.Levels[i].Fault != null)
                    continue;
                campaign.Check(NativeMethods.carom_campaign_level(handle, i, out ulong level));
                campaign.Levels[i].Level = new Level(level);
            }
            return campaign;
        }

        /// <summary>From the contents of such a file. "read" gives those of a level's path, or null.</summary>
        public static Campaign Parse(string contents, Func<string, byte[]> read)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(contents);
            CaromException.ThrowFor(NativeMethods.carom_campaign_parse(bytes, bytes.Length, out ulong handle));
            var campaign = new Campaign(handle);
            for (int i = 0; i < campaign.Levels.Count; ++i)
            {
                CampaignLevel entry = campaign.Levels[i];
                try
                {
                    entry.Level = Level.Parse(read(entry.Path) ?? Array.Empty<byte>());
                    campaign.Check(NativeMethods.carom_campaign_set_level(handle, i, entry.Level.Handle));
                }
                catch (CaromException fault)
                {
                    entry.Fault = fault.Message;
                }
            }
            return campaign;
        }

        /// <summary>The game goes from level to level, with the event Travel.</summary>
        public Game Play(bool record = false)
        {
            var levels = new PlayedLevels(Levels.Select(entry => entry.Level).ToArray());
            Check(NativeMethods.carom_game_create(Handle, record ? 1 : 0, out ulong game));
            return new Game(game, levels);
        }

        /// <summary>Proves it as one game, and checks each level.</summary>
        public CheckReport RunChecks()
        {
            Check(NativeMethods.carom_level_check(Handle, out ulong report));
            return new CheckReport(report);
        }

        View<NativeValue> IFieldOwner.Read(FieldReader item, string key)
        {
            do
            {
                Check(NativeMethods.carom_campaign_field(
                    Handle, item.Index, text.Of(key), ref values.Items[0], values.Items.Length, out values.Count));
            } while (values.GrowToFit());
            return values.View;
        }
    }

    /// <summary>The levels of a game, with all that its events can come from.</summary>
    internal sealed class PlayedLevels
    {
        private const int ListsInALevel = 3;
        private readonly List<int> firsts = new List<int>();

        /// <summary>The things are read now, as a level may be disposed before its game.</summary>
        public PlayedLevels(Level[] levels)
        {
            Levels = levels;
            foreach (Level level in levels)
            {
                foreach (IReadOnlyList<Thing> list in new IReadOnlyList<Thing>[] { level?.Markers, level?.Zones, level?.Movers })
                {
                    firsts.Add(Things.Count);
                    Things.AddRange(list ?? Array.Empty<Thing>());
                }
            }
        }

        public Level[] Levels { get; }
        public List<Thing> Things { get; } = new List<Thing>();

        /// <summary>Among the things, or -1 for no list.</summary>
        public int PlaceOf(int level, ListName list, int index) =>
            list >= ListName.Markers && list <= ListName.Movers
                ? firsts[ListsInALevel * level + (list - ListName.Markers)] + index
                : -1;
    }
}
