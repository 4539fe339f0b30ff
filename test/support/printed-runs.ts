// Small Life programs, with and without mistakes, and the ways in which they print. They share nothing with the engine.

const SQUARE = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy])).filter(([dx, dy]) => dx || dy);

/** For each way to keep a honeycomb in an array, the neighbours of a cell in a row. */
export const HONEYCOMBS = {
  diagonal: () => SQUARE.filter(([dx, dy]) => dx !== -dy),
  otherDiagonal: () => SQUARE.filter(([dx, dy]) => dx !== dy),
  oddRows: (y) => SQUARE.filter(([dx, dy]) => dy === 0 || dx !== (y % 2 ? -1 : 1)),
  evenRows: (y) => SQUARE.filter(([dx, dy]) => dy === 0 || dx !== (y % 2 ? 1 : -1)),
};

export const LOOKS = {
  walls: (board, x, y) => board[y]?.[x] ?? 0,
  torus: (board, x, y) => board.at(y % board.length).at(x % board[0].length),
  negative: (board, x, y) => board.at(y)?.at(x) ?? 0,
  flat: (board, x, y) => board.flat()[y * board[0].length + x] ?? 0,
};

export function soupOf(seed, width, height, share = 0.4) {
  let state = seed * 7919 + 1;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  return Array.from({ length: height }, () => Array.from({ length: width }, () => Number(random() < share)));
}

export function runProgram(start, steps, program = {}) {
  const { born = [3], survives = [2, 3], look = LOOKS.walls, neighbours = () => SQUARE } = program;
  const { isInPlace, countsItself, missed, isFrozen, isTransposed, keepsOld } = program;
  const boards = [start];
  while (boards.length <= steps) {
    const old = boards.at(-1);
    const next = old.map((row) => [...row]);
    for (const [y, row] of old.entries()) {
      for (const [x, cell] of row.entries()) {
        if (isFrozen && (x === 0 || y === 0 || x === row.length - 1 || y === old.length - 1)) continue;
        const around = neighbours(y).filter((_, index) => index !== missed);
        const count = around.reduce(
          (sum, [dx, dy]) => sum + look(isInPlace ? next : old, x + dx, y + dy),
          countsItself ? cell : 0,
        );
        next[y][x] = Number((cell ? survives : born).includes(count)) || (keepsOld ? (boards.at(-2)?.[y][x] ?? 0) : 0);
      }
    }
    boards.push(isTransposed ? next.map((_, y) => next.map((row) => row[y])) : next);
  }
  return boards;
}

/** A window on a world that is too large for anything to reach its edge. */
export function runOnPlane(start, steps, program) {
  const margin = 2 * steps;
  const rows = Array.from({ length: start.length + 2 * margin }, (_, y) =>
    Array.from({ length: start[0].length + 2 * margin }, (_, x) => start[y - margin]?.[x - margin] ?? 0),
  );
  return runProgram(rows, steps, program).map((board) =>
    board.slice(margin, -margin).map((row) => row.slice(margin, -margin)),
  );
}

const lines = (board, dead, alive, between = '') =>
  board.map((row) => row.map((cell) => (cell ? alive : dead)).join(between));
const each = (print) => (boards) => `${boards.map((board, at) => print(board, at).join('\n')).join('\n')}\n`;
const ruled = (board, mark, more = 0) => mark.repeat(board[0].length + more);

export const STYLES = {
  plain: each((board) => [...lines(board, '.', '#'), '']),
  unparted: each((board) => lines(board, '.', 'o')),
  digits: each((board, at) => [`Step ${at + 1}:\r`, ...lines(board, 0, 1, ' ').map((line) => `${line} \r`)]),
  numbersAsHeadings: each((board, at) => [at, ...lines(board, '-', '+')]),
  spaces: each((board, at) => ['', `Generation ${at}`, ...lines(board, ' ', 'x')]),
  trimmed: each((board, at) => [`gen ${at}`, ...lines(board, ' ', '*').map((line) => line.trimEnd())]),
  trimmedAndUnheaded: each((board) => [...lines(board, ' ', '@').map((line) => line.trimEnd()), '']),
  framed: each((board) => [
    `+${ruled(board, '-')}+`,
    ...lines(board, ' ', 'O').map((line) => `|${line}|`),
    `+${ruled(board, '-')}+`,
  ]),
  framedInItsOwnMark: each((board) => [
    ruled(board, '#', 2),
    ...lines(board, ' ', '#').map((line) => `#${line}#`),
    ruled(board, '#', 2),
  ]),
  table: each((board) => [
    ...lines(board, '   ', ' X ', '|').flatMap((line) => [`${ruled(board, '+---')}+`, `|${line}|`]),
    '',
  ]),
  numbered: each((board) => [
    `   ${board[0].map((_, x) => x % 10).join(' ')}`,
    ...lines(board, '·', '●', ' ').map((line, y) => `${String(y).padStart(2)} ${line}`),
  ]),
  doubleWidth: each((board) => lines(board, '  ', '██').map((line, y) => (y ? line : `\x1b[2J\x1b[H${line}`))),
  redrawn: each((board, at) =>
    lines(board, '. ', '[]').map((line, y) => (y || !at ? line : `\x1b[${board.length}A${line}`)),
  ),
  coloured: each((board) => ['\x1b[H', ...lines(board, '\x1b[40m  \x1b[0m', '\x1b[47m  \x1b[0m')]),
  emoji: each((board) => [...lines(board, '  ', '🐝'), '~~~~']),
  lists: each((board) => [JSON.stringify(board).replaceAll(',', ', ')]),
  truthValues: each((board) => [...lines(board, 'False', 'True', ', ').map((line) => `[${line}]`), '---']),
  numpy: each((board) => [`[[${lines(board, '0.', '1.', ' ').join(']\n [')}]]`]),
};
