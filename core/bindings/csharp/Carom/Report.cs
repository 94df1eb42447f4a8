using System.Collections.Generic;

namespace Carom
{
    public sealed class LevelProblem
    {
        internal LevelProblem(FieldReader fields)
        {
            Kind = fields["kind"].Text;
            IsError = fields["severity"].Text == "error";
            Message = fields["message"].Text;
            Position = fields["position"].Point;
            Walls = fields.List("walls", value => value.Id);
            Path = fields.List("path", value => value.Point);
            Level = fields.Optional("level")?.Text;
        }

        /// <summary>Such as "leak" or "softlock".</summary>
        public string Kind { get; }
        public bool IsError { get; }
        public string Message { get; }
        public Vec2 Position { get; }
        public IReadOnlyList<ulong> Walls { get; }
        /// <summary>The player's way into it, if it has one.</summary>
        public IReadOnlyList<Vec2> Path { get; }
        /// <summary>Of a campaign: the name of the one that it is in. Otherwise null.</summary>
        public string Level { get; }
    }

    /// <summary>What the proof of a campaign has found of one of its levels.</summary>
    public sealed class LevelAccess
    {
        internal LevelAccess(FieldReader fields)
        {
            Name = fields["name"].Text;
            Reachable = fields.Optional("reachable")?.Flag;
            Stage = fields["stage"].Index;
            Needs = fields.List("needs", value => value.Text);
            Gives = fields.List("gives", value => value.Text);
        }

        public string Name { get; }
        public bool? Reachable { get; }
        /// <summary>From 1 for those that need no key, or 0 if no way was found.</summary>
        public int Stage { get; }
        /// <summary>Keys from other levels.</summary>
        public IReadOnlyList<string> Needs { get; }
        public IReadOnlyList<string> Gives { get; }
    }

    /// <summary>A gate that the solution gets past before it shuts.</summary>
    public sealed class Race
    {
        internal Race(FieldReader fields)
        {
            Spare = fields["spare"].Number;
            Message = fields["message"].Text;
            Position = fields["position"].Point;
            Walls = fields.List("walls", value => value.Id);
        }

        /// <summary>Seconds by which the player could have come later.</summary>
        public double Spare { get; }
        public string Message { get; }
        public Vec2 Position { get; }
        public IReadOnlyList<ulong> Walls { get; }
    }

    /// <summary>A press of "jump" in a platformer's solution.</summary>
    public sealed class Jump
    {
        internal Jump(FieldReader fields)
        {
            From = fields["from"].Point;
            To = fields["to"].Point;
            Step = fields["step"].Whole;
            Window = fields["window"].Whole;
            Arc = fields.List("arc", value => value.Point);
        }

        /// <summary>The player's centre at the press.</summary>
        public Vec2 From { get; }
        /// <summary>Where it lands, or presses again.</summary>
        public Vec2 To { get; }
        /// <summary>Of the press, from 1.</summary>
        public long Step { get; }
        /// <summary>The steps in a row in which the press may come and still succeed, up to 30.</summary>
        public long Window { get; }
        public IReadOnlyList<Vec2> Arc { get; }
    }

    /// <summary>A shot of the solution in a game of balls.</summary>
    public sealed class AimedShot
    {
        internal AimedShot(FieldReader fields)
        {
            From = fields["from"].Point;
            To = fields["to"].Point;
            Velocity = fields["velocity"].Point;
            Step = fields["step"].Whole;
            Tolerance = fields["tolerance"].Number;
            Path = fields.List("path", value => value.Point);
        }

        public Vec2 From { get; }
        /// <summary>Where the ball stops, or the run ends.</summary>
        public Vec2 To { get; }
        public Vec2 Velocity { get; }
        /// <summary>From 1.</summary>
        public long Step { get; }
        /// <summary>Degrees by which the aim may be off, to either side.</summary>
        public double Tolerance { get; }
        public IReadOnlyList<Vec2> Path { get; }
    }

    /// <summary>A place that a platformer may get to.</summary>
    public abstract class PlatformPlace
    {
        internal PlatformPlace(FieldReader fields)
        {
            Reach = fields["reach"].Text;
            Needs = fields.List("needs", value => value.Text);
        }

        /// <summary>"reached", "unknown" or "out-of-reach".</summary>
        public string Reach { get; }
        /// <summary>Moves, such as "airJumps". Without any one of them it is out of reach.</summary>
        public IReadOnlyList<string> Needs { get; }
    }

    /// <summary>A straight piece of still floor that the player has room to stand on.</summary>
    public sealed class PlatformFloor : PlatformPlace
    {
        internal PlatformFloor(FieldReader fields) : base(fields)
        {
            From = fields["from"].Point;
            To = fields["to"].Point;
        }

        public Vec2 From { get; }
        public Vec2 To { get; }
    }

    /// <summary>A marker that is meant to be touched.</summary>
    public sealed class PlatformTarget : PlatformPlace
    {
        internal PlatformTarget(FieldReader fields) : base(fields)
        {
            Position = fields["position"].Point;
        }

        public Vec2 Position { get; }
    }

    /// <summary>What the checks say of a level, without its enemies. Null means that it is not known.</summary>
    public sealed class CheckReport
    {
        internal CheckReport(ulong handle)
        {
            using (var native = new NativeReport(handle))
            {
                var verdict = new FieldReader { Owner = native, Index = -1 };
                Sealed = verdict.Optional("sealed")?.Flag;
                Finishable = verdict.Optional("finishable")?.Flag;
                SoftlockFree = verdict.Optional("softlockFree")?.Flag;
                Proved = verdict["proved"].Flag;
                Message = verdict["message"].Text;
                Solution = verdict.Optional("solution")?.Text;
                Races = verdict.Records("races", race => new Race(race));
                Jumps = verdict.Records("jumps", jump => new Jump(jump));
                Shots = verdict.Records("shots", shot => new AimedShot(shot));
                Floors = verdict.Records("floors", floor => new PlatformFloor(floor));
                Targets = verdict.Records("targets", target => new PlatformTarget(target));
                Levels = verdict.Records("levels", level => new LevelAccess(level));
                var problems = new LevelProblem[verdict["problems"].Index];
                for (int i = 0; i < problems.Length; ++i)
                    problems[i] = new LevelProblem(new FieldReader { Owner = native, Index = i });
                Problems = problems;
            }
        }

        public bool? Sealed { get; }
        public bool? Finishable { get; }
        /// <summary>An exit stays within reach, whatever the player does.</summary>
        public bool? SoftlockFree { get; }
        /// <summary>It is sealed or meant to be open and, if it has an exit, finishable with no softlock.</summary>
        public bool Proved { get; }
        /// <summary>Whether it can be finished, or why that is not known.</summary>
        public string Message { get; }
        /// <summary>A recording for Game.Replay that finishes the level, or null.</summary>
        public string Solution { get; }
        /// <summary>The timed gates on its way.</summary>
        public IReadOnlyList<Race> Races { get; }
        /// <summary>Of a platformer's solution.</summary>
        public IReadOnlyList<Jump> Jumps { get; }
        /// <summary>Of the solution in a game of balls: the fewest that were found.</summary>
        public IReadOnlyList<AimedShot> Shots { get; }
        /// <summary>Empty unless the player is a platformer, as are the targets.</summary>
        public IReadOnlyList<PlatformFloor> Floors { get; }
        public IReadOnlyList<PlatformTarget> Targets { get; }
        /// <summary>Of a campaign, in the order in which they open up.</summary>
        public IReadOnlyList<LevelAccess> Levels { get; }
        /// <summary>Errors first.</summary>
        public IReadOnlyList<LevelProblem> Problems { get; }

        private sealed class NativeReport : CoreObject, IFieldOwner
        {
            private readonly ListBuffer<NativeValue> values = new ListBuffer<NativeValue>();
            private readonly Utf8 text = new Utf8();

            public NativeReport(ulong handle) : base(handle) { }

            public View<NativeValue> Read(FieldReader item, string key)
            {
                do
                {
                    Check(NativeMethods.carom_report_field(
                        Handle, item.Index, text.Of(key), ref values.Items[0], values.Items.Length, out values.Count));
                } while (values.GrowToFit());
                return values.View;
            }
        }
    }
}
