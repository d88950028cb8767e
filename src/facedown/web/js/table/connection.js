/** One table as this browser knows it: the latest snapshot, and ways to ask for changes. */

import { noteGame } from "../history/save-queue.js";
import { closeDialogs, dismissToast, toast } from "../notices.js";
import { noteHost } from "../seats/news.js";
import { noteSeat } from "../seats/recent-tables.js";
import { keepSeat, loseSeat, seatAt } from "../storage.js";
import { gameInfo } from "../transport/catalog.js";
import { RoomError, request, watch } from "../transport.js";
import { sleep } from "../util.js";
import { showReaction } from "./panels/reactions.js";
import { PassAndPlay } from "./pass-and-play.js";

/** @import { GameInfo, Invitation, Person, Snapshot } from "../types.js" */

const RETRY_MS = 1000;
const SLOW_MS = 1000;

/**
 * Whether it is the same game under a new id. The old id will never have a record.
 * @param {Snapshot} before
 * @param {Snapshot} after
 */
const takenBack = (before, after) =>
  after.table.practice &&
  after.game_id !== before.game_id &&
  after.table.played === before.table.played;

export class Connection {
  /** Set before the first call of `changed`. */
  snapshot = /** @type {Snapshot} */ (/** @type {unknown} */ (null));
  /** @type {string | null} */
  token = null;
  /** Why the table is out of reach just now, if it is. */
  trouble = "";
  /** Seconds by which the room's clock is ahead of ours. */
  clockOffset = 0;
  moving = false;
  /** The snapshot is still the one for the token before this. */
  switching = false;
  /** Set where several people share this device. @type {PassAndPlay | null} */
  passing = null;
  #closed = false;
  /** @type {ReturnType<typeof watch> | null} */
  #socket = null;
  /** @type {Invitation | null | undefined} */
  #invitation;
  #changed;
  #failed;

  /**
   * @param {string} code
   * @param {boolean} shared Whether this is a screen for the whole room to look at.
   * @param {() => void} changed
   * @param {(error: RoomError) => void} failed
   */
  constructor(code, shared, changed, failed) {
    this.code = code;
    this.shared = shared;
    this.#changed = changed;
    this.#failed = failed;
  }

  /** @returns {GameInfo} */
  get game() {
    return /** @type {GameInfo} */ (gameInfo(this.snapshot.table.game));
  }

  /** @returns {Person[]} */
  get people() {
    return this.snapshot.table.seats.filter((person) => person !== null);
  }

  get me() {
    const { seat, table } = this.snapshot;
    return seat === null ? null : table.seats[seat];
  }

  get host() {
    return /** @type {Person} */ (this.people.find(({ id }) => id === this.snapshot.table.host));
  }

  get hosting() {
    return this.me?.id === this.host.id || this.isHere(this.host.id);
  }

  get latecomers() {
    return this.snapshot.table.waiting.filter(({ wants }) => wants === null);
  }

  /** The most seats that it can have. */
  get most() {
    return this.snapshot.table.most;
  }

  /** Whether a game is under way. */
  get playing() {
    return this.snapshot.view !== null && !this.snapshot.over;
  }

  /** Whether anybody plays from another device. */
  get company() {
    return this.people.some(({ id, human }) => human && id !== this.me?.id && !this.isHere(id));
  }

  /** Whether this person shares the device, in pass-and-play. @param {number} id */
  isHere(id) {
    return id in (this.passing?.tokens ?? {});
  }

  /** Whether this browser is waiting for a seat. */
  get waiting() {
    return this.token !== null && !this.switching && !this.me;
  }

  /** Null until it has come. */
  get invitation() {
    if (this.#invitation === undefined) {
      this.#invitation = null;
      this.ask("invitation").then(
        (invitation) => {
          this.#invitation = invitation;
          this.redraw();
        },
        () => {
          this.#invitation = undefined;
        },
      );
    }
    return this.#invitation;
  }

  forgetInvitation() {
    this.#invitation = undefined;
    this.redraw();
  }

  redraw() {
    if (this.snapshot && !this.#closed) this.#changed();
  }

  /**
   * Follow the table from a seat, or as a spectator.
   * @param {string | null} token
   * @param {Snapshot} [meanwhile] What to show until the first snapshot comes.
   */
  sit(token, meanwhile = this.snapshot) {
    if (this.#closed) return;
    this.#socket?.stop();
    this.token = token;
    this.switching = true;
    this.#socket = watch(this.code, token, {
      snapshot: (snapshot, first) => this.#accept(snapshot, first),
      note: (note) => this.#note(note),
      lost: () => this.#setTrouble("Reconnecting…"),
      refused: (error) => this.#refused(error),
    });
    if (meanwhile === this.snapshot) return;
    this.snapshot = meanwhile;
    this.redraw();
  }

  /** @param {Record<number, string>} tokens By person. */
  share(tokens) {
    this.passing = new PassAndPlay(this, tokens);
    this.sit(null);
  }

  close() {
    this.#closed = true;
    this.passing?.close();
    this.#socket?.stop();
  }

  /**
   * @param {Snapshot} snapshot
   * @param {boolean} [afresh] It is a new socket's first, which is the truth whatever came before.
   */
  #accept(snapshot, afresh = false) {
    if (this.#closed) return;
    if (!afresh && (this.switching || snapshot.version <= this.snapshot.version)) return;
    if (this.passing && !this.passing.mayShow(snapshot)) return this.passing.cover();
    const before = this.snapshot;
    this.snapshot = snapshot;
    this.switching = false;
    this.trouble = "";
    this.#countAsPresent();
    if (!this.shared) {
      noteHost(this, before);
      noteSeat(this, afresh ? undefined : before);
      if (before && takenBack(before, snapshot)) keepSeat(this.code, { playing: null });
      noteGame(snapshot, !afresh);
    }
    if (afresh) this.#invitation = undefined; // A restarted room may have a new address.
    this.redraw();
  }

  /** @param {{ type: string, [detail: string]: any }} note */
  #note(note) {
    if (note.type === "pong") this.clockOffset = note.time - Date.now() / 1000;
    if (note.type === "store")
      this.#setTrouble(note.answers ? "" : (note.message ?? "Reconnecting…"));
    if (note.type === "address") this.forgetInvitation();
    if (note.type === "choosing" && this.snapshot?.table.round) {
      if (note.version < this.snapshot.version) return;
      this.snapshot.table.round.waiting = note.waiting;
      this.redraw();
    }
    if (note.type === "presence" && this.snapshot) {
      for (const person of [...this.people, ...this.snapshot.table.waiting])
        person.connected = note.connected.includes(person.id);
      this.#countAsPresent();
      this.redraw();
    }
    const speaker = note.type === "reaction" && this.snapshot?.table.seats[note.seat];
    if (speaker) showReaction(speaker.name, note.seat, note.reaction);
  }

  #countAsPresent() {
    for (const person of this.people) person.connected ||= this.isHere(person.id);
  }

  /** @param {string} trouble */
  #setTrouble(trouble) {
    if (this.trouble === trouble) return;
    this.trouble = trouble;
    if (this.snapshot) this.redraw();
    else toast("The room isn't answering. Still trying…");
  }

  /** @param {RoomError} error */
  #refused(error) {
    if (error.code === "no_such_table" && this.token) keepSeat(this.code, null);
    if (error.code !== "bad_token") return this.#failed(error);
    if (this.passing) return this.passing.cover();
    const asking = this.snapshot && !this.switching && !this.me;
    this.sit(null);
    if (!seatAt(this.code)) return; // It was given up, or only being tried.
    closeDialogs();
    toast(asking ? "The host didn't give you a seat." : "You no longer have a seat at this table.");
    if (loseSeat(this.code)) dispatchEvent(new Event("hashchange"));
  }

  /**
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<any>}
   */
  ask(path, body) {
    return request(`tables/${this.code}/${path}`, { token: this.token, body });
  }

  /**
   * Ask for a change. If it is refused, the person is told why.
   * @param {string} path
   * @param {object} [body]
   */
  async send(path, body = {}) {
    const [{ version }, before] = [this.snapshot, this.token];
    try {
      // On a shared device, the answer is the host's snapshot and not to be shown.
      const token = this.passing?.tokens[this.host.id] ?? this.token;
      /** @type {Snapshot} */
      const snapshot = await request(`tables/${this.code}/${path}`, { token, body });
      if (token === this.token) this.#accept(snapshot);
      // Whose token to send next time can't wait for the socket.
      else if (snapshot.version > this.snapshot.version)
        this.snapshot.table.host = snapshot.table.host;
      return true;
    } catch (error) {
      // Where the socket has brought news since, the room is there and only the answer was lost.
      const heard = this.snapshot.version !== version || this.token !== before;
      if (!(heard && error instanceof RoomError && error.unknown)) toast(error);
      this.redraw();
      return false;
    }
  }

  /** @param {string} move */
  move(move) {
    return this.snapshot.chosen ? Promise.resolve(false) : this.#decide("moves", move);
  }

  takeBack() {
    return this.#decide("take-back");
  }

  /**
   * Use up a decision. While its fate is unknown it is sent again, which the room counts only once.
   * @param {"moves" | "take-back"} path
   * @param {string} [move]
   */
  async #decide(path, move) {
    const [{ decision }, { token }] = [this.snapshot, this];
    if (this.moving || this.switching || decision === null) return false;
    this.moving = true;
    dismissToast();
    // On a slow network, the device may be passed on before the answer comes.
    const slow = setTimeout(() => this.passing?.hide(), SLOW_MS);
    try {
      const snapshot = await this.#deliver(path, { move, decision }, token);
      if (token === this.token) this.#accept(snapshot);
      return true;
    } catch (error) {
      const late = error instanceof RoomError && error.code === "wrong_decision";
      if (!this.#closed) toast(late ? "That move came too late: the table had moved on." : error);
      return false;
    } finally {
      this.moving = false;
      clearTimeout(slow);
    }
  }

  /**
   * @param {"moves" | "take-back"} path
   * @param {{ move?: string, decision: number }} body
   * @param {string | null} token The mover's. On a shared device, the table's may change meanwhile.
   * @returns {Promise<Snapshot>}
   */
  async #deliver(path, body, token) {
    const { move, decision } = body;
    for (let attempt = 0; ; attempt++) {
      try {
        if (!attempt && move !== undefined && this.#socket)
          return await this.#socket.move({ move, decision });
        return await request(`tables/${this.code}/${path}`, { token, body });
      } catch (error) {
        if (this.#closed || !(error instanceof RoomError && error.unknown)) throw error;
        if (!attempt) continue;
        this.#setTrouble(error.code === "unreachable" ? "Reconnecting…" : error.message);
        await sleep(RETRY_MS);
      } finally {
        if (attempt && this.snapshot.decision !== decision) this.#setTrouble("");
      }
    }
  }
}
