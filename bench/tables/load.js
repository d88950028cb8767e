// node load.js SERVER PORT GAME TABLES
// Each line of input is "deal", or a number of moves for every table to make as fast as they are
// answered. Each is answered with a line of JSON: the milliseconds that each move took.

const readline = require("node:readline");
const clients = require("./clients.js");

async function play(table, moves) {
  const times = [];
  while (times.length < moves && !table.over()) {
    const start = performance.now();
    await table.move();
    times.push(performance.now() - start);
  }
  return times;
}

async function main(server, port, game, count) {
  const tables = [];
  while (tables.length < Number(count)) tables.push(await clients[server](Number(port), game));
  for await (const line of readline.createInterface(process.stdin)) {
    if (line === "deal") for (const table of tables) await table.deal();
    const times = await Promise.all(tables.map((table) => play(table, Number(line) || 0)));
    console.log(JSON.stringify(times.flat()));
  }
  process.exit();
}

main(...process.argv.slice(2));
