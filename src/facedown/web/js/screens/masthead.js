/** The strip across the top of every page but the table. */

import { h } from "../dom.js";

/** @import { Child } from "../types.js" */

/** @param {...Child} extras */
export function masthead(...extras) {
  const brand = h("a.brand", { href: "#/" }, h("img", { src: "icon.svg", alt: "" }), "Facedown");
  return h("header.masthead", null, h(".masthead-inner", null, brand, extras));
}
