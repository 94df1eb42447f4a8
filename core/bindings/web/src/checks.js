/** @import { Checks, Problem, Report } from "./types.js" */
/** @import { FieldTable } from "./tables.js" */
import { parsedCampaign } from "./campaign.js";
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
  levels: [{ name: "one", reachable: "optional", stage: "one", needs: "list", gives: "list" }],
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
  level: "optional",
};

/** @returns {Promise<Checks>} */
export async function loadChecks() {
  const core = await Core.start(bytesOfBase64(base64));
  /** @param {string | Uint8Array} text */
  const parseLevel = (text) => core.create("carom_level_parse", ...core.putText(text));

  /** @param {ReturnType<Core["create"]>} subject A level or a campaign, which is freed. */
  function reportOn(subject) {
    const report = core.create("carom_level_check", subject.handle);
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
    subject.free();
    return { ...verdict, problems };
  }

  return {
    check: (text) => reportOn(parseLevel(text)),
    checkCampaign(text, read) {
      /** @type {ReturnType<typeof parseLevel>[]} */
      const levels = [];
      const { owned } = parsedCampaign(core, text, ({ path }, index) => {
        try {
          return (levels[index] = parseLevel(read(path, index))).handle;
        } catch {
          return undefined; // The report lists it as missing.
        }
      });
      levels.forEach((level) => level.free());
      return reportOn(owned);
    },
  };
}
