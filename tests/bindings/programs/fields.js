// Prints all that the package shows of a level, as tables_test.cpp expects it. It names no field.

import { readFileSync } from "node:fs";
import { loadCarom } from "carom";

/** @type {(value: unknown) => string[]} */
function wordsOf(value) {
  if (value === undefined) return [];
  if (typeof value === "string") return [Buffer.from(value).toString("base64")];
  if (value instanceof Object)
    return (value instanceof Map ? [...value] : Object.values(value)).flatMap(wordsOf);
  return [new BigUint64Array(Float64Array.of(Number(value)).buffer)[0].toString(16)];
}

/** @type {(value: unknown) => boolean} */
const isRecord = (value) => value instanceof Object && value.constructor === Object && !("x" in value);

/** @type {(path: string, record: object) => void} */
function print(path, record) {
  for (const [key, value] of Object.entries(record)) {
    if (isRecord(value)) print(`${path}${key}.`, value);
    else if (Array.isArray(value) && isRecord(value[0]))
      value.forEach((part, index) => print(`${path}${key}[${index}].`, part));
    else console.log(`${(path + key).toLowerCase()}=${wordsOf(value)}`);
  }
}

const [path, ...lists] = process.argv.slice(2);
const level = (await loadCarom()).parseLevel(readFileSync(path));
for (const list of lists)
  [Reflect.get(level, list)].flat().forEach((item, index) => print(`${list}/${index}/`, item));
