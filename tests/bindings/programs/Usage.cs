// Uses all of the binding on corridor.carom, vault.carom and stairs.carom, and prints what csharp_test.cpp expects.

using System;
using System.Globalization;
using System.Linq;
using System.Threading;
using Carom;

internal static class Usage
{
    private static void Main(string[] arguments)
    {
        Thread.CurrentThread.CurrentCulture = CultureInfo.InvariantCulture;
        using (Level level = Level.Load(arguments[0]))
        {
            Read(level);
            Play(level);
            Ask(level);
            Fail(level);
            Say("garbage", GarbageOfSteps(level, () => { }), GarbageOfSteps(level, () => GC.KeepAlive(new int[9])) > 0);
        }
        using (Level level = Level.Load(arguments[1]))
            FollowRules(level);
        using (Level level = Level.Load(arguments[2]))
            Climb(level);
    }

    private static void Climb(Level level)
    {
        using (Game game = level.Play())
        {
            BodyName player = game.Bodies()[0].Name, ball = game.Bodies()[1].Name;
            Say("heights", game.HeightOf(player), game.HeightOf(ball), game.FloorHeight(1));
            while (!game.IsFinished && game.Steps < 600)
                game.Step(new Vec2(4, 0));
            Say("heights", game.HeightOf(player), game.HeightOf(ball), game.FloorHeight(1));
        }
    }

    private static void Say(params object[] words) => Console.WriteLine(string.Join(" ", words));

    private static void Read(Level level)
    {
        Wall fence = level.Walls[4];
        Say("wall", level.Walls.Count, fence.Id, fence.To, fence.Height, fence.Passes[0], fence.Bounce);
        Say("things", level.Markers[0].Gives, level.Markers[1].Exit, level.Zones[0].Points[2], level.Movers[0].Walls[0]);
        Say("level", level.Player.Speed, level.Balls[0].Radius, level.Drag, level.Buttons[0], level.Layers.Count);
        Say("properties", (string)level.Properties["author"] == "Zo\u00eb", (long)level.Properties["par"],
            (double)level.Properties["wind"], (bool)level.Properties["night"]);
    }

    private static void Play(Level level)
    {
        using (Game game = level.Play(record: true))
        using (Game start = game.Copy())
        using (Game other = level.Play())
        {
            while (!game.IsFinished && game.Steps < 600)
            {
                foreach (GameEvent happened in game.Step(game.Steer(new Vec2(1, 0))).Where(each => each.Kind != EventKind.Hit))
                    Say(happened.Kind, happened.Body.Kind, game.SourceOf(happened).Name);
            }
            Say("end", game.CountOf("red"), game.IsTaken(level.Markers[0]), game.Movers()[0].Shift, game.Walls(true)[0].To);
            Say("shown", game.IsShown(level.Markers[0]), game.IsShown(level.Markers[1]));
            other.Replay(game.Recording());
            Say("replayed", other.IsFinished, other.Player.Value.Position.X == game.Player.Value.Position.X);
            game.Restore(start);
            Say("restored", game.Steps, game.CountOf("red"), game.Player.Value.Position);
            ulong id = other.AddBall(new Ball(new Vec2(100, 200), new Vec2(), 4));
            other.Place(BodyName.Ball(1), new Vec2(120, 200));
            other.RemoveBall(other.Bodies()[1].Id);
            Say("balls", other.Bodies().Count, other.Bodies()[1].Id == id, other.Bodies()[1].Position);
            Say("own", other.Walk(new Character { Position = new Vec2(64, 64), Radius = 8, MaxSlope = 50 }).Position,
                other.Fly(new Ball(new Vec2(10, 64), new Vec2(-600, 0))).Hit.Wall);
        }
    }

    private static void FollowRules(Level level)
    {
        Say("level's", level.Par, level.Rules[0].If["shots"], level.RulesOf(null)[0].Then[0].Do);
        using (Game game = level.Play())
        {
            while (game.Steps < 50)
            {
                foreach (GameEvent happened in game.Step(new Vec2(4, 0)).Where(each => each.Kind == EventKind.Rule))
                    Say("rule", game.SourceOf(happened).Name, level.RulesOf(game.SourceOf(happened))[happened.Rule].Then[0].Do);
            }
            Say("state", game.Counters()["score"], game.PlayerState.Value.Checkpoint, game.IsShown(level.Movers[0]), game.IsLost);
            for (int shot = 0; shot < 3; ++shot)
            {
                game.Shoot(0, new Vec2(1, 0));
                game.Step();
            }
            Say("lost", game.IsLost, game.Counter("shots"));
        }
    }

    private static void Ask(Level level)
    {
        var down = new Sweep(new Vec2(64, 64), new Vec2(0, 256));
        using (WallQuery walls = level.Query())
        using (WallQuery sight = level.Query("sight", 6))
        {
            Say("cast", walls.Cast(down).T, sight.Cast(down).T, walls.CastAll(down).Count);
            Say("near", string.Join(",", walls.Overlap(new Vec2(4, 4), 8)), walls.Overlap(new Vec2(310, 9), new Vec2(330, 99))[0],
                walls.NearestWall(new Vec2(64, 100)).T, walls.PushOut(new Sweep(new Vec2(64, 4), new Vec2(), 8)).Hit.Wall);
            var hits = new Hit[2];
            walls.Cast(new[] { down, new Sweep(new Vec2(64, 64), new Vec2(1, 0)) }, hits);
            Say("batch", hits[0].Wall, hits[1].IsHit);
            walls.CastBox(new[] { new BoxSweep(down.Start, new Vec2(0, 100), new RoundedBox(new Vec2(10, 28))) }, hits);
            Say("box", hits[0].T);
            Say("path", walls.FindPath(down.Start, new Vec2(448, 64), 8).Outcome, sight.FindPath(down.Start, new Vec2(448, 64), 8).Length);
        }
    }

    private static void Fail(Level level)
    {
        Game game = level.Play();
        Action[] faults = {
            () => Level.Parse("{\"format\": "), () => Level.Load("nowhere.carom"), () => game.Step(new Vec2(double.NaN, 0)),
            () => game.Shoot(5, new Vec2()), () => game.Restore(null), () => { game.Dispose(); game.Step(); },
        };
        foreach (Action fault in faults)
        {
            try { fault(); }
            catch (CaromException error) { Say("error", error.Code); }
            catch (ObjectDisposedException) { Say("error disposed"); }
        }
    }

    private static long GarbageOfSteps(Level level, Action also)
    {
        var sweeps = new Sweep[200];
        var results = new MoveResult[200];
        using (Game game = level.Play())
        using (WallQuery walls = game.Query("player"))
        {
            long before = 0;
            for (int step = 0; step < 1000; ++step)
            {
                if (step == 1)
                    before = GC.GetAllocatedBytesForCurrentThread();
                game.Hold("lift", step % 20 < 10);
                game.Shoot(0, new Vec2(900, 700));
                foreach (GameEvent happened in game.Step(game.Steer(new Vec2(1, 0))))
                    game.SourceOf(happened);
                foreach (Body body in game.Bodies())
                    walls.FindPath(body.Position, walls.NearestWall(body.Position).Point, game.Movers().Count);
                game.Walls();
                game.CountOf("red");
                game.IsTaken(level.Markers[0]);
                game.PositionOf(level.Markers[0]);
                game.PointsOf(level.Zones[0]);
                game.Walls(shownOnly: game.PlayerState.Value.Health > 0);
                walls.CastAll(new Sweep(game.Player.Value.Position, new Vec2(0, 500)));
                walls.Slide(sweeps, results);
                also();
            }
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
    }
}
