/** Telling a table how fast this browser's people like its bots to play. */

import { preferences } from "../preferences.js";
import { RoomError, request } from "../transport.js";

/** @import { Connection } from "../types.js" */

/**
 * Gives something to call after each change. A choice is told once, so that two devices that
 * share a seat don't overrule each other for ever.
 * @param {Connection} table
 */
export function botSpeedSender(table) {
  /** By person. @type {Map<number, string>} */
  const told = new Map();
  return () => {
    if (table.switching || !table.people.some(({ bot }) => bot)) return;
    const speed = preferences().botSpeed;
    for (const { id, bot_speed } of table.people) {
      const token = table.passing?.tokens[id] ?? (id === table.me?.id && table.token);
      if (!token || told.get(id) === speed) continue;
      const known = !told.has(id) && bot_speed === speed;
      told.set(id, speed);
      if (known) continue;
      request(`tables/${table.code}/bot-speed`, { token, body: { speed } }).catch((error) => {
        if (error instanceof RoomError && error.unknown) told.delete(id);
      });
    }
  };
}
