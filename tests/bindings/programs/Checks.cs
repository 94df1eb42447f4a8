// As reportOf in verdicts_test.cpp.

using System;
using Carom;

internal static class Checks
{
    private static void Main(string[] paths)
    {
        foreach (string path in paths)
        {
            using (Level level = Level.Load(path))
            using (Game game = level.Play())
            {
                CheckReport report = level.RunChecks();
                Console.WriteLine($"{Digit(report.Sealed)}{Digit(report.Finishable)}{Digit(report.SoftlockFree)}" +
                    $"{Digit(report.Proved)} {report.Message}");
                foreach (LevelProblem problem in report.Problems)
                {
                    Console.WriteLine($"{problem.Kind} {Digit(problem.IsError)} {(long)Math.Floor(problem.Position.X)} " +
                        $"{string.Join(",", problem.Walls)} {problem.Path.Count} {problem.Message}");
                }
                foreach (Race race in report.Races)
                {
                    Console.WriteLine($"race {(long)Math.Floor(1000 * race.Spare)} {(long)Math.Floor(race.Position.X)} " +
                        $"{string.Join(",", race.Walls)} {race.Message}");
                }
                PrintPlay(report);
                if (report.Solution == null)
                    continue;
                game.Replay(report.Solution);
                Console.WriteLine($"finished {Digit(game.IsFinished)} {game.Steps} {game.Bodies().Count}");
            }
        }
    }

    private static void PrintPlay(CheckReport report)
    {
        foreach (Jump jump in report.Jumps)
            Console.WriteLine($"jump {Spelt(jump.From)} {Spelt(jump.To)} {jump.Step} {jump.Window} {jump.Arc.Count}");
        foreach (AimedShot shot in report.Shots)
        {
            Console.WriteLine($"shot {Spelt(shot.From)} {Spelt(shot.To)} {Spelt(shot.Velocity)} {shot.Step} " +
                $"{(long)Math.Floor(1000 * shot.Tolerance)} {shot.Path.Count}");
        }
        foreach (PlatformFloor floor in report.Floors)
            Console.WriteLine($"floor {Spelt(floor.From)} {Spelt(floor.To)} {Spelt(floor)}");
        foreach (PlatformTarget target in report.Targets)
            Console.WriteLine($"target {Spelt(target.Position)} {Spelt(target)}");
    }

    private static string Spelt(Vec2 point) => $"{(long)Math.Floor(point.X)},{(long)Math.Floor(point.Y)}";

    private static string Spelt(PlatformPlace place) =>
        place.Needs.Count == 0 ? place.Reach : place.Reach + "+" + string.Join("+", place.Needs);

    private static char Digit(bool? flag) => flag == null ? '?' : flag.Value ? '1' : '0';
}
