/** The seed that was typed, or else a fresh one. */
export function seedFrom(field: HTMLInputElement): string {
  return field.value.trim() || String(crypto.getRandomValues(new Uint32Array(1))[0]);
}
