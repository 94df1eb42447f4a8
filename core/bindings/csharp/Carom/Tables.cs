// The build makes this file from the core's tables. docs/level-file.md describes the fields.

using System.Collections.Generic;
using System.Linq;

namespace Carom
{
    internal enum ListName { None, Level, Physics = 2, Player = 3, Walls = 4, Balls = 5, Markers = 6, Zones = 7, Movers = 8, Layers = 9, Types = 10, Floors = 11 }

    public enum EventKind { Hit, Freed, Stuck, Capped, Invalid, Collide, Crush, Take, Finish, Catch, Enter, Leave, Teleport, Hurt, Die, Checkpoint, Lose, Rule, Expire, Runaway, Travel }

    public sealed partial class Level
    {
        public Vec2 Gravity => FieldsAt(ListName.Physics, 0)["gravity"].Point;
        public double Drag => FieldsAt(ListName.Physics, 0)["drag"].Number;
        public bool BodiesCollide => FieldsAt(ListName.Physics, 0)["bodiesCollide"].Flag;
        public double FastestShot => FieldsAt(ListName.Physics, 0)["fastestShot"].Number;
        public PlayerStart Player => ItemsOf(ListName.Player, fields => new PlayerStart(fields)).FirstOrDefault();
        public IReadOnlyList<Wall> Walls => ItemsOf(ListName.Walls, fields => new Wall(fields));
        public IReadOnlyList<BallStart> Balls => ItemsOf(ListName.Balls, fields => new BallStart(fields));
        public IReadOnlyList<Marker> Markers => ItemsOf(ListName.Markers, fields => new Marker(fields));
        public IReadOnlyList<Zone> Zones => ItemsOf(ListName.Zones, fields => new Zone(fields));
        public IReadOnlyList<Mover> Movers => ItemsOf(ListName.Movers, fields => new Mover(fields));
        public IReadOnlyList<Layer> Layers => ItemsOf(ListName.Layers, fields => new Layer(fields));
        public IReadOnlyList<ThingType> Types => ItemsOf(ListName.Types, fields => new ThingType(fields));
        public IReadOnlyList<Floor> Floors => ItemsOf(ListName.Floors, fields => new Floor(fields));
    }

    public enum PlayerMode { Slide, PushOut, Platformer }

    public sealed partial class Locked
    {
        internal Locked(FieldReader fields)
        {
            Jump = fields["locked.jump"].Text;
            AirJumps = fields["locked.airJumps"].Text;
            WallSlide = fields["locked.wallSlide"].Text;
            WallJump = fields["locked.wallJump"].Text;
            Dash = fields["locked.dash"].Text;
            Climb = fields["locked.climb"].Text;
        }

        public string Jump { get; }
        public string AirJumps { get; }
        public string WallSlide { get; }
        public string WallJump { get; }
        public string Dash { get; }
        public string Climb { get; }
    }

    public sealed partial class PlayerStart
    {
        internal PlayerStart(FieldReader fields)
        {
            Position = fields["position"].Point;
            Radius = fields["radius"].Number;
            Speed = fields["speed"].Number;
            Mode = fields["mode"].Choice<PlayerMode>();
            Jump = fields["jump"].Number;
            MaxSlope = fields["maxSlope"].Number;
            Size = fields.Optional("size")?.Point;
            Corner = fields["corner"].Number;
            Accel = fields.Optional("accel")?.Number;
            Brake = fields.Optional("brake")?.Number;
            AirAccel = fields.Optional("airAccel")?.Number;
            MaxFall = fields.Optional("maxFall")?.Number;
            FallGravity = fields["fallGravity"].Number;
            Coyote = fields["coyote"].Number;
            Buffer = fields["buffer"].Number;
            JumpCut = fields["jumpCut"].Number;
            AirJumps = fields["airJumps"].Number;
            WallSlide = fields.Optional("wallSlide")?.Number;
            WallJump = fields.Optional("wallJump")?.Point;
            Dash = fields["dash"].Number;
            DashSeconds = fields["dashSeconds"].Number;
            Step = fields["step"].Number;
            Height = fields["height"].Number;
            Locked = fields["locked"].Flag ? new Locked(fields) : null;
            Screen = fields.Optional("screen")?.Point;
            Health = fields["health"].Number;
            LeastWindow = fields["leastWindow"].Number;
            Layer = fields.Optional("layer")?.Index;
        }

        public Vec2 Position { get; }
        public double Radius { get; }
        public double Speed { get; }
        public PlayerMode Mode { get; }
        public double Jump { get; }
        public double MaxSlope { get; }
        public Vec2? Size { get; }
        public double Corner { get; }
        public double? Accel { get; }
        public double? Brake { get; }
        public double? AirAccel { get; }
        public double? MaxFall { get; }
        public double FallGravity { get; }
        public double Coyote { get; }
        public double Buffer { get; }
        public double JumpCut { get; }
        public double AirJumps { get; }
        public double? WallSlide { get; }
        public Vec2? WallJump { get; }
        public double Dash { get; }
        public double DashSeconds { get; }
        public double Step { get; }
        public double Height { get; }
        public Locked Locked { get; }
        public Vec2? Screen { get; }
        public double Health { get; }
        public double LeastWindow { get; }
        public int? Layer { get; }
    }

    public sealed partial class Wall
    {
        internal Wall(FieldReader fields)
        {
            Id = fields["id"].Id;
            From = fields["from"].Point;
            To = fields["to"].Point;
            Layer = fields["layer"].Index;
            OneWay = fields["oneWay"].Flag;
            Bounce = fields["bounce"].Number;
            Friction = fields["friction"].Number;
            Kick = fields["kick"].Number;
            Smooth = fields["smooth"].Flag;
            Passes = fields.List("passes", value => value.Text);
            Height = fields["height"].Number;
            Surface = fields["surface"].Text;
            Sill = fields["sill"].Number;
            Properties = fields.Map("properties", value => value.Boxed);
        }

        public ulong Id { get; }
        public Vec2 From { get; }
        public Vec2 To { get; }
        public int Layer { get; }
        public bool OneWay { get; }
        public double Bounce { get; }
        public double Friction { get; }
        public double Kick { get; }
        public bool Smooth { get; }
        public IReadOnlyList<string> Passes { get; }
        public double Height { get; }
        public string Surface { get; }
        public double Sill { get; }
        public IReadOnlyDictionary<string, object> Properties { get; }
    }

    public sealed partial class BallStart
    {
        internal BallStart(FieldReader fields)
        {
            Id = fields["id"].Id;
            Position = fields["position"].Point;
            Velocity = fields["velocity"].Point;
            Radius = fields["radius"].Number;
            Mass = fields["mass"].Number;
            Bounce = fields["bounce"].Number;
            Cue = fields["cue"].Flag;
            Layer = fields.Optional("layer")?.Index;
        }

        public ulong Id { get; }
        public Vec2 Position { get; }
        public Vec2 Velocity { get; }
        public double Radius { get; }
        public double Mass { get; }
        public double Bounce { get; }
        public bool Cue { get; }
        public int? Layer { get; }
    }

    public sealed partial class Enemy
    {
        internal Enemy(FieldReader fields)
        {
            Radius = fields["enemy.radius"].Number;
            Speed = fields["enemy.speed"].Number;
            Walks = fields["enemy.walks"].Flag;
            Sight = fields["enemy.sight"].Number;
            Patrol = fields.List("enemy.patrol", value => value.Point);
        }

        public double Radius { get; }
        public double Speed { get; }
        public bool Walks { get; }
        public double Sight { get; }
        public IReadOnlyList<Vec2> Patrol { get; }
    }

    public sealed partial class Marker : Thing
    {
        internal Marker(FieldReader fields) : base(fields)
        {
            Type = fields["type"].Text;
            Position = fields["position"].Point;
            Facing = fields["facing"].Number;
            Gives = fields["gives"].Text;
            Exit = fields["exit"].Flag;
            LeadsTo = fields["leadsTo"].Text;
            ArrivesAt = fields["arrivesAt"].Text;
            Radius = fields.Optional("radius")?.Number;
            Enemy = fields["enemy"].Flag ? new Enemy(fields) : null;
            Hidden = fields["hidden"].Flag;
            Rides = fields["rides"].Text;
            Layer = fields.Optional("layer")?.Index;
            Properties = fields.Map("properties", value => value.Boxed);
        }

        public string Type { get; }
        public Vec2 Position { get; }
        public double Facing { get; }
        public string Gives { get; }
        public bool Exit { get; }
        public string LeadsTo { get; }
        public string ArrivesAt { get; }
        public double? Radius { get; }
        public Enemy Enemy { get; }
        public bool Hidden { get; }
        public string Rides { get; }
        public int? Layer { get; }
        public IReadOnlyDictionary<string, object> Properties { get; }
    }

    public sealed partial class Zone : Thing
    {
        internal Zone(FieldReader fields) : base(fields)
        {
            Type = fields["type"].Text;
            Points = fields.List("points", value => value.Point);
            Teleport = fields.Optional("teleport")?.Point;
            Restart = fields["restart"].Flag;
            Climb = fields["climb"].Flag;
            Gives = fields["gives"].Text;
            Exit = fields["exit"].Flag;
            LeadsTo = fields["leadsTo"].Text;
            ArrivesAt = fields["arrivesAt"].Text;
            Force = fields["force"].Point;
            Drag = fields["drag"].Number;
            Hidden = fields["hidden"].Flag;
            Rides = fields["rides"].Text;
            Layer = fields.Optional("layer")?.Index;
            Properties = fields.Map("properties", value => value.Boxed);
        }

        public string Type { get; }
        public IReadOnlyList<Vec2> Points { get; }
        public Vec2? Teleport { get; }
        public bool Restart { get; }
        public bool Climb { get; }
        public string Gives { get; }
        public bool Exit { get; }
        public string LeadsTo { get; }
        public string ArrivesAt { get; }
        public Vec2 Force { get; }
        public double Drag { get; }
        public bool Hidden { get; }
        public string Rides { get; }
        public int? Layer { get; }
        public IReadOnlyDictionary<string, object> Properties { get; }
    }

    public enum MoverTrigger { Always, Loop, Touch, Button, Given, Rule }

    public sealed partial class Mover : Thing
    {
        internal Mover(FieldReader fields) : base(fields)
        {
            Walls = fields.List("walls", value => value.Id);
            Floors = fields.List("floors", value => value.Id);
            Rise = fields["rise"].Number;
            Slide = fields["slide"].Point;
            Stops = fields.List("stops", value => value.Point);
            Pivot = fields["pivot"].Point;
            Turn = fields["turn"].Number;
            Seconds = fields["seconds"].Number;
            When = fields["when"].Choice<MoverTrigger>();
            Wait = fields["wait"].Number;
            Button = fields["button"].Text;
            Needs = fields["needs"].Text;
            Spends = fields["spends"].Flag;
            Hidden = fields["hidden"].Flag;
        }

        public IReadOnlyList<ulong> Walls { get; }
        public IReadOnlyList<ulong> Floors { get; }
        public double Rise { get; }
        public Vec2 Slide { get; }
        public IReadOnlyList<Vec2> Stops { get; }
        public Vec2 Pivot { get; }
        public double Turn { get; }
        public double Seconds { get; }
        public MoverTrigger When { get; }
        public double Wait { get; }
        public string Button { get; }
        public string Needs { get; }
        public bool Spends { get; }
        public bool Hidden { get; }
    }

    public sealed partial class Layer
    {
        internal Layer(FieldReader fields)
        {
            Name = fields["name"].Text;
            Color = fields["color"].Text;
            Visible = fields["visible"].Flag;
            Locked = fields["locked"].Flag;
        }

        public string Name { get; }
        public string Color { get; }
        public bool Visible { get; }
        public bool Locked { get; }
    }

    public enum TypeRole { None, Key, Exit, Enemy }

    public sealed partial class ThingType
    {
        internal ThingType(FieldReader fields)
        {
            Name = fields["name"].Text;
            Color = fields["color"].Text;
            Icon = fields["icon"].Text;
            Image = fields["image"].Text;
            Size = fields["size"].Number;
            Faces = fields["faces"].Flag;
            Role = fields["role"].Choice<TypeRole>();
            Speed = fields["speed"].Number;
            Sight = fields["sight"].Number;
            Fields = fields.Map("fields", value => value.Boxed);
            Rules = fields.Records("rules", part => new Rule(part));
        }

        public string Name { get; }
        public string Color { get; }
        public string Icon { get; }
        public string Image { get; }
        public double Size { get; }
        public bool Faces { get; }
        public TypeRole Role { get; }
        public double Speed { get; }
        public double Sight { get; }
        public IReadOnlyDictionary<string, object> Fields { get; }
        public IReadOnlyList<Rule> Rules { get; }
    }

    public sealed partial class Floor
    {
        internal Floor(FieldReader fields)
        {
            Id = fields["id"].Id;
            Name = fields["name"].Text;
            Points = fields.List("points", value => value.Point);
            Height = fields["height"].Number;
            Ceiling = fields.Optional("ceiling")?.Number;
            Surface = fields["surface"].Text;
            CeilingSurface = fields["ceilingSurface"].Text;
            Light = fields["light"].Number;
            Layer = fields.Optional("layer")?.Index;
            Properties = fields.Map("properties", value => value.Boxed);
        }

        public ulong Id { get; }
        public string Name { get; }
        public IReadOnlyList<Vec2> Points { get; }
        public double Height { get; }
        public double? Ceiling { get; }
        public string Surface { get; }
        public string CeilingSurface { get; }
        public double Light { get; }
        public int? Layer { get; }
        public IReadOnlyDictionary<string, object> Properties { get; }
    }

    public enum ActionKind { Add, Set, Open, Close, Toggle, Hide, Show, Hurt, Checkpoint, Launch, Teleport, Wake, Finish, Lose, Pocket }

    public sealed partial class RuleAction
    {
        internal RuleAction(FieldReader fields)
        {
            Do = fields["do"].Choice<ActionKind>();
            Counter = fields["counter"].Text;
            Amount = fields["amount"].Number;
            Target = fields["target"].Text;
            For = fields["for"].Number;
            Velocity = fields["velocity"].Point;
            To = fields.Optional("to")?.Point;
        }

        public ActionKind Do { get; }
        public string Counter { get; }
        public double Amount { get; }
        public string Target { get; }
        public double For { get; }
        public Vec2 Velocity { get; }
        public Vec2? To { get; }
    }

    public enum RuleTrigger { Conditions, Touch, Leave }

    public enum Toucher { Player, Ball, Enemy, CueBall, ObjectBall }

    public sealed partial class Rule
    {
        internal Rule(FieldReader fields)
        {
            On = fields["on"].Choice<RuleTrigger>();
            By = fields["by"].Choice<Toucher>();
            If = fields.Map("if", value => value.Whole);
            Unless = fields.Map("unless", value => value.Whole);
            Once = fields["once"].Flag;
            After = fields["after"].Number;
            Then = fields.Records("then", part => new RuleAction(part));
        }

        public RuleTrigger On { get; }
        public Toucher By { get; }
        public IReadOnlyDictionary<string, long> If { get; }
        public IReadOnlyDictionary<string, long> Unless { get; }
        public bool Once { get; }
        public double After { get; }
        public IReadOnlyList<RuleAction> Then { get; }
    }
}
