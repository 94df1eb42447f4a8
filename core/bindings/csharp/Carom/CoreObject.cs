using System;
using System.Runtime.InteropServices;

namespace Carom
{
    /// <summary>The statuses of carom.h.</summary>
    public enum ErrorCode
    {
        None, BadHandle, BadArgument, CannotRead, Syntax, Invalid, NewerVersion, OverLimit, Differs, OutOfMemory, Failed,
    }

    /// <summary>The call that throws this has changed nothing.</summary>
    public sealed class CaromException : Exception
    {
        private CaromException(ErrorCode code, string message) : base(message) { Code = code; }

        public ErrorCode Code { get; }

        internal static void ThrowFor(ErrorCode code)
        {
            if (code == ErrorCode.None)
                return;
            IntPtr message = NativeMethods.carom_last_error();
            int size = 0;
            while (Marshal.ReadByte(message, size) != 0)
                ++size;
            throw new CaromException(code, Utf8.At(message, size));
        }
    }

    /// <summary>
    /// Holds memory in the core. These may be disposed in any order, and the garbage collector frees them too, but
    /// later. One thread at a time may use each.
    /// </summary>
    public abstract class CoreObject : IDisposable
    {
        private ulong handle;

        internal CoreObject(ulong handle) { this.handle = handle; }

        ~CoreObject() { Free(); }

        internal ulong Handle => handle != 0 ? handle : throw new ObjectDisposedException(GetType().Name);

        public void Dispose()
        {
            Free();
            GC.SuppressFinalize(this);
        }

        /// <summary>Takes the result of a call, until which this object must not be finalised.</summary>
        internal void Check(ErrorCode code)
        {
            GC.KeepAlive(this);
            CaromException.ThrowFor(code);
        }

        private void Free()
        {
            if (handle != 0)
                NativeMethods.carom_free(handle);
            handle = 0;
        }
    }
}
