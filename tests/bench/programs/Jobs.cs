// The jobs of interfaces.cpp, through the C# binding. Prints each one's milliseconds and result.

using System;
using System.Diagnostics;
using System.IO;
using System.Linq;
using Carom;

internal static class Jobs
{
    private static void Main(string[] paths)
    {
        byte[] bytes = File.ReadAllBytes(paths[0]);
        var levels = new Level[3];
        Time(run => (levels[run] = Level.Parse(bytes)) != null ? 1 : 0);
        Time(run => levels[run].Walls.Count);

        Level level = levels[0];
        Game game = level.Play();
        Time(run => Sum(100, index => game.Step().Count + game.Bodies().Count));
        Time(run => Sum(100, index =>
        {
            using (Game saved = game.Copy())
                game.Restore(saved);
            return 1;
        }));

        WallQuery query = level.Query("player");
        Sweep[] sweeps = Enumerable.Range(0, 20000).Select(index => level.Balls[index % level.Balls.Count])
            .Select(ball => new Sweep(ball.Position, ball.Velocity, 8)).ToArray();
        Time(run => Sum(sweeps.Length, index => query.Cast(sweeps[index]).IsHit ? 1 : 0));
        var hits = new Hit[sweeps.Length];
        Time(run =>
        {
            query.Cast(sweeps, hits);
            return Sum(hits.Length, index => hits[index].IsHit ? 1 : 0);
        });
        WallQuery open = level.Query("", level.Movers.SelectMany(door => door.Walls).ToArray());
        Time(run => Sum(50, index => open.FindPath(sweeps[index].Start, sweeps[index + 1].Start, 8).Points.Count));
        Time(run => level.RunChecks().Finishable == true ? 1 : 0);
    }

    private static void Time(Func<int, int> job)
    {
        double best = double.PositiveInfinity;
        int result = 0;
        for (int run = 0; run < 3; ++run)
        {
            var clock = Stopwatch.StartNew();
            result = job(run);
            best = Math.Min(best, clock.Elapsed.TotalMilliseconds);
        }
        Console.WriteLine(FormattableString.Invariant($"{best} {result}"));
    }

    private static int Sum(int times, Func<int, int> work)
    {
        int total = 0;
        for (int index = 0; index < times; ++index)
            total += work(index);
        return total;
    }
}
