/** @import { Checks, Problem, Report } from "./types.js" */
/** @import { FieldTable } from "./tables.js" */
import base64 from "./checks_wasm.js";
import { Core, bytesOfBase64 } from "./core.js";

/** CAROM_VERDICT. */
const verdictIndex = -1;
/** @type {FieldTable} */
const verdictFields = {
  sealed: "optional",
  finishable: "optional",
  softlockFree: "optional",
  proved: "one",
  message: "one",
  solution: "optional",
  races: [{ spare: "one", message: "one", position: "one", walls: "list" }],
  jumps: [{ from: "one", to: "one", step: "one", window: "one", arc: "list" }],
  shots: [{ from: "one", to: "one", velocity: "one", step: "one", tolerance: "one", path: "list" }],
  floors: [{ from: "one", to: "one", reach: "one", needs: "list" }],
  targets: [{ position: "one", reach: "one", needs: "list" }],
  problems: "one",
};
/** @type {FieldTable} */
const problemFields = {
  kind: "one",
  severity: "one",
  message: "one",
  position: "one",
  walls: "list",
  path: "list",
};

/** @returns {Promise<Checks>} */
export async function loadChecks() {
  const core = await Core.start(bytesOfBase64(base64));
  return {
    check(text) {
      const level = core.create("carom_level_parse", ...core.putText(text));
      const report = core.create("carom_level_check", level.handle);
      /** @type {(index: number, fields: FieldTable) => unknown} */
      const read = (index, fields) => core.record("carom_report_field", [report.handle, index], fields);
      const verdict = /** @type {Omit<Report, "problems"> & {problems: number}} */ (
        read(verdictIndex, verdictFields)
      );
      const problems = Array.from(
        { length: verdict.problems },
        (_, index) => /** @type {Problem} */ (read(index, problemFields)),
      );
      report.free();
      level.free();
      return { ...verdict, problems };
    },
  };
}
