/** Lucky-o's ladder of titles, and how far up it the player has climbed. */

import { h } from "../../dom.js";

/** @import { LuckyView } from "./layout.js" */

/**
 * Each rung fills on the way to the next. On a phone they are steps, with no room for their titles.
 * @param {LuckyView} view
 */
export function climb({ ladder, title, face_up, over }) {
  const at = ladder.findIndex((rung) => rung.title === title);
  const [score, next] = [face_up.length, ladder.at(at + 1)];
  const part = next ? (score - ladder[at].least) / (next.least - ladder[at].least) : 1;
  const rungs = ladder.map((rung, index) =>
    h(
      "li",
      {
        "aria-current": index === at && "step",
        "--step": index,
        "--part": index === at ? part : Number(index < at),
      },
      h("b", rung.least),
      h("span", ` ${rung.title}`),
    ),
  );
  const ahead = next && !over && [h("b", next.least - score), ` more to ${next.title}`];
  return h(
    ".climb",
    { class: over && "ended" },
    h(".standing", title),
    h(".caption", ahead || [h("b", score), " cards face up"]),
    h("ol.title-rungs", { "aria-label": "Titles, and the cards that earn them" }, rungs),
  );
}
