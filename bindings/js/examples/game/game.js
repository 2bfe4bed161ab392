// The board is dealt at the first click, so that deduction alone finishes it from there.

import { mines } from "boardmath";

const SIZE = mines.parseSize("beginner");

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {mines.Game | null} */
let game = null;

/** @param {mines.Cell} cell */
function click(cell) {
  game ??= new mines.Game(new mines.Generator(SIZE, { start: cell }).generate().layout);
  game.click(cell);
  show();
}

/** @param {mines.Cell} cell */
function makeButton(cell) {
  const button = document.createElement("button");
  button.title = `[${cell[0] + 1},${cell[1] + 1}]`;
  button.onclick = () => click(cell);
  button.oncontextmenu = (event) => {
    event.preventDefault();
    game?.toggleFlag(cell);
    show();
  };
  return button;
}

function show() {
  const tiles = game?.position.rows.join("");
  buttons.forEach((button, index) => {
    const tile = tiles?.[index] ?? "?";
    button.textContent = { "?": "", 0: "", F: "⚑" }[tile] ?? tile;
    button.classList.toggle("open", tile !== "?" && tile !== "F");
  });
  const ending = game?.outcome === "won" ? "You won!" : game?.judgeLoss()?.reason;
  element("status").textContent = ending ?? `${game?.flagsLeft ?? SIZE.mines} mines are left. A right click flags one.`;
}

const buttons = Array.from({ length: SIZE.width * SIZE.height }, (_, index) =>
  makeButton([Math.floor(index / SIZE.width), index % SIZE.width]),
);
element("grid").style.setProperty("--width", String(SIZE.width));
element("grid").append(...buttons);
element("new-game").onclick = () => {
  game = null;
  show();
};
element("hint").onclick = () => {
  const hint = game?.outcome === null ? game.position.hint() : null;
  if (!hint?.cell) return;
  element("status").textContent = hint.reason;
  buttons[hint.cell[0] * SIZE.width + hint.cell[1]]?.focus();
};
show();
