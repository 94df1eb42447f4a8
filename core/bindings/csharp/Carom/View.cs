using System;
using System.Collections;
using System.Collections.Generic;

namespace Carom
{
    /// <summary>
    /// A list that lasts until the same call is made again on the same object. A foreach over it makes no garbage.
    /// </summary>
    public struct View<T> : IReadOnlyList<T>
    {
        private readonly T[] items;

        internal View(T[] items, int count)
        {
            this.items = items;
            Count = count;
        }

        public int Count { get; }
        public T this[int index] => (uint)index < Count ? items[index] : throw new ArgumentOutOfRangeException(nameof(index));

        public Enumerator GetEnumerator() => new Enumerator(this);
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<T>
        {
            private readonly View<T> view;
            private int index;

            internal Enumerator(View<T> view)
            {
                this.view = view;
                index = -1;
            }

            public T Current => view[index];
            object IEnumerator.Current => Current;

            public bool MoveNext() => ++index < view.Count;
            public void Reset() => index = -1;
            public void Dispose() { }
        }
    }

    /// <summary>
    /// The "items, capacity, count" of a call. It grows only for a longer list than it has had. Pass its first item by
    /// reference, which pins the array, for Mono would copy a whole array of structs.
    /// </summary>
    internal sealed class ListBuffer<T>
    {
        public T[] Items = new T[64];
        public int Count;

        public View<T> View => new View<T>(Items, Count);

        /// <summary>True if the call must be made again.</summary>
        public bool GrowToFit()
        {
            if (Count <= Items.Length)
                return false;
            Items = new T[2 * Count];
            return true;
        }
    }
}
