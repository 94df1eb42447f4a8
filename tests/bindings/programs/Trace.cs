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
            using (Game game = level.Play())
            using (WallQuery walls = level.Query())
            {
                for (int step = 0; step < 240; ++step)
                    TraceStep(game, walls, step);
            }
        }
    }

    private static void Add(params double[] numbers) => Console.Write(string.Concat(
        numbers.Select(number => BitConverter.DoubleToInt64Bits(number).ToString("x", CultureInfo.InvariantCulture) + " ")));

    private static void TraceStep(Game game, WallQuery walls, int step)
    {
        var way = new Vec2(step / 20 * 7 % 5 - 2, step / 20 * 3 % 5 - 2);
        game.Hold("go", step % 60 < 30);
        game.Hold("jump", step % 60 < 30);
        if (step % 50 == 10 && game.Level.Balls.Count > 0)
            game.Shoot(0, way * 150);
        foreach (GameEvent happened in game.Step(game.Steer(way)))
            Add((int)happened.Kind, happened.Hit.T, happened.Hit.Normal.X, happened.Hit.Point.Y);
        View<Body> bodies = game.Bodies();
        foreach (Body body in bodies)
            Add(body.Position.X, body.Position.Y);
        foreach (MoverPose mover in game.Movers())
            Add(mover.Progress);
        Vec2 first = bodies[0].Position;
        var sweep = new Sweep(first, way * 300, 3);
        Add(walls.Cast(sweep).T, walls.Slide(sweep).Position.X, walls.Bounce(new Ball(first, way * 900, 3), 0.5).Position.Y);
        if (step % 60 == 0)
            Add(walls.FindPath(first, bodies[bodies.Count - 1].Position, 3).Length);
        Console.Write('\n');
    }
}
