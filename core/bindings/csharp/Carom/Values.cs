// The structs of carom.h, laid out as they are there. x runs right and y runs down.

using System;
using System.Runtime.InteropServices;

namespace Carom
{
    /// <summary>A point, a move or a velocity.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Vec2
    {
        public double X, Y;

        public Vec2(double x, double y)
        {
            X = x;
            Y = y;
        }

        public double Length => Math.Sqrt(X * X + Y * Y);

        public static Vec2 operator +(Vec2 a, Vec2 b) => new Vec2(a.X + b.X, a.Y + b.Y);
        public static Vec2 operator -(Vec2 a, Vec2 b) => new Vec2(a.X - b.X, a.Y - b.Y);
        public static Vec2 operator *(Vec2 a, double factor) => new Vec2(a.X * factor, a.Y * factor);

        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Hit
    {
        /// <summary>Its id, or 0 if none was hit.</summary>
        public ulong Wall;
        /// <summary>The share of the move, or of the step, gone at the hit.</summary>
        public double T;
        public Vec2 Point;
        /// <summary>Of unit length, from the wall towards the body.</summary>
        public Vec2 Normal;

        public bool IsHit => Wall != 0;
    }

    /// <summary>A circle whose centre goes from Start by Move. With no radius it is a ray.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Sweep
    {
        public Vec2 Start, Move;
        public double Radius;

        public Sweep(Vec2 start, Vec2 move, double radius = 0)
        {
            Start = start;
            Move = move;
            Radius = radius;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Ball
    {
        public Vec2 Position, Velocity;
        public double Radius, Mass, Bounce;

        public Ball(Vec2 position, Vec2 velocity, double radius = 8, double mass = 1, double bounce = 1)
        {
            Position = position;
            Velocity = velocity;
            Radius = radius;
            Mass = mass;
            Bounce = bounce;
        }
    }

    /// <summary>An upright box. With a corner of half its width it is a capsule, or if it is square a circle.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct RoundedBox
    {
        public Vec2 Size;
        /// <summary>The radius of its corners.</summary>
        public double Corner;

        public RoundedBox(Vec2 size, double corner = 0)
        {
            Size = size;
            Corner = corner;
        }
    }

    /// <summary>A box whose centre goes from Start by Move.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct BoxSweep
    {
        public Vec2 Start, Move;
        public RoundedBox Box;

        public BoxSweep(Vec2 start, Vec2 move, RoundedBox box)
        {
            Start = start;
            Move = move;
            Box = box;
        }
    }

    /// <summary>What the player has besides a body.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct PlayerState
    {
        /// <summary>About its position, whatever its shape.</summary>
        public RoundedBox Box;
        public double Health;
        /// <summary>Where it restarts. At first, that is its start.</summary>
        public Vec2 Checkpoint;
    }

    /// <summary>A platformer's body that the game keeps itself.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Character
    {
        public Vec2 Position;
        /// <summary>The part across gravity is its run, and the rest is its fall.</summary>
        public Vec2 Velocity;
        public double Radius;
        /// <summary>Degrees, below 90.</summary>
        public double MaxSlope;
        private int drops;
        private readonly uint reserved;

        /// <summary>It falls through one-way floors.</summary>
        public bool Drops { get => drops != 0; set => drops = value ? 1 : 0; }
    }

    [Flags]
    public enum Conditions
    {
        None = 0,
        Stuck = 1,
        Capped = 2,
        Freed = 4,
        NotFinite = 8,
        Grounded = 16,
        Chasing = 32,
        Finished = 64,
        Lost = 128,
        /// <summary>Do not draw it: the ball is pocketed, or the enemy hidden.</summary>
        OutOfPlay = 256,
        Climbing = 512,
        Dashing = 1024,
        /// <summary>A character's run has met a wall.</summary>
        Blocked = 2048,
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct MoveResult
    {
        public Vec2 Position;
        /// <summary>After a slide, what the walls last touched leave of the move.</summary>
        public Vec2 Velocity;
        /// <summary>The first. After a walk, the floor.</summary>
        public Hit Hit;
        public Conditions Conditions;
        private readonly uint reserved;
    }

    public enum BodyKind { Player, Ball, Enemy }

    /// <summary>Which body is meant.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct BodyName
    {
        internal readonly int Number;

        private BodyName(int number) { Number = number; }

        public static BodyName Player => new BodyName(-1);
        public static BodyName Ball(int index) => new BodyName(index < 0 ? int.MaxValue : index);

        public BodyKind Kind => Number >= 0 ? BodyKind.Ball : Number == -1 ? BodyKind.Player : BodyKind.Enemy;
        /// <summary>Among the balls, or the enemies.</summary>
        public int Index => Number >= 0 ? Number : Math.Max(0, -2 - Number);
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Body
    {
        public BodyName Name;
        public Conditions Conditions;
        /// <summary>It stays the same when others are removed. An enemy has its marker's.</summary>
        public ulong Id;
        public Vec2 Position;
        /// <summary>Of a ball, in units a second.</summary>
        public Vec2 Velocity;
        public double Radius;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct GameEvent
    {
        public EventKind Kind;
        public BodyName Body;
        /// <summary>Whom it met, for Collide and Catch.</summary>
        public BodyName Other;
        internal ListName List;
        internal int Index; // Game.Step makes it a place among the things of all the game's levels.
        /// <summary>If a rule caused it, its place in Level.RulesOf its source. Otherwise -1.</summary>
        public int Rule; // Game.Step writes it over carom_event's level.
        /// <summary>The body's.</summary>
        public ulong Id;
        public Hit Hit;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Score
    {
        /// <summary>Its place among the campaign's.</summary>
        public int Level;
        internal int Reserved;
        public long Shots, Par;
    }

    /// <summary>Its walls are turned about the pivot, and then shifted.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct MoverPose
    {
        /// <summary>From 0 at rest to 1 at the far position.</summary>
        public double Progress;
        public Vec2 Pivot, Shift;
        /// <summary>What has become of one unit to the right.</summary>
        public Vec2 Heading;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Segment
    {
        public ulong Wall;
        public Vec2 From, To;
    }

    public enum PathOutcome { Found, NoWay, StartInWall, GoalInWall, TooFar, Invalid, GoalInZone }

    public struct PathResult
    {
        public PathOutcome Outcome { get; internal set; }
        /// <summary>From the start to the goal.</summary>
        public View<Vec2> Points { get; internal set; }
        /// <summary>The places in Points that a teleporter leads to. The segment that ends there is not walked.</summary>
        public View<int> Jumps { get; internal set; }
        public double Length { get; internal set; }
        /// <summary>That the start or the goal is in, or 0.</summary>
        public ulong Wall { get; internal set; }
    }
}
