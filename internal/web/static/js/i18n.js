// Texts, money and times in the page's language.

/** @type {{texts: Record<string, Record<string, string>>, digits: Record<string, number>}} */
const { texts, digits } = Reflect.get(globalThis, "wording");

export const language = document.documentElement.lang;
const plurals = new Intl.PluralRules(language);

/**
 * The text of a key in locales/. The value named count picks the plural.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const forms = texts[key];
  if (!forms) throw new Error(`no text for ${key}`);
  const text = forms[plurals.select(Number(values.count))] ?? forms.other;
  return text.replace(/\{\{\.(\w+)\}\}/g, (_, name) => String(values[name] ?? ""));
}

/** @param {string} key */
export const hasText = (key) => key in texts;

/**
 * Translates a value of an open set, and leaves an unknown one as it is.
 * @param {string} set
 * @param {string} value
 */
export const nameOf = (set, value) => (hasText(`${set}.${value}`) ? t(`${set}.${value}`) : value);

/**
 * How many decimals a currency's minor unit is.
 * @param {string} currency
 */
export const digitsOf = (currency) => digits[currency] ?? 2;

/**
 * @param {number} amount in the minor unit
 * @param {string} currency
 */
export function money(amount, currency) {
  const minimumFractionDigits = digitsOf(currency);
  return (amount / 10 ** minimumFractionDigits).toLocaleString(language, { style: "currency", currency, minimumFractionDigits });
}

/**
 * A day and a time at a cinema.
 * @param {string} instant
 * @param {string} timeZone
 */
export const when = (instant, timeZone) =>
  new Date(instant).toLocaleString(language === "en" ? "en-GB" : language, {
    timeZone, weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", hourCycle: "h23",
  });

/** A time that the API gave with its cinema's offset. @param {string} instant */
export const whenThere = (instant) => when(`${instant.slice(0, 19)}Z`, "UTC");

/**
 * The last day of a gift card, which expires as that day ends.
 * @param {string} expiresAt
 * @param {string | undefined} timeZone
 */
export const lastDay = (expiresAt, timeZone) => new Date(Date.parse(expiresAt) - 1).toLocaleDateString(language, { dateStyle: "long", timeZone });

/** @param {string[]} items */
export const list = (items) => new Intl.ListFormat(language).format(items);
