/** Beside the felt: what has just happened, and what this person can do about it. */

import { h } from "../../dom.js";
import { closeDialogs } from "../../notices.js";
import { finishButton, goOnButton, lateWords, ownPlace, waitingWords } from "../../party/round.js";
import { takeSeatBack, watcherOffer } from "../../seats/joining.js";
import { news } from "../../seats/news.js";
import { button, clipped, iconButton, primaryButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { listed } from "../../words.js";
import { resultPanel } from "./result.js";
import { takeBackButton } from "./take-back.js";
import { stopTips } from "./tips.js";

/** @import { Child, Connection, GameEvent, Person } from "../../types.js" */

/**
 * @typedef {object} Offer
 * @property {string | null | undefined} prompt
 * @property {Child} actions
 * @property {Child} coach
 * @property {{ label: string, action: () => void } | null} goOn
 * @property {string | undefined} headline
 * @property {string | null} tip
 * @property {GameEvent[]} latest
 * @property {() => void} showLog
 */

/** @param {Connection} table */
function awaited(table) {
  const to_act = table.snapshot.table.round?.waiting ?? table.snapshot.view?.to_act ?? [];
  return to_act.map((seat) => /** @type {Person} */ (table.snapshot.table.seats[seat]));
}

/** @param {Connection} table */
function waitingText(table) {
  const names = awaited(table).map(({ name }) => name);
  const whom = names.length > 3 ? `${names.length} players` : listed(names);
  return `Waiting for ${whom}…`;
}

/** For the host: a way past anyone who holds the game up and isn't here. @param {Connection} table */
function standIns(table) {
  const absent = awaited(table).find(
    (person) => !person.bot && !person.connected && person !== table.me,
  );
  const onclick = () => table.send(`people/${absent?.id}/stand-in`);
  return table.hosting && absent && button(clipped(`Let a bot play for ${absent.name}`), onclick);
}

/** @param {Connection} table */
export function pauseButton(table) {
  const paused = !table.snapshot.table.paused;
  const onclick = () => table.send("pause", { paused }).then(closeDialogs);
  const label = paused ? "Pause the game" : "Go on with the game";
  return table.hosting && button(label, onclick, { class: !paused && "primary" });
}

/**
 * @param {Connection} table
 * @param {Offer} offer
 * @returns {[string, Child]}
 */
function whatNext(table, { prompt, actions, goOn }) {
  if (goOn) {
    const onward = primaryButton(goOn.label, goOn.action, { "data-key": "go-on" });
    return [prompt ?? "", !table.shared && onward];
  }
  const { paused, round } = table.snapshot.table;
  if (paused) return [`${table.host.name} has paused the game.`, pauseButton(table)];
  if (table.me?.bot) return ["A bot is playing for you.", takeSeatBack(table)];
  const { passing, me } = table;
  if (passing && table.switching && !table.token) return [table.moving ? "One moment…" : "", null];
  const watching = watcherOffer(table);
  if (watching) return [`${watching.words} ${waitingText(table)}`, watching.buttons];
  const whom = passing && me ? `${me.name}: ` : "";
  if (table.snapshot.prompt) return [whom + (prompt ?? table.snapshot.prompt), actions];
  if (round)
    return [waitingWords(table, round), [goOnButton(table, round), finishButton(table, round)]];
  const next = passing?.next;
  if (passing && next && !me && !table.game.nothing_private) {
    const label = clipped(`I'm ${next.name}: show my cards`);
    const show = primaryButton(label, () => passing.uncover(next), { "data-key": "uncover" });
    return [`Every hand is covered. Pass the device to ${next.name}.`, show];
  }
  const late = table.me?.timed_out ? "Time ran out, so a move was made for you. " : "";
  return [late + waitingText(table), standIns(table)];
}

/**
 * @param {Connection} table
 * @param {Offer} offer
 */
export function actionPanel(table, offer) {
  const { over, legal } = table.snapshot;
  // During an interlude the latest events belong to a deal that isn't on the table yet.
  const told = offer.goOn ? [] : offer.latest;
  const latest = told
    .slice(0, 2)
    .map(({ text }) => text)
    .join(" ");
  const { tip } = offer;
  const notice = table.snapshot.table.round
    ? lateWords(table) || ownPlace(table) || "All level"
    : table.snapshot.table.notice;
  const enough = () => {
    stopTips(table.game.id);
    table.redraw();
  };
  const ticker = h(
    "button.ticker",
    { "data-key": "log", onclick: offer.showLog },
    icon("log"),
    clipped(latest),
    h("span.unseen", "Log"),
  );
  if (over && !offer.goOn) return [news(table), ticker, resultPanel(table, offer.headline)];
  const [words, actions] = whatNext(table, offer);
  return [
    news(table),
    h(".tools-row", { "data-key": "tools" }, ticker, takeBackButton(table), offer.coach),
    h(
      ".next",
      { class: legal.length > 0 && !offer.goOn && !table.me?.bot && "yours" },
      h("p.prompt", words, h("span.countdown")),
      h(".actions", actions),
    ),
    notice && h("p.tip", { "data-key": "notice" }, notice),
    tip && !notice && h("p.tip", tip, iconButton("close", "No more tips for this game", enough)),
  ];
}

/**
 * @param {HTMLElement} element The action panel.
 * @param {Connection} table
 */
export function countdown(element, table) {
  const { deadline } = table.snapshot.table;
  const left = deadline && Math.max(0, Math.ceil(deadline - table.clockOffset - Date.now() / 1000));
  const text = left === null || awaited(table).every((person) => person.bot) ? "" : `${left} s`;
  const shown = element.querySelector(".countdown");
  if (shown && shown.textContent !== text) shown.textContent = text;
}
