/** The rivals in words. games/pickle/rivals.py has their habits, and bench/ladder.py tries the tips. */

/** @type {Record<string, { title: string, habit: string, tip: string }>} */
export const PROFILES = {
  Pip: {
    title: "the eager pea",
    habit: "Lays a 2 or a 10 the moment he can.",
    tip: "Keep your own 2s and 10s until nothing else fits. Pip will have spent his.",
  },
  Button: {
    title: "the timid mushroom",
    habit: "Only ever lays one card at a time.",
    tip: "Lay your pairs and threes together, and you will outrun Button.",
  },
  Blaze: {
    title: "the hot-headed chili",
    habit: "On a pile of three or more, lays her highest card short of a 2 or a 10.",
    tip: "Blaze throws her best cards away. Stay low, and keep yours to answer them.",
  },
  Rusty: {
    title: "the hasty carrot",
    habit: "Clears any pile with a 10, however small it is.",
    tip: "Rusty never has a 10 saved. Let the pile grow, then lay a high card.",
  },
  Olive: {
    title: "who plays by the book",
    habit: "Always lays all she has of her lowest rank that fits.",
    tip: "Olive spends her high pairs at once. Lay your jacks and higher one at a time.",
  },
  Beatrix: {
    title: "the watchful beet",
    habit: "Once you are down to your face-up cards, lays what they can't beat.",
    tip: "Put a 2 or a 10 face up and keep it for last. Beatrix can't block those.",
  },
  Pearl: {
    title: "the copycat onion",
    habit: "Plays like an expert, but matches the rank on the pile whenever she can.",
    tip: "Pearl can't resist a match. When she doesn't make one, she has none of that rank.",
  },
  Gherkin: {
    title: "king of the jar",
    habit: "The full expert. Often passes over his lowest card, to squeeze you.",
    tip: "Gherkin expects you to lay your lowest card, so don't always. Review shows what he would do.",
  },
};
