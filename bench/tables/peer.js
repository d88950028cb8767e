// The Color Game on boardgame.io, with its in-memory store and undo turned off to spare it work.

const { Server, Origins } = require("boardgame.io/server");

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const PACK = [..."CDHS"].flatMap((suit) => RANKS.map((rank) => rank + suit));

const colorGame = {
  name: "color-game",
  disableUndo: true,
  setup: ({ random }) => ({ deck: random.Shuffle(PACK), kept: [[], [], [], []], missed: [] }),
  playerView: ({ G: { deck, ...seen } }) => ({ ...seen, stock: deck.length }),
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }) => (G.deck.length ? undefined : { scores: G.kept.map((cards) => cards.length) }),
  moves: {
    guess: {
      client: false,
      move({ G, playerID }, color) {
        const card = G.deck.shift();
        const right = /[DH]$/.test(card) === (color === "red");
        (right ? G.kept[playerID] : G.missed).push(card);
      },
    },
  },
};

const server = Server({ games: [colorGame], origins: [Origins.LOCALHOST] });
server.run({ port: { port: 0, host: "127.0.0.1" } }).then(({ appServer }) => {
  console.log(`port ${appServer.address().port}`);
});
