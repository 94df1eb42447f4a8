// Calls into carom.wasm, and the layout of carom.h's structs there.

/** @import { Ball, Box, ErrorCode, Hit, Motion, Vec2 } from "./types.js" */
/** @import { FieldTable } from "./tables.js" */
/** @typedef {number | bigint} Word */

/** @type {ErrorCode[]} From status 1 on. */
const errorCodes = [
  "badHandle",
  "badArgument",
  "cannotRead",
  "syntax",
  "invalid",
  "newerVersion",
  "overLimit",
  "differs",
  "outOfMemory",
  "failed",
];

/** In bytes. */
export const sizeOf = {
  int: 4,
  id: 8,
  point: 16,
  value: 56,
  hit: 48,
  motion: 88,
  event: 80,
  body: 56,
  mover: 56,
  segment: 40,
  score: 24,
};

/** WASI's number for "not supported". */
const notSupported = 52;

export class CaromError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.name = "CaromError";
    this.code = code;
  }
}

/** @param {string} text */
export function bytesOfBase64(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; ++index) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

/**
 * @param {Ball} ball
 * @returns {number[]} As a carom_ball.
 */
export function numbersOfBall({ position, velocity, radius = 8, mass = 1, bounce = 1 }) {
  return [position.x, position.y, velocity.x, velocity.y, radius, mass, bounce];
}

/**
 * @param {Box} box
 * @returns {number[]} As a carom_box.
 */
export function numbersOfBox({ size, corner = 0 }) {
  return [size.x, size.y, corner];
}

/** One instance of the module. Each call has one area of its memory to take input from, and one to answer in. */
export class Core {
  exports;
  #memory;
  #view;
  #bytes;
  #areas = { input: { address: 0, size: 0 }, output: { address: 0, size: 0 } };
  /** @type {Map<string, number>} Where each key of the tables is kept, as a text. */
  #keys = new Map();
  #encoder = new TextEncoder();
  #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  /** @type {FinalizationRegistry<bigint>} */
  #collector = new FinalizationRegistry((handle) => this.exports.carom_free(handle));

  /** @param {BufferSource} wasm */
  static async start(wasm) {
    // The C library asks for a few system calls, to print with before it aborts. The core makes none.
    const system = new Proxy({}, { get: () => () => notSupported });
    const module = await WebAssembly.compile(wasm).catch((error) => {
      throw new CaromError(
        "cannotRead",
        `carom.wasm cannot be used. A server may have sent a page in its place. ${error}`,
      );
    });
    return new Core(await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system }));
  }

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    this.exports = /** @type {Record<string, (...words: Word[]) => number>} */ (exports);
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#view = new DataView(this.#memory.buffer);
    this.#bytes = new Uint8Array(this.#memory.buffer);
    this.exports._initialize();
    /** Room for a count, a handle, or any one struct. */
    this.cell = this.exports.malloc(sizeOf.motion);
  }

  /** Any call may grow the memory, which empties the views of it. */
  get view() {
    if (this.#bytes.length === 0) {
      this.#view = new DataView(this.#memory.buffer);
      this.#bytes = new Uint8Array(this.#memory.buffer);
    }
    return this.#view;
  }

  /**
   * @param {string} name
   * @param {Word[]} words
   */
  call(name, ...words) {
    const status = this.exports[name](...words);
    if (status === 0) return;
    const message = this.exports.carom_last_error();
    const size = new Uint8Array(this.#memory.buffer, message).indexOf(0);
    throw new CaromError(errorCodes[status - 1] ?? "failed", this.textAt(message, size));
  }

  /**
   * Calls a function whose last parameter takes a new handle.
   * @param {string} name
   * @param {Word[]} words
   * @returns {{handle: bigint, free: () => void}} It is freed when nothing refers to this object.
   */
  create(name, ...words) {
    this.call(name, ...words, this.cell);
    const owned = {
      handle: this.view.getBigUint64(this.cell, true),
      free: () => void this.exports.carom_free(owned.handle),
    };
    this.#collector.register(owned, owned.handle);
    return owned;
  }

  /**
   * Calls a function that ends in `items, capacity, count`.
   * @template T
   * @param {string} name
   * @param {Word[]} words
   * @param {number} itemSize
   * @param {(address: number) => T} read It must make no call.
   * @param {number} countOffset Where the count lies in what the last parameter points to.
   */
  list(name, words, itemSize, read, countOffset = 0) {
    const area = this.#areas.output;
    for (;;) {
      const capacity = Math.floor(area.size / itemSize);
      this.call(name, ...words, area.address, capacity, this.cell);
      const length = this.countAt(this.cell + countOffset);
      if (length <= capacity) {
        const items = [];
        for (let index = 0; index < length; ++index) items.push(read(area.address + index * itemSize));
        return items;
      }
      this.reserve("output", length * itemSize);
    }
  }

  /**
   * Reads an object, through a function that ends in `key, values, capacity, count`.
   * @param {string} name
   * @param {Word[]} words
   * @param {FieldTable} fields
   * @returns {unknown}
   */
  record(name, words, fields, prefix = "") {
    /** @type {Record<string, unknown>} */
    const record = {};
    const withKey = [...words, 0];
    const read = (/** @type {number} */ address) => this.valueAt(address);
    for (const [key, arity] of Object.entries(fields)) {
      withKey[words.length] = prefix ? this.putText(prefix + key)[0] : this.#addressOfKey(key);
      const named = this.list(name, withKey, sizeOf.value, read);
      if (Array.isArray(arity))
        record[key] = named.map((_, index) =>
          this.record(name, words, arity[0], `${prefix}${key}[${index}].`),
        );
      else if (typeof arity === "object")
        record[key] = named[0]?.[1] ? this.record(name, words, arity, `${key}.`) : undefined;
      else if (arity === "map") record[key] = new Map(named);
      else record[key] = arity === "list" ? named.map(([, value]) => value) : named[0]?.[1];
    }
    return record;
  }

  /** @param {string} key */
  #addressOfKey(key) {
    let address = this.#keys.get(key);
    if (address === undefined) {
      const [text, size] = this.putText(key);
      address = this.#allocate(size + 1);
      new Uint8Array(this.#memory.buffer).copyWithin(address, text, text + size + 1);
      this.#keys.set(key, address);
    }
    return address;
  }

  /** @param {number} size */
  #allocate(size) {
    const address = size < 2 ** 31 ? this.exports.malloc(size) : 0;
    if (address === 0) throw new CaromError("outOfMemory", "Out of memory.");
    return address;
  }

  /**
   * @param {"input" | "output"} use
   * @param {number} size
   * @returns {number} The area's address. What it held may be gone.
   */
  reserve(use, size) {
    const area = this.#areas[use];
    if (size > area.size) {
      const address = this.#allocate(size + 4096);
      this.exports.free(area.address);
      Object.assign(area, { address, size: size + 4096 });
    }
    return area.address;
  }

  /**
   * @param {string | Uint8Array} text
   * @returns {[number, number]} Its address and size. A zero follows it.
   */
  putText(text) {
    const bytes = typeof text === "string" ? this.#encoder.encode(text) : text;
    const address = this.reserve("input", bytes.length + 1);
    new Uint8Array(this.#memory.buffer).set(bytes, address);
    this.view.setUint8(address + bytes.length, 0);
    return [address, bytes.length];
  }

  /** @param {ArrayLike<number>} numbers */
  putNumbers(numbers) {
    const address = this.reserve("input", 8 * numbers.length);
    const view = this.view;
    for (let index = 0; index < numbers.length; ++index)
      view.setFloat64(address + 8 * index, numbers[index], true);
    return address;
  }

  /** @param {number} address */
  countAt(address) {
    return this.view.getUint32(address, true);
  }

  /** @param {number} address */
  idAt(address) {
    return this.countAt(address) + this.countAt(address + 4) * 2 ** 32;
  }

  /** @param {number} address */
  numberAt(address) {
    return this.view.getFloat64(address, true);
  }

  /**
   * @param {number} address
   * @returns {Vec2}
   */
  pointAt(address) {
    return { x: this.numberAt(address), y: this.numberAt(address + 8) };
  }

  /**
   * @param {number} address
   * @param {number} size
   */
  textAt(address, size) {
    return size === 0 ? "" : this.#decoder.decode(new Uint8Array(this.#memory.buffer, address, size));
  }

  /**
   * @param {number} address
   * @returns {[string, boolean | number | string | Vec2]} Its name, and itself.
   */
  valueAt(address) {
    const name = this.textAt(this.countAt(address + 52), this.countAt(address + 8));
    const type = this.countAt(address);
    if (type === 1) return [name, this.countAt(address + 16) !== 0];
    if (type === 4) return [name, this.pointAt(address + 32)];
    if (type === 5) return [name, this.textAt(this.countAt(address + 48), this.countAt(address + 4))];
    return [name, this.numberAt(address + 24)];
  }

  /**
   * @param {number} address
   * @returns {Hit}
   */
  hitAt(address) {
    return {
      wall: this.idAt(address),
      t: this.numberAt(address + 8),
      point: this.pointAt(address + 16),
      normal: this.pointAt(address + 32),
    };
  }

  /** @param {number} address */
  wallHitAt(address) {
    return this.idAt(address) === 0 ? undefined : this.hitAt(address);
  }

  /**
   * Calls a function whose last parameter takes one motion.
   * @param {string} name
   * @param {Word[]} words
   * @returns {Motion}
   */
  move(name, ...words) {
    this.call(name, ...words, this.cell);
    const flags = this.countAt(this.cell + 80);
    return {
      position: this.pointAt(this.cell),
      velocity: this.pointAt(this.cell + 16),
      hit: this.wallHitAt(this.cell + 32),
      stuck: (flags & 1) !== 0,
      capped: (flags & 2) !== 0,
      freed: (flags & 4) !== 0,
      invalid: (flags & 8) !== 0,
      blocked: (flags & 2048) !== 0,
    };
  }
}
