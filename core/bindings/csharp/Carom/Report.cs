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
        }

        /// <summary>Such as "leak" or "softlock".</summary>
        public string Kind { get; }
        public bool IsError { get; }
        public string Message { get; }
        public Vec2 Position { get; }
        public IReadOnlyList<ulong> Walls { get; }
        /// <summary>The player's way into it, if it has one.</summary>
        public IReadOnlyList<Vec2> Path { get; }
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
                        Handle, item.Index, text.Of(key), values.Items, values.Items.Length, out values.Count));
                } while (values.GrowToFit());
                return values.View;
            }
        }
    }
}
