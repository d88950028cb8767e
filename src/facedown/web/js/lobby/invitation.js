/** The three ways to a table: a QR code, a link, and a code to say aloud. */

import { h, svg } from "../dom.js";
import { t } from "../language.js";
import { toast } from "../notices.js";
import { serverless, serverNote } from "../static-site.js";
import { request } from "../transport.js";
import { button } from "../ui/controls.js";
import { spaced } from "../words.js";

/** @import { Connection } from "../table/connection.js" */

const QUIET_ZONE = 4;

/**
 * @param {string[]} rows
 * @param {string} link
 */
export function qrCode(rows, link) {
  const size = rows.length + 2 * QUIET_ZONE;
  const d = rows
    .flatMap((row, y) =>
      [...row.matchAll(/1+/g)].map(
        ({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`,
      ),
    )
    .join("");
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  return svg(
    "svg",
    { class: "qr", viewBox, role: "img", "aria-label": `QR code for ${link}` },
    svg("path", { d }),
  );
}

/**
 * Copy the field that stands before the button.
 * @param {Event} event
 * @param {string} what
 */
export async function copyField(event, what = "") {
  const input = /** @type {HTMLInputElement} */ (
    /** @type {Element} */ (event.currentTarget).previousElementSibling
  );
  const done = what ? `The ${what} is copied.` : t("The link is copied.");
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    toast(done);
  } catch {
    // Over plain http there is no clipboard API.
    toast(document.execCommand("copy") ? done : t("It is selected. Copy it from there."));
  }
}

/**
 * @param {string} link
 * @param {string} label
 */
export function linkRow(link, label) {
  return h(
    ".link-row",
    h("input", { readonly: true, value: link, "aria-label": label }),
    button(t("Copy"), copyField),
  );
}

/** @param {Connection} table */
function howToShare(table) {
  const open = () =>
    request("address/network", { body: {} }).then(() => table.forgetInvitation(), toast);
  return h(
    ".how-to-share",
    h("p", h("b", "Only this computer can reach the room just now.")),
    table.invitation?.can_open
      ? h("p", button("Let in people on this Wi-Fi", open, { class: "primary" }))
      : h("p", "For people on your Wi-Fi, add ", h("code", "--lan"), " to the room's command."),
    h(
      "p.quiet",
      "For a friend in another town, stop the room, and start it again with ",
      h("code", "--share"),
      " added to the same command. This table will still be here.",
    ),
  );
}

/** @param {Connection} table */
export function invitation(table) {
  if (serverless) return serverNote("play with friends on their own phones");
  const found = table.invitation;
  const tv = `#/t/${table.code}/tv`;
  return h(
    ".invitation",
    found?.qr && found.link && qrCode(found.qr, found.link),
    h(
      "p.quiet",
      found?.link
        ? `Scan, or go to ${found.link.split("/#")[0].replace(/^http:\/\//, "")} and type`
        : "Table code",
    ),
    h("p.big-code", spaced(table.code)),
    found && !found.link && howToShare(table),
    found?.link && !table.shared && linkRow(found.link, "Link to this table"),
    !table.shared && h("a.link", { href: tv, target: "_blank" }, "Open the view for a TV"),
  );
}
