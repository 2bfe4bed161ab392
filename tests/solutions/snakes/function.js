/* global Queue */
// eslint-disable-next-line no-unused-vars
var snakesAndLadders = function (board) {
  const cells = [0, ...board.reverse().flatMap((row, index) => (index % 2 ? row.reverse() : row))];
  const rolls = new Map([[1, 0]]);
  const queue = new Queue([1]);
  while (!queue.isEmpty()) {
    const cur = queue.dequeue();
    for (let next = cur + 1; next <= cur + 6 && next < cells.length; next++) {
      const end = cells[next] === -1 ? next : cells[next];
      if (!rolls.has(end)) {
        rolls.set(end, rolls.get(cur) + 1);
        queue.enqueue(end);
      }
    }
  }
  return rolls.get(cells.length - 1) ?? -1;
};
