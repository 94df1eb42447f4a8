using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace Carom
{
    /// <summary>A level in play. Nothing that a game does in each step makes garbage.</summary>
    public sealed class Game : CoreObject
    {
        public const int StepsPerSecond = 60;

        private readonly PlayedLevels levels;
        private readonly ListBuffer<Score> scores = new ListBuffer<Score>();
        private readonly ListBuffer<GameEvent> events = new ListBuffer<GameEvent>();
        private readonly ListBuffer<Body> bodies = new ListBuffer<Body>();
        private readonly ListBuffer<int> rules = new ListBuffer<int>();
        private readonly ListBuffer<NativeValue> counters = new ListBuffer<NativeValue>();
        private readonly ListBuffer<Vec2> points = new ListBuffer<Vec2>();
        private readonly ListBuffer<MoverPose> movers = new ListBuffer<MoverPose>();
        private readonly ListBuffer<Segment> walls = new ListBuffer<Segment>();
        private readonly Body[] firstBody = new Body[1];
        private readonly Vec2[] onePoint = new Vec2[1];
        private readonly Utf8 text = new Utf8();

        internal Game(ulong handle, PlayedLevels levels) : base(handle) { this.levels = levels; }

        /// <summary>The one that it is in.</summary>
        public Level Level => levels.Levels[levels.Levels.Length == 1 ? 0 : LevelIndex];

        /// <summary>The place of that among its campaign's levels, or else 0.</summary>
        public int LevelIndex
        {
            get
            {
                Check(NativeMethods.carom_game_level(Handle, out int index));
                return index;
            }
        }

        public long Steps => Standing().Steps;
        /// <summary>The run is won.</summary>
        public bool IsFinished => (Standing().Conditions & Conditions.Finished) != 0;
        public bool IsLost => (Standing().Conditions & Conditions.Lost) != 0;

        /// <summary>Null if the level has none.</summary>
        public Body? Player
        {
            get
            {
                Check(NativeMethods.carom_game_bodies(Handle, ref firstBody[0], 1, out int count));
                return count > 0 && firstBody[0].Name.Kind == BodyKind.Player ? firstBody[0] : default(Body?);
            }
        }

        /// <summary>Its shape, health and checkpoint. Null if the level has no player.</summary>
        public PlayerState? PlayerState
        {
            get
            {
                if (Player == null)
                    return null;
                Check(NativeMethods.carom_game_player(Handle, out PlayerState state));
                return state;
            }
        }

        /// <summary>The move that the player wants in a step. A direction longer than 1 is shortened.</summary>
        public Vec2 Steer(Vec2 direction)
        {
            Check(NativeMethods.carom_game_steer(Handle, direction.X, direction.Y, out Vec2 move));
            return move;
        }

        /// <summary>The button stays held, or released, until this is called for it again.</summary>
        public void Hold(string button, bool isHeld = true) =>
            Check(NativeMethods.carom_game_hold(Handle, text.Of(button), isHeld ? 1 : 0));

        /// <summary>At the start of the next step, the ball of this index gets this velocity.</summary>
        public void Shoot(int ball, Vec2 velocity) =>
            Check(NativeMethods.carom_game_shoot(Handle, ball, velocity.X, velocity.Y));

        /// <summary>Plays 1/60 s, in which the player wants this move. Each body's events are in time order.</summary>
        public View<GameEvent> Step(Vec2 move = default(Vec2))
        {
            Check(NativeMethods.carom_game_step(Handle, move.X, move.Y));
            do
                Check(NativeMethods.carom_game_events(Handle, ref events.Items[0], events.Items.Length, out events.Count));
            while (events.GrowToFit());
            do
                Check(NativeMethods.carom_game_event_rules(Handle, ref rules.Items[0], rules.Items.Length, out rules.Count));
            while (rules.GrowToFit());
            for (int i = 0; i < events.Count; ++i)
            {
                ref GameEvent happened = ref events.Items[i];
                happened.Index = levels.PlaceOf(happened.Rule, happened.List, happened.Index);
                happened.Rule = rules.Items[i];
            }
            return events.View;
        }

        /// <summary>From Crush on: what crushed or caught, or was taken or entered. Otherwise null.</summary>
        public Thing SourceOf(GameEvent happened) =>
            happened.List == ListName.None || happened.Index < 0 ? null : levels.Things[happened.Index];

        /// <summary>A line for each level of its campaign that it has been in, in that order.</summary>
        public View<Score> ScoreCard()
        {
            do
                Check(NativeMethods.carom_game_score_card(Handle, ref scores.Items[0], scores.Items.Length, out scores.Count));
            while (scores.GrowToFit());
            return scores.View;
        }

        /// <summary>The player if there is one, then the balls, then the enemies.</summary>
        public View<Body> Bodies()
        {
            do
                Check(NativeMethods.carom_game_bodies(Handle, ref bodies.Items[0], bodies.Items.Length, out bodies.Count));
            while (bodies.GrowToFit());
            return bodies.View;
        }

        /// <summary>In the order of the level's.</summary>
        public View<MoverPose> Movers()
        {
            do
                Check(NativeMethods.carom_game_movers(Handle, ref movers.Items[0], movers.Items.Length, out movers.Count));
            while (movers.GrowToFit());
            return movers.View;
        }

        /// <summary>Where they are now, in the level's order. "shownOnly" leaves out those of hidden movers.</summary>
        public View<Segment> Walls(bool movingOnly = false, bool shownOnly = false)
        {
            int only = movingOnly ? 1 : 0;
            do
            {
                Check(shownOnly
                    ? NativeMethods.carom_game_shown_walls(Handle, only, ref walls.Items[0], walls.Items.Length, out walls.Count)
                    : NativeMethods.carom_game_walls(Handle, only, ref walls.Items[0], walls.Items.Length, out walls.Count));
            } while (walls.GrowToFit());
            return walls.View;
        }

        /// <summary>How many keys of this name the player has.</summary>
        public int CountOf(string key) => (int)Math.Min(Counter(key), int.MaxValue);

        /// <summary>A counter's number. Keys are counters, and so is "shots".</summary>
        public long Counter(string name)
        {
            Check(NativeMethods.carom_game_counter(Handle, text.Of(name), out long number));
            return number;
        }

        /// <summary>Each that is above 0. Unlike the other calls, this one makes a new object.</summary>
        public Dictionary<string, long> Counters()
        {
            do
                Check(NativeMethods.carom_game_counters(Handle, ref counters.Items[0], counters.Items.Length, out counters.Count));
            while (counters.GrowToFit());
            Dictionary<string, long> all = counters.View.ToDictionary(counter => counter.Name, counter => counter.Whole);
            GC.KeepAlive(this);
            return all;
        }

        /// <summary>Whether the key of one of the level's markers or zones is gone.</summary>
        public bool IsTaken(Thing thing)
        {
            Check(NativeMethods.carom_game_is_taken(Handle, ListOf(thing), thing?.Source.Index ?? 0, out int taken));
            return taken != 0;
        }

        /// <summary>Whether to draw a marker, a zone or a mover. An enemy is among the bodies instead.</summary>
        public bool IsShown(Thing thing)
        {
            Check(NativeMethods.carom_game_is_shown(Handle, ListOf(thing), thing?.Source.Index ?? 0, out int shown));
            return shown != 0;
        }

        /// <summary>Where it is now. A mover may carry it.</summary>
        public Vec2 PositionOf(Marker marker)
        {
            Check(NativeMethods.carom_game_points(Handle, ListOf(marker), marker?.Source.Index ?? 0, ref onePoint[0], 1, out int _));
            return onePoint[0];
        }

        /// <summary>The same for a zone.</summary>
        public View<Vec2> PointsOf(Zone zone)
        {
            do
            {
                Check(NativeMethods.carom_game_points(
                    Handle, ListOf(zone), zone?.Source.Index ?? 0, ref points.Items[0], points.Items.Length, out points.Count));
            } while (points.GrowToFit());
            return points.View;
        }

        /// <summary>Of its feet: that of the highest floor that it overlaps, or 0 outside all floors.</summary>
        public double HeightOf(BodyName body)
        {
            Check(NativeMethods.carom_game_height(Handle, body.Number, out double height));
            return height;
        }

        /// <summary>Of the level's floor of this index, with its lifts where they are now.</summary>
        public double FloorHeight(int floor)
        {
            Check(NativeMethods.carom_game_floor_height(Handle, floor, out double height));
            return height;
        }

        /// <summary>Saves the state, as a game that can play on by itself.</summary>
        public Game Copy()
        {
            Check(NativeMethods.carom_game_copy(Handle, out ulong copy));
            return new Game(copy, levels);
        }

        /// <summary>Takes the state of another game of the same level.</summary>
        public void Restore(Game saved)
        {
            Check(NativeMethods.carom_game_restore(Handle, saved?.Handle ?? 0));
            GC.KeepAlive(saved);
        }

        /// <summary>The run so far, as the text of a file that the editor replays.</summary>
        public string Recording()
        {
            Check(NativeMethods.carom_game_recording(Handle, out IntPtr address, out int size));
            string recording = Utf8.At(address, size);
            GC.KeepAlive(this);
            return recording;
        }

        /// <summary>Plays such a text in place of the game's own run.</summary>
        public void Replay(string recording)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(recording);
            Check(NativeMethods.carom_game_replay(Handle, bytes, bytes.Length));
        }

        /// <summary>Returns its id.</summary>
        public ulong AddBall(Ball ball)
        {
            Check(NativeMethods.carom_game_add_ball(Handle, ref ball, out ulong id));
            return id;
        }

        public void RemoveBall(ulong id) => Check(NativeMethods.carom_game_remove_ball(Handle, id));

        /// <summary>Puts the player, or a ball, there.</summary>
        public void Place(BodyName body, Vec2 position) =>
            Check(NativeMethods.carom_game_place(Handle, body.Number, position.X, position.Y));

        /// <summary>Takes a body of your own through the step that was just played.</summary>
        public MoveResult Walk(Character character)
        {
            Check(NativeMethods.carom_game_walk(Handle, ref character, out MoveResult result));
            return result;
        }

        /// <summary>The same with a box in place of its circle. It walks up ledges as high as the step.</summary>
        public MoveResult Walk(Character character, RoundedBox box, double step = 0)
        {
            Check(NativeMethods.carom_game_walk_box(Handle, ref character, ref box, step, out MoveResult result));
            return result;
        }

        /// <summary>Takes a ball of your own through the step that was just played.</summary>
        public MoveResult Fly(Ball ball)
        {
            Check(NativeMethods.carom_game_fly(Handle, ref ball, out MoveResult result));
            return result;
        }

        /// <summary>As the level's, but among the walls as they are at each call, without those that are hidden.</summary>
        public WallQuery Query(string body = "", params ulong[] ignored) => WallQuery.Of(this, body, ignored);

        private ListName ListOf(Thing thing) => thing?.Source.Owner == Level ? thing.Source.ListName : ListName.None;

        private NativeStanding Standing()
        {
            Check(NativeMethods.carom_game_standing(Handle, out NativeStanding standing));
            return standing;
        }
    }
}
