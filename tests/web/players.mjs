// @ts-check
// Players who know the rules, and of a deal only what the game tells them.

import assert from "node:assert/strict";
import { announcement, cells } from "./hands.mjs";

/** @import { Tab } from "./site.mjs" */
/** @import { Cell, Hands, Keys } from "./hands.mjs" */

/** @type {(a: Cell, b: Cell) => number} */
const steps = (a, b) => Math.abs(a.column - b.column) + Math.abs(a.row - b.row);
/** @type {(a: Cell, b: Cell) => boolean} */
const touch = (a, b) => Math.max(Math.abs(a.column - b.column), Math.abs(a.row - b.row)) === 1;

/**
 * Takes turns until the round ends.
 * @param {Tab} tab
 * @param {(board: Cell[]) => Promise<void>} turn
 */
async function playOut(tab, turn) {
  const place = await tab.place();
  for (let turns = 0; (await tab.place()) === place; turns++) {
    assert(turns < 30, "the round does not end");
    await turn(await cells(tab));
  }
}

/**
 * @param {Cell[]} rooms
 * @param {number} count
 * @returns {Cell[][]}
 */
function choices(rooms, count) {
  if (count === 0) return [[]];
  return rooms.flatMap((room, index) => choices(rooms.slice(index + 1), count - 1).map((rest) => [room, ...rest]));
}

/**
 * Every way to place the pits and one wumpus that the clues allow.
 * @param {Cell[]} board
 * @param {number} pitCount
 */
function possibleCaves(board, pitCount) {
  const dark = board.filter((room) => room.words.includes("dark"));
  const clues = board.filter((room) => /draught \d/.test(room.words));
  /** @type {(pits: Cell[]) => boolean} */
  const fitsDraughts = (pits) => clues.every((clue) => clue.words.includes(`draught ${pits.filter((pit) => touch(pit, clue)).length}`));
  /** @type {(lair: Cell) => boolean} */
  const fitsStenches = (lair) => clues.every((clue) => clue.words.match(/(\w+) stench/)?.[1] === [undefined, "strong", "faint"][steps(lair, clue)]);
  const slain = board.filter((room) => room.words.includes("slain"));
  const lairs = slain.length > 0 ? slain : dark.filter(fitsStenches);
  return choices(dark, pitCount)
    .filter(fitsDraughts)
    .flatMap((pits) => lairs.filter((lair) => !pits.includes(lair)).map((lair) => ({ pits, lair })));
}

/**
 * An easy delve, by its clues.
 * @param {Tab} tab
 * @param {Hands} hands
 */
export async function delve(tab, hands) {
  const tally = await tab.page.getByText(/^Pits marked/).textContent();
  const pitCount = Number(tally.match(/\d+$/)[0]);
  await playOut(tab, async (board) => {
    const caves = possibleCaves(board, pitCount);
    const entered = board.filter((room) => /draught/.test(room.words) && !room.words.includes("lantern"));
    const next = board.filter((room) => !entered.includes(room) && entered.some((from) => steps(from, room) === 1));
    const safe = next.find((room) => room.words.includes("slain") || caves.every(({ pits, lair }) => lair !== room && !pits.includes(room)));
    if (safe) return hands.act(safe);

    const { lair } = caves[0];
    assert(caves.every((cave) => cave.lair === lair), "nothing is proved");
    const stand = entered.find((room) => steps(room, lair) === 1) ?? assert.fail("no room is beside the wumpus");
    if (!stand.words.includes("you")) return hands.act(stand);
    await hands.press("Fire");
    await hands.aim(stand, lair);
    await hands.press("Shoot");
  });
}

/**
 * A roundup of two snowballs, by asking what each throw would do.
 * @param {Tab} tab
 * @param {Keys} keys
 */
export async function roundup(tab, keys) {
  const ANIMAL = /penguin|rabbit|frog|bear|cat\b/gi;
  /** @type {(words: string) => number} */
  const animalsIn = (words) => words.match(ANIMAL)?.length ?? 0;
  const board = await cells(tab);
  const animals = animalsIn(board.map((cell) => cell.words).join());
  for (const cell of board) {
    await keys.read(cell);
    await tab.keys("d");
    const dealtWith = (await announcement(tab)).split(".").filter((sentence) => /be hit|be together/.test(sentence));
    if (animalsIn(dealtWith.join()) === animals) break;
  }
  await tab.keys("Enter");
  await tab.keys("g");
  await tab.keys("Enter");
}

/**
 * The classic cave, by looking before each step.
 * @param {Tab} tab
 * @param {Keys} keys
 */
export async function classicCave(tab, keys) {
  /** @type {Cell[]} */
  const path = [];
  const visited = new Set();
  await playOut(tab, async (board) => {
    const here = board.find((room) => room.words.includes("you")) ?? assert.fail("the player is nowhere");
    visited.add(board.indexOf(here));
    await tab.keys("v");
    const perils = (await announcement(tab)).replace(/Gold: [^.]*/, "");
    const isNew = (/** @type {Cell} */ room) => steps(room, here) === 1 && !visited.has(board.indexOf(room));
    const ways = board.filter((room) => isNew(room) && !perils.includes(`column ${room.column}, row ${room.row}`));
    const gold = (await cells(tab)).find((room) => room.words.includes("gold")) ?? here;
    const [way] = ways.sort((a, b) => steps(a, gold) - steps(b, gold));
    if (way) path.push(here);
    await keys.act(way ?? path.pop() ?? assert.fail("there is no way on"));
  });
}

/**
 * The classic fight, by throwing where a target must be, or else where most may be.
 * @param {Tab} tab
 * @param {Keys} keys
 */
export async function classicFight(tab, keys) {
  /** @type {(cell: Cell) => number} */
  const promise = ({ words }) => (words.match(/fox|penguin|rabbit/g) ?? []).length * 9 - (words.match(/maybe/g) ?? []).length * 8;
  await playOut(tab, async (board) => {
    const middle = board[(board.length - 1) / 2];
    await keys.act([middle, ...board].sort((a, b) => promise(b) - promise(a))[0]);
    await tab.pause();
  });
}
