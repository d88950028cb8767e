/** Passing a day's deal on, with nothing in it that gives a card away. */

import { h } from "../dom.js";
import { copyField, linkRow } from "../lobby/invitation.js";
import { serverless } from "../static-site.js";
import { request } from "../transport.js";
import { primaryButton } from "../ui/controls.js";

/** @typedef {{ link: string, reachable: boolean }} Address */

/**
 * @param {string} game
 * @param {string} day
 * @returns {Promise<Address>}
 */
export async function addressOfDeal(game, day) {
  /** @type {{ base: string | null }} */
  const { base } = serverless ? { base: location.href } : await request("address");
  return { link: new URL(`#/deal/${game}/${day}`, base ?? location.href).href, reachable: !!base };
}

/** @param {string[]} lines */
export function resultToCopy(lines) {
  const attributes = { readonly: true, rows: lines.length + 1, "aria-label": "Your result" };
  return h(
    ".share",
    h("textarea", attributes, lines.join("\n")),
    primaryButton("Copy my result", (event) => copyField(event, "result")),
  );
}

/** @param {Address} address */
export function challenge({ link, reachable }) {
  const [lan, open] = ["--lan", "--public-url"].map((flag) => h("code", flag));
  return [
    h("h2", "Challenge a friend"),
    linkRow(link, "Link to this deal"),
    !reachable &&
      h("p.quiet", "It works elsewhere once the room is started with ", lan, " or ", open, "."),
  ];
}
