// As campaign.js: walks to the right through a campaign, and then plays its solution.

using System;
using System.Collections.Generic;
using Carom;

internal static class Campaigns
{
    private static void Main(string[] paths)
    {
        using (Campaign campaign = Campaign.Load(paths[0]))
        using (Game game = campaign.Play())
        {
            for (int step = 1; step <= 40; ++step)
            {
                foreach (GameEvent happened in game.Step(new Vec2(4, 0)))
                {
                    if (happened.Kind == EventKind.Travel)
                        Console.WriteLine($"travel {step}");
                }
            }
            Console.WriteLine($"{campaign.Levels[game.LevelIndex].Name} {game.Level.Markers.Count} {game.Player.Value.Position.X}");

            CheckReport report = campaign.RunChecks();
            foreach (LevelAccess level in report.Levels)
                Console.WriteLine($"{level.Name} {level.Stage} {string.Join(",", level.Needs)}");
            foreach (LevelProblem problem in report.Problems)
                Console.WriteLine($"{problem.Kind} {problem.Level}");
            game.Replay(report.Solution);
            var visited = new List<int>();
            foreach (Score score in game.ScoreCard())
                visited.Add(score.Level);
            Console.WriteLine($"{(game.IsFinished ? 1 : 0)} {string.Join(",", visited)}");
        }
    }
}
