// Four people at a table, for each of the two servers.
// `move` resolves when all four sockets have the move, and `deal` begins the next game.

const http = require("node:http");
const { io } = require("socket.io-client");
const WebSocket = require("ws");

const SEATS = [0, 1, 2, 3];
// A match that is sure to last 320 moves.
const OPTIONS = { "guess-that-card": { hands: 100, chips: 1000 } };
const agent = new http.Agent({ keepAlive: true, maxFreeSockets: 4000 });

function post(port, path, body, token) {
  const headers = { "content-type": "application/json" };
  if (token) headers.authorization = `Bearer ${token}`;
  const target = { host: "127.0.0.1", port, path, method: "POST", agent, headers };
  return new Promise((resolve, reject) => {
    const request = http.request(target, async (response) => {
      let text = "";
      for await (const chunk of response) text += chunk;
      if (response.statusCode === 200) resolve(JSON.parse(text));
      else reject(new Error(`${path}: ${text}`));
    });
    request.on("error", reject).end(JSON.stringify(body));
  });
}

/** The latest message of each socket, and a way to wait until all four pass a test. */
function inboxes() {
  const latest = SEATS.map(() => null);
  let check = () => {};
  return {
    latest,
    put(seat, message) {
      latest[seat] = message;
      check();
    },
    all: (test) =>
      new Promise((resolve) => {
        check = () => latest.every((message) => message && test(message)) && resolve();
        check();
      }),
  };
}

async function facedown(ports, game, bySocket) {
  const [port] = ports;
  const host = await post(port, "/api/tables", {
    game,
    players: 4,
    name: "A",
    options: OPTIONS[game],
  });
  const path = `/api/tables/${host.code}`;
  const tokens = [host.token];
  for (const name of "BCD") tokens.push((await post(port, `${path}/seats`, { name })).token);
  const { latest, put, all } = inboxes();
  const sockets = tokens.map((token, index) => {
    const socket = new WebSocket(`ws://127.0.0.1:${ports[index % ports.length]}${path}/live`);
    socket.on("open", () => socket.send(JSON.stringify({ token })));
    return socket.on("message", (data) => put(index, JSON.parse(data)));
  });
  await all(() => true);
  const change = (index, action, body) => {
    const { version } = latest[0];
    const answered =
      bySocket && action === "moves"
        ? sockets[index].send(JSON.stringify(body))
        : post(port, `${path}/${action}`, body, tokens[index]);
    return Promise.all([answered, all((snapshot) => snapshot.version > version)]);
  };
  return {
    over: () => latest[0].over,
    close() {
      for (const socket of sockets) socket.close();
    },
    async deal() {
      if (latest[0].view && !latest[0].over) await change(0, "end", {});
      await change(0, "start", {});
    },
    move() {
      const index = latest.findIndex(({ legal }) => legal.length);
      const { legal, decision } = latest[index];
      const move = legal[Math.floor(Math.random() * legal.length)];
      return change(index, "moves", { move, decision });
    },
  };
}

async function boardgame(port, game) {
  const { latest, put, all } = inboxes();
  const sockets = SEATS.map((seat) => {
    const socket = io(`http://127.0.0.1:${port}/${game}`, {
      transports: ["websocket"],
      forceNew: true,
    });
    socket.on("sync", (id, { state }) => put(seat, { id, ...state }));
    return socket.on("update", (id, state) => put(seat, { id, ...state }));
  });
  let match;
  const keys = [];
  return {
    over: () => Boolean(latest[0].ctx.gameover),
    async deal() {
      match = (await post(port, `/games/${game}/create`, { numPlayers: 4 })).matchID;
      for (const seat of SEATS) {
        const seating = { playerID: `${seat}`, playerName: "A" };
        keys[seat] = (await post(port, `/games/${game}/${match}/join`, seating)).playerCredentials;
        sockets[seat].emit("sync", match, `${seat}`, keys[seat], 4);
      }
      await all(({ id }) => id === match);
    },
    move() {
      const { ctx, _stateID } = latest[0];
      const playerID = ctx.currentPlayer;
      const args = [Math.random() < 0.5 ? "red" : "black"];
      const payload = { type: "guess", args, playerID, credentials: keys[playerID] };
      sockets[playerID].emit("update", { type: "MAKE_MOVE", payload }, _stateID, match, playerID);
      return all((state) => state._stateID > _stateID);
    },
  };
}

module.exports = {
  socket: (port, game) => facedown([port], game, true),
  http: (port, game) => facedown([port], game, false),
  boardgame,
  facedown,
};
