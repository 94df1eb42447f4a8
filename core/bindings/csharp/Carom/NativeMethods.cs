// carom.h. Every argument is passed as it lies in memory, so a call makes no garbage.

using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Carom
{
    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeValue
    {
        public int Type, TextSize, NameSize, Reserved;
        public long Whole;
        public double Number;
        public Vec2 Point;
        public IntPtr TextAddress, NameAddress;

        public bool Flag => Whole != 0;
        public int Index => (int)Whole;
        public ulong Id => (ulong)Whole;
        public string Text => Utf8.At(TextAddress, TextSize);
        public string Name => Utf8.At(NameAddress, NameSize);
        public object Boxed => Type == 1 ? Flag : Type == 2 ? Whole : Type == 3 ? Number : (object)Text;

        public T Choice<T>() => (T)Enum.Parse(typeof(T), Text, true);
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeStanding
    {
        public long Steps;
        public Conditions Conditions;
        public int Reserved;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativePath
    {
        public PathOutcome Outcome;
        public int Count;
        public double Length;
        public ulong Wall;
    }

    /// <summary>Room for one text at a time, followed by a zero.</summary>
    internal sealed class Utf8
    {
        public byte[] Bytes = new byte[256];

        public static string At(IntPtr address, int size)
        {
            if (size == 0)
                return "";
            var bytes = new byte[size];
            Marshal.Copy(address, bytes, 0, size);
            return Encoding.UTF8.GetString(bytes);
        }

        public byte[] Of(string text)
        {
            int size = Encoding.UTF8.GetByteCount(text);
            if (size >= Bytes.Length)
                Bytes = new byte[size + 1];
            Bytes[Encoding.UTF8.GetBytes(text, 0, text.Length, Bytes, 0)] = 0;
            return Bytes;
        }
    }

    internal static class NativeMethods
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR
        // There Unity links native code into the program itself.
        private const string Library = "__Internal";
#else
        private const string Library = "carom_c";
#endif
        private const CallingConvention C = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr carom_last_error();
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_free(ulong handle);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_level_parse(byte[] text, int size, out ulong level);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_level_load(byte[] path, out ulong level);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_level_count(ulong level, ListName list, out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_level_field(ulong level, ListName list, int index, byte[] key,
            ref NativeValue values, int capacity, out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_campaign_parse(byte[] text, int size, out ulong campaign);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_campaign_load(byte[] path, out ulong campaign);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_campaign_field(ulong campaign, int index, byte[] key,
            ref NativeValue values, int capacity, out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_campaign_set_level(ulong campaign, int index, ulong level);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_campaign_level(ulong campaign, int index, out ulong level);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_level(ulong game, out int index);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_score_card(ulong game, ref Score scores, int capacity, out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_level_check(ulong level, out ulong report);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_report_field(ulong report, int problem, byte[] key,
            ref NativeValue values, int capacity, out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_create(ulong level, int flags, out ulong game);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_copy(ulong game, out ulong copy);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_restore(ulong game, ulong saved);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_steer(ulong game, double x, double y, out Vec2 move);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_hold(ulong game, byte[] button, int held);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_shoot(ulong game, int ball, double x, double y);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_step(ulong game, double x, double y);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_events(ulong game, ref GameEvent events, int capacity,
            out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_event_rules(ulong game, ref int rules, int capacity,
            out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_bodies(ulong game, ref Body bodies, int capacity, out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_player(ulong game, out PlayerState player);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_standing(ulong game, out NativeStanding standing);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_counters(ulong game, ref NativeValue counters, int capacity,
            out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_counter(ulong game, byte[] name, out long number);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_is_taken(ulong game, ListName list, int index, out int taken);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_is_shown(ulong game, ListName list, int index, out int shown);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_points(ulong game, ListName list, int index, ref Vec2 points,
            int capacity, out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_height(ulong game, int body, out double height);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_floor_height(ulong game, int floor, out double height);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_movers(ulong game, ref MoverPose movers, int capacity,
            out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_walls(ulong game, int movingOnly, ref Segment walls,
            int capacity, out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_shown_walls(ulong game, int movingOnly, ref Segment walls,
            int capacity, out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_add_ball(ulong game, ref Ball ball, out ulong id);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_remove_ball(ulong game, ulong id);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_place(ulong game, int body, double x, double y);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_recording(ulong game, out IntPtr text, out int size);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_replay(ulong game, byte[] text, int size);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_walk(ulong game, ref Character character, out MoveResult motion);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_walk_box(ulong game, ref Character character, ref RoundedBox box,
            double step, out MoveResult motion);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_game_fly(ulong game, ref Ball ball, out MoveResult motion);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_query_create(ulong levelOrGame, byte[] body, ulong[] ignored,
            int ignoredCount, out ulong query);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_cast(ulong query, ref Sweep sweeps, int count, out Hit hits);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_slide(ulong query, ref Sweep sweeps, int count, out MoveResult motions);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_push_out(ulong query, ref Sweep sweeps, int count, out MoveResult motions);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_bounce(ulong query, ref Ball balls, int count, double seconds,
            out MoveResult motions);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_cast_all(ulong query, ref Sweep sweep, ref Hit hits, int capacity,
            out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_cast_boxes(ulong query, ref BoxSweep sweeps, int count, out Hit hits);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_cast_box_all(ulong query, ref BoxSweep sweep, ref Hit hits,
            int capacity, out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_overlap_circle(ulong query, double x, double y, double radius,
            ref ulong walls, int capacity, out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_overlap_box(ulong query, double left, double top, double right,
            double bottom, ref ulong walls, int capacity, out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_nearest_wall(ulong query, double x, double y, double within,
            out Hit nearest);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_find_path(ulong query, double fromX, double fromY, double toX,
            double toY, double radius, ref Vec2 points, int capacity, out NativePath path);
        [DllImport(Library, CallingConvention = C)]
        public static extern ErrorCode carom_path_jumps(ulong query, ref int jumps, int capacity, out int count);
    }
}
