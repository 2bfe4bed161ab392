// The address as a link: `#snakes` or `#mines`, any settings after a `?`, a `/`, and the input, percent-encoded.
// `#play` has settings only, and `#review` has nothing.

const PLACES = ["snakes", "mines", "play", "review"] as const;
/** Browsers refuse addresses not far past this. */
const LONGEST = 1_000_000;

export interface Link {
  place: (typeof PLACES)[number];
  settings: URLSearchParams;
  text: string;
}

export function parseLink(hash: string): Link | undefined {
  const [, name, query, encoded = ""] = /^#(\w+)(?:\?([^/]*))?(?:\/(.*))?$/s.exec(hash) ?? [];
  const place = PLACES.find((place) => place === name);
  return place && { place, settings: new URLSearchParams(query), text: decoded(encoded) };
}

/** An input that is too long is left out. */
export function hashOf({ place, settings, text }: Link): { hash: string; isWhole: boolean } {
  // Chat programs would take these for markup, or for the end of the link.
  const escape = (symbol: string): string => `%${symbol.charCodeAt(0).toString(16).toUpperCase()}`;
  const encoded = text.length > LONGEST ? text : encodeURIComponent(text).replace(/[!'()*]/g, escape);
  const isWhole = encoded.length <= LONGEST;
  const query = settings.size > 0 ? `?${settings.toString()}` : "";
  return { hash: `#${place}${query}/${isWhole ? encoded : ""}`, isWhole };
}

/** A link that was cut short is shown as it came, and the reader points at the damage. */
function decoded(encoded: string): string {
  try {
    return decodeURIComponent(encoded);
  } catch {
    return encoded;
  }
}
