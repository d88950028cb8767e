/** A group's names on the server, and the link that leads back to them. */

import { h } from "../dom.js";
import { linkRow } from "../lobby/invitation.js";
import { serverless } from "../serverless.js";
import { recall, remember } from "../storage.js";
import { request } from "../transport.js";

/** @import { Group } from "./screen.js" */

/** The groups that this browser has used, the latest first. */
export const recentGroups = () => recall("groups", /** @type {Group[]} */ ([]));

/**
 * Make a group or change its names. With none, it is deleted.
 * @param {string | undefined} id
 * @param {string[]} names
 */
export async function saveGroup(id, names) {
  /** @type {Group} */
  const group = await request(id ? `groups/${id}` : "groups", { body: { names } });
  const others = recentGroups().filter((other) => other.id !== group.id);
  remember("groups", [...(names.length ? [group] : []), ...others].slice(0, 8));
  return group;
}

/** @param {Group} group */
export function bookmarkNote({ id }) {
  if (serverless)
    return h(".bookmark", null, h("p", null, "These names are kept on this device for next time."));
  return h(
    ".bookmark",
    null,
    h(
      "p",
      null,
      h("b", null, "Bookmark this page"),
      " to have these names again next time. Anyone with the link can see them.",
    ),
    linkRow(new URL(`#/group/${id}`, location.href).href, "Link to this group"),
  );
}
