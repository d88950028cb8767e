/** The rivals in words. games/pickle/rivals.py has their habits, and bench/ladder.py tries the tips. */

/** @type {Record<string, { title: string, habit: string, tip: string, beaten: string }>} */
export const PROFILES = {
  Pip: {
    title: "the eager pea",
    habit: "Lays a 2 or a 10 the moment he can.",
    tip: "Keep your own 2s and 10s until nothing else fits. Pip will have spent his.",
    beaten: "Again! Again!",
  },
  Button: {
    title: "the shy mushroom",
    habit: "Only ever lays one card at a time.",
    tip: "Lay your pairs and threes together, and you will outrun Button.",
    beaten: "Oh. Was I too slow?",
  },
  Blaze: {
    title: "the fiery chili",
    habit: "On a pile of three or more, lays her highest card short of a 2 or a 10.",
    tip: "Blaze throws her best cards away. Stay low, and keep yours to answer them.",
    beaten: "I was only warming up.",
  },
  Rusty: {
    title: "the hasty carrot",
    habit: "Clears any pile with a 10, however small it is.",
    tip: "Rusty wastes his 10s. Keep yours until nothing else fits, and the big piles go to him.",
    beaten: "Over already?",
  },
  Olive: {
    title: "the bookworm",
    habit: "Lays all she has of her lowest rank that fits, and saves 2s and 10s.",
    tip: "Olive spends high pairs at once. While you still draw, lay jacks and higher one at a time.",
    beaten: "That wasn't in the book.",
  },
  Beatrix: {
    title: "the watchful beet",
    habit: "Once you are down to your face-up cards, lays what they can't beat.",
    tip: "Trade your best cards face up. Beatrix can't block a 2, a 10 or an ace.",
    beaten: "I didn't see that coming.",
  },
  Pearl: {
    title: "the copycat onion",
    habit: "Plays like an expert, but matches the rank on the pile whenever she can.",
    tip: "If Pearl doesn't match a card, she had none of that rank. Count on it, and don't hand her a four.",
    beaten: "I could have wept.",
  },
  Gherkin: {
    title: "king of the jar",
    habit: "The full expert. Often passes over his lowest card, to squeeze you.",
    tip: "Gherkin expects your lowest card, so surprise him. A review shows how he would play your cards.",
    beaten: "The jar is yours.",
  },
};
