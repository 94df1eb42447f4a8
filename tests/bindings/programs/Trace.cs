// As traceOf in same_bits_test.cpp.

using System;
using System.Globalization;
using System.Linq;
using Carom;

internal static class Trace
{
    private static void Main(string[] paths)
    {
        foreach (string path in paths)
        {
            using (Level level = Level.Load(path))
            using (Game game = level.Play(record: true))
            using (Game saved = game.Copy())
            using (WallQuery walls = level.Query())
            {
                for (int step = 0; step < 240; ++step)
                {
                    if (step == 70)
                        saved.Restore(game);
                    if (step == 100)
                        game.Restore(saved);
                    if (step == 180)
                        game.Replay(game.Recording());
                    TraceStep(game, walls, step);
                }
            }
        }
    }

    private static void Add(params double[] numbers) => Console.Write(string.Concat(
        numbers.Select(number => BitConverter.DoubleToInt64Bits(number).ToString("x", CultureInfo.InvariantCulture) + " ")));

    private static void TraceOutcomeOfRules(Game game)
    {
        Add(game.Counter("score"), game.Counter("shots"));
        if (game.PlayerState is PlayerState player)
            Add(player.Health, player.Checkpoint.X, player.Box.Size.Y);
        foreach (Marker marker in game.Level.Markers)
            Add(game.IsShown(marker) ? game.PositionOf(marker).X : -1);
        foreach (Zone zone in game.Level.Zones)
            Add(game.IsShown(zone) ? game.PointsOf(zone)[1].Y : -1);
        Add(game.Walls(shownOnly: true).Count);
    }

    private static void TraceStep(Game game, WallQuery walls, int step)
    {
        var way = new Vec2(step / 20 * 7 % 5 - 2, step / 20 * 3 % 5 - 2);
        game.Hold("go", step % 60 < 30);
        game.Hold("jump", step % 60 < 30);
        game.Hold("dash", step % 45 == 20);
        if (step % 50 == 10 && game.Level.Balls.Count > 0)
            game.Shoot(0, way * 150);
        foreach (GameEvent happened in game.Step(game.Steer(way)))
            Add((int)happened.Kind, happened.Hit.T, happened.Hit.Normal.X, happened.Hit.Point.Y, happened.Rule);
        View<Body> bodies = game.Bodies();
        foreach (Body body in bodies)
            Add(body.Position.X, body.Position.Y);
        foreach (MoverPose mover in game.Movers())
            Add(mover.Progress);
        Vec2 first = bodies[0].Position;
        TraceOutcomeOfRules(game);
        var character = new Character { Position = first, Velocity = way * 200, MaxSlope = 50 };
        var boxSweep = new BoxSweep(first, way * 300, new RoundedBox(new Vec2(6, 10), 1));
        Vec2 walked = game.Walk(character, boxSweep.Box, 4).Position;
        Add(walked.X, walked.Y, walls.CastBox(boxSweep).T, walls.CastBoxAll(boxSweep).Count);
        var sweep = new Sweep(first, way * 300, 3);
        Add(walls.Cast(sweep).T, walls.Slide(sweep).Position.X, walls.Bounce(new Ball(first, way * 900, 3), 0.5).Position.Y);
        if (step % 60 == 0)
            Add(walls.FindPath(first, bodies[bodies.Count - 1].Position, 3).Length);
        Console.Write('\n');
    }
}
