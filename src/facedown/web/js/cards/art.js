/**
 * The cards' artwork. A card is 100 wide and 140 high. Each is drawn when it is first needed, as an
 * SVG image behind a CSS class, because inline SVG is restyled and repainted whenever cards move.
 */

/** @typedef {string | false | Markup[]} Markup */

/** On a phone large cards overlap, and a bold rank is all that can be read of them. */
const FULL_FROM_PX = Math.min(innerWidth, innerHeight) < 480 ? 128 : 100;

const OUTLINE = 'stroke="#33261c" stroke-width=".8"';
/** @type {Record<string, string>} */
const PAINTS = {
  pip: 'fill="currentColor"',
  paper: 'fill="#fffdf7"',
  figure: 'stroke="currentColor" stroke-width="4.8"',
  feature: 'stroke="#33261c" stroke-width="1.8"',
  frame: 'fill="#f7ecd0" stroke="#c9a248"',
  ink: `fill="currentColor" ${OUTLINE}`,
  gold: `fill="#eebc4a" ${OUTLINE}`,
  skin: `fill="#fffaf0" ${OUTLINE}`,
  hair: `fill="#8a5426" ${OUTLINE}`,
  white: `fill="#e6e2da" ${OUTLINE}`,
  "back-field": 'fill="#8c2433"',
  "back-lattice": 'fill="#fff" fill-opacity=".13"',
  "back-line": 'stroke="#f0c45c" stroke-width="1.5"',
  "back-badge": 'fill="#8c2433" stroke="#f0c45c" stroke-width="1.5"',
  "back-gem": 'fill="#f0c45c"',
};

/** Each has a contrast of 7:1 on a white card. @type {Record<string, string>} */
const INKS = { H: "#ad0c1d", D: "#ad0c1d", S: "#15181c", C: "#15181c", "": "#5b3596" };
/** @type {Record<string, string>} */
const FOUR_COLOR_INKS = { D: "#0f4cb8", C: "#08632d" };

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes A class that names a paint gives that paint.
 * @param {...Markup} children
 * @returns {string}
 */
function svg(tag, attributes, ...children) {
  const written = Object.entries(attributes).map(
    ([name, value]) => (name === "class" && PAINTS[value]) || `${name}="${value}"`,
  );
  /** @type {(markup: Markup) => string} */
  const text = (markup) => (Array.isArray(markup) ? markup.map(text).join("") : markup || "");
  return `<${tag} ${written.join(" ")}>${text(children)}</${tag}>`;
}

/** Each suit fills a square of 100 around the origin. @type {Record<string, string>} */
export const SUIT_PATHS = {
  H: "M0 46C-12 28-48 6-48-20-48-50-8-54 0-22 8-54 48-50 48-20 48 6 12 28 0 46Z",
  D: "M0-50Q17-22 39 0 17 22 0 50-17 22-39 0-17-22 0-50Z",
  S: "M0-50C12-30 46-12 46 12 46 36 14 40 4 20Q6 38 17 48H-17Q-6 38-4 20C-14 40-46 36-46 12-46-12-12-30 0-50Z",
  C: "M-12-7A23 23 0 1 1 12-7 23 23 0 1 1 4 19Q6 38 17 48H-17Q-6 38-4 19A23 23 0 1 1-12-7Z",
};

/** Ranks are strokes in a box of 20 by 30, so they need no font. @type {Record<string, string>} */
const RANK_PATHS = {
  2: "M2 8C2-1.5 18-1.5 18 8 18 15 6 20 2 29H18.5",
  3: "M2.5 4.5C6-1 17.5 0 17.5 7.5 17.5 12 13 14 9 14 14 14 18.5 16.5 18.5 21.5 18.5 30.5 5 31.5 1.5 25",
  4: "M14.5 29V1L1 21H19.5",
  5: "M17 1H5L3.5 13.5C9 9.5 18.5 11.5 18.5 20 18.5 30.5 5.5 31.5 2 25.5",
  6: "M16 2.2C8-2 1.5 5 1.5 20.5a8.5 8.7 0 0 0 17 0 8.5 8.7 0 0 0-17 0",
  7: "M1.5 1H18.5L7.5 29",
  8: "M10 14a7.2 6.6 0 1 1 .1 0 8.5 7.6 0 1 1-.2 0",
  9: "M4 27.8C12 32 18.5 25 18.5 9.5a8.5 8.7 0 0 0-17 0 8.5 8.7 0 0 0 17 0",
  10: "M-2.5 4L1 1V29M9 9.5C9-2 22.5-2 22.5 9.5V20.5C22.5 32 9 32 9 20.5Z",
  J: "M16 1V21C16 32 2.5 32 2.5 22",
  Q: "M1 12C1-3 19-3 19 12V18C19 33 1 33 1 18ZM11 21L20 31",
  K: "M2.5 1V29M18 1L2.5 18M8.5 12L19 29",
  B: "M3 1V29H10C21 29 21 14 10 14H3 9C19 14 19 1 9 1Z",
  D: "M2.5 1V29H7C22.5 29 22.5 1 7 1Z",
  H: "M2.5 1V29M17.5 1V29M2.5 15H17.5",
  R: "M3 29V1H9C20 1 20 16 9 16H3M10 16L18.5 29",
  V: "M.5 1L10 29 19.5 1",
  A: "M.5 29L10 1 19.5 29M4 21H16",
};

/** Pips as [column, row], each from -1 to 1. */
const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((y) => [x, y]));
const SIX = [...CORNERS, [-1, 0], [1, 0]];
const EIGHT = [...CORNERS, ...CORNERS.map(([x, y]) => [x, y / 3])];
/** @param {...number} rows */
const middle = (...rows) => rows.map((y) => [0, y]);
/** @type {Record<string, number[][]>} */
const PIPS = {
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: CORNERS,
  5: [...CORNERS, ...middle(0)],
  6: SIX,
  7: [...SIX, ...middle(-0.5)],
  8: [...SIX, ...middle(-0.5, 0.5)],
  9: [...EIGHT, ...middle(0)],
  10: [...EIGHT, ...middle(-2 / 3, 2 / 3)],
};

const ROBE = ["ink", "M26 116V102Q27 86 43 82H57Q73 86 74 102V116Z"];
const HEAD = ["skin", "M38 52H62V66A12 14 0 0 1 38 66Z"];
const EYES = ["feature", "M45 62v1.5M55 62v1.5"];
/** The court cards, as [class, path] from back to front. @type {Record<string, string[][]>} */
const COURTS = {
  K: [
    ROBE,
    ["gold", "M31 90Q50 104 69 90L63 84H37ZM33 52H67V72Q67 78 61 77H39Q33 78 33 72Z"],
    HEAD,
    ["white", "M38 67Q44 72 50 68 56 72 62 67 63 84 50 92 37 84 38 67Z"],
    ["gold", "M35 54L31 32 42 42 50 28 58 42 69 32 65 54Z"],
    ["ink", "M50 43l3 4-3 4-3-4z"],
    EYES,
    ["feature", "M47 75h6"],
  ],
  Q: [
    ["hair", "M35 54Q34 44 50 44T65 54Q66 70 71 86H29Q34 70 35 54Z"],
    ROBE,
    ["skin", "M45 76H55V82L61 84Q50 100 39 84L45 82Z"],
    HEAD,
    ["hair", "M36 62Q36 46 50 47 64 46 64 62 55 59 50 52 45 59 36 62Z"],
    ["gold", "M38 49L34 36Q42 42 44 40L50 30 56 40Q58 42 66 36L62 49Q50 45 38 49Z"],
    EYES,
    ["ink", "M46 71Q50 69.5 54 71 50 75.5 46 71Z"],
  ],
  J: [
    ROBE,
    ["gold", "M35 52H65V68Q69 76 60 76H40Q31 76 35 68Z"],
    ["white", "M36 83L43 78H57L64 83 57 91 50 85 43 91Z"],
    HEAD,
    ["gold", "M52 44Q54 28 71 27 70 42 52 48Z"],
    ["ink", "M35 55Q26 46 38 41 54 36 66 46 69 51 64 55Z"],
    EYES,
    ["feature", "M46 71q4 3 8 0"],
  ],
  JK: [
    ROBE,
    ["gold", "M40 79H60L72 92 59 89 57 102 50 92 43 102 41 89 28 92Z"],
    HEAD,
    ["ink", "M37 56Q36 44 28 48 32 34 44 43 44 33 50 28 56 33 56 43 68 34 72 48 64 44 63 56Z"],
    ["gold", "M28 47a3 3 0 1 0 .1 0M72 47a3 3 0 1 0 .1 0M50 25a3 3 0 1 0 .1 0M37 53H63V57H37Z"],
    EYES,
    ["feature", "M44 69q6 7 12 0"],
  ],
};
const STAR = "M0-48L13-16 47-14 20 8 29 41 0 23-29 41-20 8-47-14-13-16Z";

/**
 * @param {string} suit Empty for the joker's star.
 * @param {number} x
 * @param {number} y
 * @param {number} size Negative turns it upside down.
 * @param {string} [paint]
 */
function pip(suit, x, y, size, paint = "pip") {
  const transform = `translate(${x} ${y}) scale(${size / 100})`;
  return svg("path", { class: paint, d: SUIT_PATHS[suit] ?? STAR, transform });
}

/**
 * @param {string} rank
 * @param {number} x
 * @param {number} y
 * @param {number} height
 */
function figure(rank, x, y, height) {
  if (rank === "JK") return pip("", x, y, height * 0.9);
  const transform = `translate(${x} ${y}) scale(${height / 30}) translate(-10 -15)`;
  return svg("path", { class: "figure", d: RANK_PATHS[rank], transform });
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function picture(rank, suit) {
  if (rank === "A") return pip(suit, 50, 70, 52);
  if (rank in PIPS)
    return PIPS[rank].map(([x, y]) => pip(suit, 50 + 14 * x, 70 + 39 * y, y > 0 ? -19 : 19));
  return [
    svg("rect", { class: "frame", x: 26, y: 22, width: 48, height: 94, rx: 3 }),
    COURTS[rank].map(([paint, d]) => svg("path", { class: paint, d })),
    pip(suit, 50, 107, 13, "paper"),
  ];
}

/**
 * The usual card, and a bold one that takes its place at small sizes or on request. A banded card
 * has its rank across the middle, for when its ends are covered.
 * @param {string} rank
 * @param {string} suit
 * @param {string} wanted
 */
function face(rank, suit, wanted) {
  const [style, letters = "JQKA"] = wanted.split("-");
  const letter = letters["JQKA".indexOf(rank)];
  const index = rank.length === 1 && letter in RANK_PATHS ? letter : rank;
  if (style === "banded") return [figure(rank, 29, 70, 42), pip(suit, 73, 70, 36)];
  const corner = () => [figure(rank, 14, 19, 21), suit && pip(suit, 14, 43, 17)];
  const upsideDown = svg("g", { transform: "rotate(180 50 70)" }, corner());
  const jester = () => COURTS.JK.map(([paint, d]) => svg("path", { class: paint, d }));
  return [
    style !== "bold" && [
      `<style>@media (min-width: ${FULL_FROM_PX}px) { .full { display: inline } .bold { display: none } }</style>`,
      svg("g", { class: "full", display: "none" }, picture(rank, suit), corner(), upsideDown),
    ],
    svg(
      "g",
      { class: "bold" },
      figure(index, rank === "10" ? 26 : 23, 29, 37),
      suit
        ? [pip(suit, 21, 68, 26), pip(suit, 64, 102, 54)]
        : svg("g", { transform: "translate(8 16)" }, jester()),
    ),
  ];
}

function back() {
  const diamonds = [];
  for (let row = 0; row < 8; row++) {
    for (let column = 0; column < 5; column++) {
      diamonds.push(`M${20 + 15 * column} ${14 + 14 * row}l7.5 7-7.5 7-7.5-7z`);
    }
  }
  return [
    svg("rect", { class: "back-field", x: 6, y: 6, width: 88, height: 128, rx: 5 }),
    svg("path", { class: "back-lattice", d: diamonds.join("") }),
    svg("rect", { class: "back-line", x: 10.5, y: 11, width: 79, height: 118, rx: 2 }),
    svg("path", { class: "back-badge", d: "M50 42L72 70 50 98 28 70Z" }),
    svg("path", { class: "back-gem", d: "M50 57L60 70 50 83 40 70Z" }),
  ];
}

/**
 * @param {Markup} markup
 * @param {string} color
 */
function background(markup, color) {
  const frame = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: "0 0 100 140",
    color,
    fill: "none",
    style: "color-scheme: only light", // Or a forced dark mode would turn black ink white.
  };
  const image = svg(
    "svg",
    { ...frame, "stroke-linecap": "round", "stroke-linejoin": "round" },
    // The paper is part of the image, which a browser's forced dark mode leaves alone.
    svg("rect", { class: "paper", x: -5, y: -5, width: 110, height: 150 }),
    markup,
  );
  // With a var() in it, this long value would be parsed again whenever a card is restyled.
  return `{ background-image: url("data:image/svg+xml,${encodeURIComponent(image)}") }`;
}

const drawn = new Set();

/**
 * The class that shows a card's drawing.
 * @param {string | null} card Null for the back.
 * @param {string} style "usual", "banded" or "bold", which may go on with its court letters: "bold-BDKA".
 */
export function drawing(card, style) {
  const name = `art-${card ?? "back"}-${style}`;
  if (drawn.has(name)) return name;
  drawn.add(name);
  const [sheet] = document.styleSheets;
  const [rank, suit] = !card || card === "JK" ? ["JK", ""] : [card.slice(0, -1), card.slice(-1)];
  const markup = card ? face(rank, suit, style) : back();
  sheet.insertRule(`.card.${name} ${background(markup, INKS[suit])}`);
  if (suit in FOUR_COLOR_INKS) {
    sheet.insertRule(
      `.four-colors .any-colors .${name} ${background(markup, FOUR_COLOR_INKS[suit])}`,
    );
  }
  return name;
}
