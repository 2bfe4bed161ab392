// The address as a link: `#snakes/` or `#mines/`, and then the input, percent-encoded.

export interface Link {
  game: "snakes" | "mines";
  text: string;
}

/** Browsers refuse addresses not far past this. */
const LONGEST = 1_000_000;
/** Safari refuses more than a hundred changes in ten seconds. */
const RETRY_MS = 1000;
let retry: number | undefined;

export function readAddress(): Link | undefined {
  const [, game, encoded = ""] = /^#(snakes|mines)(?:\/(.*))?$/s.exec(location.hash) ?? [];
  if (game !== "snakes" && game !== "mines") return undefined;
  try {
    return { game, text: decodeURIComponent(encoded) };
  } catch {
    // A link that was cut short is shown as it came, and the reader points at the damage.
    return { game, text: encoded };
  }
}

/** `state` survives a reload but is not shared. Tells whether the input fitted. */
export function writeAddress({ game, text }: Link, state: unknown): boolean {
  // Chat programs would take these for markup, or for the end of the link.
  const escape = (symbol: string): string => `%${symbol.charCodeAt(0).toString(16).toUpperCase()}`;
  const encoded = text.length > LONGEST ? text : encodeURIComponent(text).replace(/[!'()*]/g, escape);
  const fits = encoded.length <= LONGEST;
  clearTimeout(retry);
  try {
    history.replaceState(state, "", `#${game}/${fits ? encoded : ""}`);
  } catch {
    retry = setTimeout(() => writeAddress({ game, text }, state), RETRY_MS);
  }
  return fits;
}
