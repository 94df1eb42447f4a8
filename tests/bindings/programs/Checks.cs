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
                if (report.Solution == null)
                    continue;
                game.Replay(report.Solution);
                Console.WriteLine($"finished {Digit(game.IsFinished)} {game.Steps} {game.Bodies().Count}");
            }
        }
    }

    private static char Digit(bool? flag) => flag == null ? '?' : flag.Value ? '1' : '0';
}
