// A replay's file, in the form in which the page keeps it.

import { Fault } from "../engine/client.ts";
import type { ReplayFile } from "../engine/requests/replays.ts";

/** Most replays are binary, and their names are all that tells them from damaged text. */
export const isReplay = ({ name }: File): boolean => /\.(avf|evfs?|mvf|rmv|rawvf)$/i.test(name);

export function readReplayFile(file: File): Promise<ReplayFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: (reader.result as string).split(";base64,")[1] ?? "" });
    reader.onerror = () => reject(new Fault({ kind: "input", message: `the file ${file.name} could not be read` }));
    reader.readAsDataURL(file);
  });
}
