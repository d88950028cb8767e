/** The ladder: who is next, and every rung from the top down. Any rival can be played at any time. */

import { h } from "../dom.js";
import { keptGames } from "../history/game-store.js";
import { savePendingGames } from "../history/save-queue.js";
import { drawSheet } from "../screens/masthead.js";
import { button, link, primaryButton } from "../ui/controls.js";
import { messageOf } from "../util.js";
import { challenge, unfinishedAgainst } from "./challenge.js";
import { beatenText, portrait, rungs } from "./climb.js";
import { face, nextRival, RIVALS } from "./next-rival.js";
import { PROFILES } from "./profiles.js";

/** @import { Rung } from "./climb.js" */
/** @import { Rival } from "./next-rival.js" */

/** @param {Rival} rival */
const playLabel = (rival) => `${unfinishedAgainst(rival) ? "Go on against" : "Play"} ${rival.name}`;

/** @param {Rival | null} next With all beaten, the top rival is always ready for another game. */
function spotlight(next) {
  const rival = next ?? RIVALS[RIVALS.length - 1];
  const { title, habit, tip } = PROFILES[rival.name];
  return h(
    "section.spotlight",
    face(rival),
    h("p.step", next ? `Next · rung ${rival.rung} of ${RIVALS.length}` : "You reached the top"),
    h("h2", rival.name, " ", h("span.title", title)),
    h("p.habit", habit),
    h("p.how", h("b", "How to win: "), tip),
    primaryButton(playLabel(rival), () => challenge(rival), { class: "large" }),
  );
}

/**
 * @param {Rung} rung
 * @param {Rival | null} next
 */
function row(rung, next) {
  const { rival, won, lost } = rung;
  const { title, habit, tip } = PROFILES[rival.name];
  const verb = unfinishedAgainst(rival) ? "Go on" : "Play";
  const label = `${playLabel(rival)}, rung ${rival.rung}`;
  return h(
    "li.rung",
    {
      "data-key": rival.name,
      class: won > 0 && "climbed",
      "aria-current": rival === next && "step",
    },
    portrait(rung, next),
    h("span.rung-number", { "aria-hidden": "true" }, rival.rung),
    h(
      ".rung-name",
      h("h3", rival.name, " ", won + lost > 0 && h("small", `won ${won} of ${won + lost}`)),
      h("p.title", title),
    ),
    button(verb, () => challenge(rival), { "aria-label": label }),
    h(
      ".rung-words",
      h("p", habit),
      h("details", h("summary", `How to beat ${rival.name}`), h("p", tip)),
    ),
  );
}

/** @type {import("../types.js").Screen} */
export async function ladderScreen(root, _address, signal) {
  document.title = "The ladder – Facedown";

  async function draw() {
    let trouble = "";
    const kept = await keptGames().catch((error) => {
      trouble = `${messageOf(error)} You can play, but no win will be remembered.`;
      return [];
    });
    const [all, next] = [rungs(kept), nextRival(kept)];
    const rows = all.map((rung) => row(rung, next)).reverse();
    drawSheet(
      root,
      "ladder",
      h("header", h("h1", "The Pickle ladder"), h("p", beatenText(all))),
      trouble && h("p.trouble", { role: "alert" }, trouble),
      spotlight(next),
      h("ol.rungs", { reversed: true, "aria-label": "The rivals, strongest first" }, rows),
      h(
        "footer",
        h("p.quiet", "Play anybody you like. One win climbs a rung, unless it was practice."),
        h(".buttons", link("Learn Pickle", "#/learn"), link("My games", "#/games")),
      ),
    );
  }

  // A game may have been won a moment ago, or in another tab.
  const catchUp = () => savePendingGames().then(draw);
  document.addEventListener("visibilitychange", catchUp, { signal });
  await draw();
  catchUp();
}
