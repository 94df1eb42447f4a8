using System;

namespace Carom
{
    /// <summary>Casts, overlaps, moves and paths, with no garbage. It may copy the level's walls, so keep it.</summary>
    public sealed class WallQuery : CoreObject
    {
        private readonly ListBuffer<Hit> hits = new ListBuffer<Hit>();
        private readonly ListBuffer<ulong> ids = new ListBuffer<ulong>();
        private readonly ListBuffer<Vec2> points = new ListBuffer<Vec2>();
        private readonly ListBuffer<int> jumps = new ListBuffer<int>();

        private WallQuery(ulong handle) : base(handle) { }

        /// <summary>The earliest hit.</summary>
        public Hit Cast(Sweep sweep)
        {
            Check(NativeMethods.carom_cast(Handle, ref sweep, 1, out Hit hit));
            return hit;
        }

        public Hit CastBox(BoxSweep sweep)
        {
            Check(NativeMethods.carom_cast_boxes(Handle, ref sweep, 1, out Hit hit));
            return hit;
        }

        public MoveResult Slide(Sweep sweep)
        {
            Check(NativeMethods.carom_slide(Handle, ref sweep, 1, out MoveResult result));
            return result;
        }

        /// <summary>Jumps to the end of the sweep, and is pushed out of the walls there.</summary>
        public MoveResult PushOut(Sweep sweep)
        {
            Check(NativeMethods.carom_push_out(Handle, ref sweep, 1, out MoveResult result));
            return result;
        }

        public MoveResult Bounce(Ball ball, double seconds)
        {
            Check(NativeMethods.carom_bounce(Handle, ref ball, 1, seconds, out MoveResult result));
            return result;
        }

        /// <summary>A batch, of the first "count" or of all, is quicker than a call for each.</summary>
        public void Cast(Sweep[] sweeps, Hit[] results, int? count = null)
        {
            if (IsBatch(sweeps, results, count, out int size))
                Check(NativeMethods.carom_cast(Handle, ref sweeps[0], size, out results[0]));
        }

        public void CastBox(BoxSweep[] sweeps, Hit[] results, int? count = null)
        {
            if (IsBatch(sweeps, results, count, out int size))
                Check(NativeMethods.carom_cast_boxes(Handle, ref sweeps[0], size, out results[0]));
        }

        public void Slide(Sweep[] sweeps, MoveResult[] results, int? count = null)
        {
            if (IsBatch(sweeps, results, count, out int size))
                Check(NativeMethods.carom_slide(Handle, ref sweeps[0], size, out results[0]));
        }

        public void Bounce(Ball[] balls, double seconds, MoveResult[] results, int? count = null)
        {
            if (IsBatch(balls, results, count, out int size))
                Check(NativeMethods.carom_bounce(Handle, ref balls[0], size, seconds, out results[0]));
        }

        /// <summary>The hit on each wall along the sweep, earliest first.</summary>
        public View<Hit> CastAll(Sweep sweep)
        {
            do
                Check(NativeMethods.carom_cast_all(Handle, ref sweep, ref hits.Items[0], hits.Items.Length, out hits.Count));
            while (hits.GrowToFit());
            return hits.View;
        }

        public View<Hit> CastBoxAll(BoxSweep sweep)
        {
            do
                Check(NativeMethods.carom_cast_box_all(Handle, ref sweep, ref hits.Items[0], hits.Items.Length, out hits.Count));
            while (hits.GrowToFit());
            return hits.View;
        }

        /// <summary>The ids of the walls in a circle.</summary>
        public View<ulong> Overlap(Vec2 centre, double radius)
        {
            do
            {
                Check(NativeMethods.carom_overlap_circle(
                    Handle, centre.X, centre.Y, radius, ref ids.Items[0], ids.Items.Length, out ids.Count));
            } while (ids.GrowToFit());
            return ids.View;
        }

        /// <summary>The ids of the walls in a box.</summary>
        public View<ulong> Overlap(Vec2 corner, Vec2 opposite)
        {
            do
            {
                Check(NativeMethods.carom_overlap_box(
                    Handle, corner.X, corner.Y, opposite.X, opposite.Y, ref ids.Items[0], ids.Items.Length, out ids.Count));
            } while (ids.GrowToFit());
            return ids.View;
        }

        /// <summary>Its T is the distance.</summary>
        public Hit NearestWall(Vec2 point, double within = double.PositiveInfinity)
        {
            Check(NativeMethods.carom_nearest_wall(Handle, point.X, point.Y, within, out Hit nearest));
            return nearest;
        }

        /// <summary>A short way for a circle.</summary>
        public PathResult FindPath(Vec2 start, Vec2 goal, double radius)
        {
            NativePath path;
            do
            {
                Check(NativeMethods.carom_find_path(
                    Handle, start.X, start.Y, goal.X, goal.Y, radius, ref points.Items[0], points.Items.Length, out path));
                points.Count = path.Count;
            } while (points.GrowToFit());
            do
            {
                Check(NativeMethods.carom_path_jumps(Handle, ref jumps.Items[0], jumps.Items.Length, out jumps.Count));
            } while (jumps.GrowToFit());
            return new PathResult
            {
                Outcome = path.Outcome,
                Points = points.View,
                Jumps = jumps.View,
                Length = path.Length,
                Wall = path.Wall
            };
        }

        internal static WallQuery Of(CoreObject source, string body, ulong[] ignored)
        {
            source.Check(NativeMethods.carom_query_create(
                source.Handle, new Utf8().Of(body ?? ""), ignored, ignored?.Length ?? 0, out ulong query));
            return new WallQuery(query);
        }

        /// <summary>False for an empty one. A reference to an array's first item pins the whole array.</summary>
        private static bool IsBatch(Array inputs, Array results, int? count, out int size)
        {
            size = count ?? inputs.Length;
            if (size < 0 || size > inputs.Length || size > results.Length)
                throw new ArgumentException("An array is shorter than the batch.");
            return size > 0;
        }
    }
}
