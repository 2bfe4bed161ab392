// An image file, decoded by the browser and read by the engine.

import { editor, refusal } from "../engine/client.ts";
import type { Picture } from "../state/picture.ts";

/** Phones refuse a much larger canvas. */
const MOST_CANVAS_PIXELS = 16_000_000;
/** The picture that is kept has cells of up to this many pixels, and fewer on a large board. */
const KEPT_CELL = 48;
const KEPT_SIDE = 1500;
const UNREADABLE = "the image is damaged, or of a kind that this browser cannot open; save it as a PNG";

export const isPicture = ({ type }: File): boolean => type.startsWith("image/") && !type.includes("svg");

export async function readPicture(file: File): Promise<{ text: string; picture: Picture }> {
  await editor.ask("checkPictureSize", await sizeOf(file));
  const bitmap = await createImageBitmap(file).catch(() => Promise.reject(refusal(UNREADABLE)));
  const scale = Math.min(1, Math.sqrt(MOST_CANVAS_PIXELS / (bitmap.width * bitmap.height)));
  const whole = drawn(bitmap, [0, 0, bitmap.width, bitmap.height], scale);
  bitmap.close();
  const { data, width, height } = whole.getImageData(0, 0, whole.canvas.width, whole.canvas.height);
  const { text, bounds, seen } = await editor.ask("readPicture", { data, width, height });
  const [, , across, down] = bounds;
  const kept = Math.min(1, (KEPT_CELL * seen.columns) / across, KEPT_SIDE / Math.max(across, down));
  return { text, picture: { address: drawn(whole.canvas, bounds, kept).canvas.toDataURL("image/jpeg"), ...seen } };
}

/** An image element reads the header, and leaves the pixels until they are drawn. */
function sizeOf(file: File): Promise<{ width: number; height: number }> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  const loaded = new Promise<{ width: number; height: number }>((resolve, reject) => {
    image.onload = () => resolve({ width: image.naturalWidth, height: image.naturalHeight });
    image.onerror = () => reject(refusal(UNREADABLE));
  });
  return loaded.finally(() => URL.revokeObjectURL(image.src));
}

function drawn(
  source: CanvasImageSource,
  [left, top, width, height]: [number, number, number, number],
  scale: number,
): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = scale < 0.5 ? "high" : "low";
  pen.drawImage(source, left, top, width, height, 0, 0, canvas.width, canvas.height);
  return pen;
}
