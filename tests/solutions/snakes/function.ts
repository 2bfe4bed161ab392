function snakesAndLadders(board: number[][]): number {
  const cells = [0, ...board.reverse().flatMap((row, index) => (index % 2 ? row.reverse() : row))];
  const rolls = new Map<number, number>([[1, 0]]);
  for (const [cur, count] of rolls) {
    for (let next = cur + 1; next <= cur + 6 && next < cells.length; next++) {
      const end = cells[next] === -1 ? next : cells[next];
      if (!rolls.has(end)) rolls.set(end, count + 1);
    }
  }
  return rolls.get(cells.length - 1) ?? -1;
}
