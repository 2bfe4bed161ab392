// The address as a link: `#` and a place, any settings after a `?`, a `/`, and the input, percent-encoded.

/** Browsers refuse addresses not far past this. */
const LONGEST = 1_000_000;
/** The setting that gives the length of an input, so that a link can tell that it was cut short. */
const LENGTH = "chars";
/** No program cuts a link to an input that is shorter than this. */
const SHORTEST_MEASURED = 60;

export interface Link {
  place: string;
  settings: URLSearchParams;
  text: string;
}

export function parseLink(hash: string): Link & { isCut: boolean } {
  const [, place = "", query, encoded = ""] = /^#?([^?/]*)(?:\?([^/]*))?(?:\/(.*))?$/s.exec(hash) ?? [];
  const settings = new URLSearchParams(query);
  const length = Number(settings.get(LENGTH));
  settings.delete(LENGTH);
  const whole = decoded(encoded);
  // The cut may have fallen within the escapes of a character.
  const text = whole ?? decoded(encoded.replace(/(%[89A-F][\dA-F])*(%.?)?$/i, "")) ?? encoded;
  return { place, settings, text, isCut: whole === undefined || text.length < length };
}

/** An input that is too long is left out. */
export function hashOf({ place, settings, text }: Link): { hash: string; isWhole: boolean } {
  // Chat programs would take these for markup, or for the end of the link.
  const escape = (symbol: string): string => `%${symbol.charCodeAt(0).toString(16).toUpperCase()}`;
  const encoded = text.length > LONGEST ? text : encodeURIComponent(text).replace(/[!'()*]/g, escape);
  const isWhole = encoded.length <= LONGEST;
  const all = new URLSearchParams(settings);
  if (isWhole && text.length >= SHORTEST_MEASURED) all.set(LENGTH, String(text.length));
  const query = all.size > 0 ? `?${all.toString()}` : "";
  return { hash: `#${place}${query}/${isWhole ? encoded : ""}`, isWhole };
}

function decoded(encoded: string): string | undefined {
  try {
    return decodeURIComponent(encoded);
  } catch {
    return undefined;
  }
}
