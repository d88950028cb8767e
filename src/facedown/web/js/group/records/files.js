/** A group as files: its attendance for a spreadsheet, and the whole of it for another device. */

import { asText, saveCsv } from "../../csv.js";
import { today } from "../../dates.js";
import { readJson } from "../../history/import-export.js";
import { t } from "../../language.js";
import { download } from "../../notices.js";
import { askForGroup } from "../groups.js";
import { gameNames, partIn, remarks } from "./tables.js";

/** @import { Group } from "../groups.js" */

/** A row for each person at each session. @param {Group} group */
export function saveAttendance({ sessions, people }) {
  const rows = sessions.flatMap((session) =>
    people
      .filter(({ id }) => session.present.includes(id))
      .map(({ id, name }) => {
        const part = partIn(session, id);
        return [
          session.date,
          asText(name),
          gameNames(part.games),
          part.turns,
          remarks(part),
          asText(session.note),
        ];
      }),
  );
  const head = [t("Date"), t("Name"), t("Games"), t("Turns"), t("Remarks"), t("Note")];
  saveCsv(`attendance-${today()}.csv`, [head, ...rows]);
}

/** Its link is left out, so the file gives no way to change the original. @param {Group} group */
export function saveGroup({ id, ...group }) {
  download(`facedown-group-${today()}.json`, JSON.stringify({ kind: "facedown-group", ...group }));
}

/** @param {File} file */
export async function openSavedGroup(file) {
  const saved = await readJson(file).catch(() => null);
  if (saved?.kind !== "facedown-group") throw new Error(t("That file is not a saved group."));
  return askForGroup("records/group", saved);
}
