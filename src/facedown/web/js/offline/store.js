/**
 * The static site's tables, records and groups, in IndexedDB. What it refuses is held in memory,
 * and offered again with each later write.
 */

/** @typedef {"entries" | "records" | "groups"} Kind */
/** @typedef {{ kind: Kind, key: string | [string, number], text: string, code?: string }} Row */

const KINDS = ["entries", "records", "groups"];
const TROUBLE =
  "This device's storage is full or turned off. You can play on, but it won't be saved.";

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

function database() {
  opened ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("facedown-room", 1);
    opening.onupgradeneeded = () => {
      for (const kind of KINDS) opening.result.createObjectStore(kind);
    };
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => resolve(opening.result);
  });
  return opened;
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: (kind: Kind) => IDBObjectStore) => IDBRequest<T> | undefined} use
 * @param {boolean} [again] A browser may close the database of a page that has slept.
 * @returns {Promise<T | undefined>}
 */
async function transact(mode, use, again = true) {
  /** @type {IDBTransaction} */
  let transaction;
  try {
    transaction = (await database()).transaction(KINDS, mode, { durability: "strict" });
  } catch (error) {
    opened = null;
    if (again) return transact(mode, use, false);
    throw error;
  }
  const work = use((kind) => transaction.objectStore(kind));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(work?.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export class Store {
  trouble = "";
  /** @type {Row[]} */
  #unsaved = [];
  #stored;

  /** @param {(code: string | undefined) => void} [stored] Told after each attempt to write. */
  constructor(stored) {
    this.#stored = stored;
  }

  /** Find out, before there is anything to lose, whether this browser has a database for us. */
  async check() {
    await transact("readonly", () => undefined).catch(() => {
      this.trouble = TROUBLE;
    });
  }

  /**
   * A table's entries after this version, as a JSON list.
   * @param {string} code
   * @param {number} after
   */
  async log(code, after) {
    const held = this.#unsaved.filter((row) => row.kind === "entries" && row.code === code);
    // Past the first unsaved entry, what is stored could only be another tab's different game.
    const before = held.length ? Number(held[0].key[1]) : Infinity;
    const range = () => IDBKeyRange.bound([code, after], [code, before], true, true);
    /** @type {string[] | undefined} */
    const stored = await transact("readonly", (store) => store("entries").getAll(range())).catch(
      () => [],
    );
    const later = held.filter(({ key }) => Number(key[1]) > after).map(({ text }) => text);
    return `[${[...(stored ?? []), ...later]}]`;
  }

  /**
   * @param {string} code
   * @param {number} version
   * @param {string} entry
   * @param {string} gameId With its record, if this entry finished a game.
   * @param {string} record
   * @returns {Promise<boolean>} False if another tab has that version.
   */
  append(code, version, entry, gameId, record) {
    this.#unsaved.push({ kind: "entries", key: [code, version], text: entry, code });
    if (record) this.#unsaved.push({ kind: "records", key: gameId, text: record, code });
    return this.#save(code);
  }

  /**
   * @param {Kind} kind
   * @param {string} key
   * @returns {Promise<string>} Empty if there is none.
   */
  async read(kind, key) {
    const held = this.#unsaved.findLast((row) => row.kind === kind && row.key === key);
    if (held) return held.text;
    return (await transact("readonly", (store) => store(kind).get(key)).catch(() => "")) ?? "";
  }

  /**
   * @param {Kind} kind
   * @param {string} key
   * @param {string} text If it is empty, the key is deleted, or a table's whole log.
   */
  async write(kind, key, text) {
    this.#unsaved.push({ kind, key, text });
    await this.#save(undefined);
  }

  /**
   * Delete every finished game's record, and these tables.
   * @param {string[]} codes
   */
  erase(codes) {
    return transact("readwrite", (store) => {
      for (const code of codes) store("entries").delete(IDBKeyRange.bound([code], [code, []]));
      return store("records").clear();
    });
  }

  /** Write all that is unsaved of one table, or of the groups. @param {string | undefined} code */
  async #save(code) {
    const rows = this.#unsaved.filter((row) => row.code === code);
    const failure = await transact("readwrite", (store) => {
      for (const { kind, key, text } of rows) {
        if (kind === "entries" && !text) store(kind).delete(IDBKeyRange.bound([key], [key, []]));
        else if (kind === "entries") store(kind).add(text, key);
        else if (text) store(kind).put(text, key);
        else store(kind).delete(key);
      }
      return undefined;
    }).catch((error) => error ?? new Error("Aborted"));
    const overtaken = failure?.name === "ConstraintError";
    if (!failure || overtaken) this.#unsaved = this.#unsaved.filter((row) => !rows.includes(row));
    this.trouble = failure && !overtaken ? TROUBLE : "";
    this.#stored?.(code);
    return !overtaken;
  }
}
