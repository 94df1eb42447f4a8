// Mini-golf in a terminal. The level needs a ball, and a zone named "hole".

using System;
using System.Globalization;
using System.Linq;
using Carom;

internal static class Golf
{
    /// <summary>Units a second, at full power.</summary>
    private const double HardestShot = 1200;

    private static int Main(string[] arguments)
    {
        try
        {
            using (Level level = Level.Load(arguments.Single()))
            using (Game game = level.Play())
                return Play(game);
        }
        catch (Exception error) when (error is CaromException || error is InvalidOperationException)
        {
            Console.Error.WriteLine($"{error.Message}\nUsage: Golf LEVEL.carom, with a ball and a zone named \"hole\"");
            return 2;
        }
    }

    private static int Play(Game game)
    {
        Zone hole = game.Level.Zones.First(zone => zone.Name == "hole");
        var flag = new Vec2(hole.Points.Average(point => point.X), hole.Points.Average(point => point.Y));
        for (int strokes = 1; ; ++strokes)
        {
            Vec2 way = flag - BallOf(game).Position;
            Console.WriteLine($"The hole is {way.Length:F0} away, at {Math.Atan2(-way.Y, way.X) * 180 / Math.PI:F0} degrees.");
            if (!AskForShot(out Vec2 velocity))
                return 1;
            game.Shoot(0, velocity);
            if (RollsInto(game, hole))
            {
                Console.WriteLine($"Holed in {strokes}.");
                return 0;
            }
        }
    }

    private static bool AskForShot(out Vec2 velocity)
    {
        velocity = default(Vec2);
        for (; ; )
        {
            Console.Write("Degrees, and power from 1 to 100: ");
            string[] words = Console.ReadLine()?.Split(default(char[]), StringSplitOptions.RemoveEmptyEntries);
            if (words == null)
                return false;
            if (words.Length == 2 && IsNumber(words[0], -360, 360, out double degrees) && IsNumber(words[1], 1, 100, out double power))
            {
                double angle = degrees * Math.PI / 180;
                velocity = new Vec2(Math.Cos(angle), -Math.Sin(angle)) * (HardestShot * power / 100);
                return true;
            }
        }
    }

    private static bool IsNumber(string word, double least, double most, out double number) =>
        double.TryParse(word, NumberStyles.Float, CultureInfo.InvariantCulture, out number) && number >= least && number <= most;

    /// <summary>Plays until the ball rests, or for a minute. An engine would call Step from its fixed update.</summary>
    private static bool RollsInto(Game game, Zone hole)
    {
        for (int step = 0; step < 60 * Game.StepsPerSecond; ++step)
        {
            foreach (GameEvent happened in game.Step())
            {
                if (happened.Kind == EventKind.Enter && happened.Body.Kind == BodyKind.Ball && game.SourceOf(happened) == hole)
                    return true;
            }
            if (BallOf(game).Velocity.Length == 0)
                break;
        }
        return false;
    }

    private static Body BallOf(Game game) => game.Bodies().First(body => body.Name.Kind == BodyKind.Ball);
}
