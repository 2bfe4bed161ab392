// Shortcuts on any keyboard.

/** The Latin letter of a key. In another alphabet, it is the one that has the key's place on a US keyboard. */
export function letterOf({ key, code }: KeyboardEvent): string | undefined {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^[^ -~]$/u.test(key) ? /^Key(.)$/.exec(code)?.[1]?.toLowerCase() : undefined;
}

export const hasCommandKey = ({ ctrlKey, metaKey }: KeyboardEvent): boolean => ctrlKey || metaKey;
