/** Reading the question and the result aloud. */

import { pageLanguage, t } from "../language.js";
import { LANGUAGES } from "../languages.js";
import { announce } from "../notices.js";
import { preferences } from "../preferences.js";

export const canSpeak = "speechSynthesis" in window;

/**
 * Apple's joke voices, and its robotic ones. Safari translates their names but not their URIs,
 * where some have an older name. Chrome gives the name as the URI.
 */
const JOKES = new RegExp(
  `(^|\\.)(${[
    "Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester",
    "(Pipe )?Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox|Fred|Junior|Kathy|Ralph",
    "Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley",
  ].join("|")})($| \\()`,
);
const GESTURES = ["click", "keydown"];
const LOOK_AGAIN_MS = 100;

/** How many more times to look for voices. Safari 15 doesn't say when they come, and some never do. */
let looks = 20;
let waiting = 0;

// Some browsers load their voices only once they are asked for them.
if (canSpeak) speechSynthesis.getVoices();

// An iPad stays silent until something has been said during a tap, and our words come later.
function unlock() {
  if (!canSpeak || !preferences().speech) return;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  for (const type of GESTURES) removeEventListener(type, unlock);
}
for (const type of GESTURES) addEventListener(type, unlock);

/** Android writes en_GB. @param {string} tag */
const spelled = (tag) => tag.toLowerCase().replace("_", "-");

/** If possible in the listener's accent. @type {(voices: SpeechSynthesisVoice[], language: string) => SpeechSynthesisVoice | undefined} */
function bestOf(voices, language) {
  const accents = navigator.languages.map(spelled);
  const rank = (/** @type {SpeechSynthesisVoice} */ { lang }) =>
    [...accents, spelled(lang)].indexOf(spelled(lang));
  return (
    voices
      // Some voices are a service elsewhere, and people's names should stay on this device.
      .filter(({ localService, voiceURI }) => localService && !JOKES.test(voiceURI))
      .filter(({ lang }) => spelled(lang).split("-")[0] === language)
      .sort((a, b) => rank(a) - rank(b) || Number(b.default) - Number(a.default))
      .at(0)
  );
}

/**
 * English may be left to the browser's own choice, unless it lists only other languages' voices.
 * @param {string} language
 */
function hasVoice(language) {
  const voices = speechSynthesis.getVoices();
  const english = !voices.length || voices.some(({ lang = "en" }) => lang.startsWith("en"));
  return Boolean(bestOf(voices, language)) || (language === "en" && english);
}

/** Why this language is not being read aloud though it should be, if that is so. @param {string} language */
export function speechTrouble(language) {
  if (!canSpeak || !preferences().speech || hasVoice(language)) return "";
  return t("This device has no voice for {language}, so that is not read aloud.", {
    language: LANGUAGES[language],
  });
}

/** @type {(text: string, language: string) => void} */
function speak(text, language) {
  const voices = speechSynthesis.getVoices();
  if (!voices.length && looks) {
    looks--;
    waiting = setTimeout(speak, LOOK_AGAIN_MS, text, language);
    return;
  }
  if (!hasVoice(language)) return announce(text);
  const voice = bestOf(voices, language) ?? null;
  const lang = voice?.lang.replace("_", "-") ?? language;
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang, rate: 0.9 }),
  );
}

/** @param {string} text */
export function say(text, language = pageLanguage()) {
  if (!canSpeak || !preferences().speech) return announce(text);
  hush();
  speak(text, language);
}

export function hush() {
  clearTimeout(waiting);
  if (canSpeak) speechSynthesis.cancel();
}
