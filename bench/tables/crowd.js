// node crowd.js TABLES SECONDS_BETWEEN_MOVES MOVES_AT_A_TABLE PORT...
// Tables of four sockets, spread over the ports. Each line of input is a number of seconds to play
// for, and is answered with a line of JSON. A move's time runs from when it was due to be sent, so
// a client that falls behind can't hide a slow server, until all four sockets have it.

const readline = require("node:readline");
const { facedown } = require("./clients.js");

const [count, pause, life, ...ports] = process.argv.slice(2).map(Number);
const OPENING = 12; // Moves that are made before any is timed, so that the game is under way.
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

let [times, opened] = [[], 0];

async function open(number) {
  const table = await facedown(
    ports.map((_, n) => ports[(number + n) % ports.length]),
    "pickle",
    true,
  );
  await table.deal();
  for (let move = 0; move < OPENING; move++) await table.move();
  opened++;
  return table;
}

async function keepPlaying(first, number, start) {
  let [table, left] = [first, 1 + (number % life)];
  for (let due = start + Math.random() * pause * 1000; ; due += pause * 1000) {
    await sleep(due - performance.now());
    await table.move();
    times.push(performance.now() - due);
    if (table.over() || !--left) {
      table.close();
      [table, left] = [await open(number), life];
    }
  }
}

async function main() {
  const tables = [];
  let next = 0;
  const opener = async () => {
    while (next < count) {
      const number = next++;
      tables[number] = await open(number);
    }
  };
  await Promise.all(Array.from({ length: 40 }, opener));
  const start = performance.now() + 1000;
  for (const [number, table] of tables.entries()) keepPlaying(table, number, start);
  for await (const line of readline.createInterface(process.stdin)) {
    [times, opened] = [[], 0];
    await sleep(1000 * Number(line));
    console.log(JSON.stringify({ times, opened }));
  }
  process.exit();
}

main();
