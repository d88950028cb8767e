/** Reading the question and the result aloud. */

import { announce } from "../notices.js";
import { preferences } from "../preferences.js";

export const canSpeak = "speechSynthesis" in window;

/** @param {string} text */
export function say(text) {
  if (!canSpeak || !preferences().speech) return announce(text);
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang: "en", rate: 0.9 });
  // Some voices are a service elsewhere, and people's names should stay on this device.
  const local = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && voice.lang.startsWith("en"));
  utterance.voice = local.find(({ lang }) => lang === navigator.language) ?? local[0] ?? null;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

export function hush() {
  if (canSpeak) speechSynthesis.cancel();
}
