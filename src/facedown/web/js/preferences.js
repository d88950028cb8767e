/** How this browser likes the room to look and sound. */

import { t } from "./language.js";
import { dialog } from "./notices.js";
import { field, select, selectField } from "./screens/fields.js";
import { recall, remember } from "./storage.js";
import { checkbox } from "./ui/controls.js";

const DEFAULTS = {
  theme: "auto",
  fourColors: false,
  sound: true,
  hints: true,
  odds: false,
  speech: false,
  colorsSeen: false,
  nudge: false,
  botSpeed: "normal",
};

const BOT_SPEEDS = ["slow", "normal", "fast"];

const dark = matchMedia("(prefers-color-scheme: dark)");
const stark = matchMedia("(prefers-contrast: more)");

export const preferences = () => ({ ...DEFAULTS, ...recall("preferences", {}) });

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  remember("preferences", { ...preferences(), ...changes });
  applyPreferences();
}

export function applyPreferences() {
  const { theme, fourColors } = preferences();
  const automatic = stark.matches ? "contrast" : dark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = theme === "auto" ? automatic : theme;
  document.documentElement.classList.toggle("four-colors", fourColors);
}

for (const query of [dark, stark]) query.addEventListener("change", applyPreferences);

/**
 * A switch for one preference.
 * @param {Exclude<keyof typeof DEFAULTS, "theme" | "botSpeed">} name
 * @param {string} label
 * @param {string} help
 * @param {() => void} [changed]
 */
export function preferenceSwitch(name, label, help, changed) {
  const control = checkbox(preferences()[name], (checked) => {
    prefer({ [name]: checked });
    changed?.();
  });
  return field(label, control, help);
}

export function themeField() {
  const choose = (/** @type {string} */ theme) => prefer({ theme });
  /** @type {Record<string, string>} */
  const themes = {
    auto: t("As this device"),
    light: t("Light"),
    dark: t("Dark"),
    contrast: t("High contrast"),
  };
  return selectField(
    t("Theme"),
    Object.keys(themes),
    preferences().theme,
    choose,
    (id) => themes[id],
  );
}

/**
 * @param {() => void} [changed]
 * @param {string} [help]
 */
export function botSpeedField(changed, help) {
  const control = select(BOT_SPEEDS, preferences().botSpeed, (botSpeed) => {
    prefer({ botSpeed });
    changed?.();
  });
  return field("Bots' speed", control, help);
}

/** @param {() => void} [changed] */
export function preferencesDialog(changed) {
  dialog("Look and sound", () => [
    themeField(),
    botSpeedField(changed),
    preferenceSwitch(
      "fourColors",
      "Four-color deck",
      "Green clubs and blue diamonds, where color isn't part of the game.",
    ),
    preferenceSwitch("sound", "Sounds", "Quiet ones, for cards and for your turn."),
    preferenceSwitch(
      "nudge",
      "Nudge me on my turn",
      "A buzz, or a notification when you are in another window, if this browser allows it.",
      () => preferences().nudge && globalThis.Notification?.requestPermission(),
    ),
    preferenceSwitch(
      "hints",
      "Tips",
      "A line of help during your first game of each kind.",
      changed,
    ),
  ]);
}
