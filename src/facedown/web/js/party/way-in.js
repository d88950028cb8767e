/** On a TV during a game: how a latecomer gets in. */

import { h } from "../dom.js";
import { qrCode } from "../lobby/invitation.js";
import { spaced } from "../words.js";

/** @import { Connection } from "../types.js" */

/** @param {Connection} table */
export function wayIn(table) {
  const { link, qr } = table.invitation ?? {};
  const address = link?.split("/#")[0].replace(/^http:\/\//, "");
  return h(
    ".way-in",
    qr && link && qrCode(qr, link),
    h("p", h("b.big-code", spaced(table.code)), address),
  );
}
