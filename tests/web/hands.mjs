// @ts-check
// A round as its description tells it, and two ways to act on it: keys alone, and a finger.

import assert from "node:assert/strict";

/** @import { Tab } from "./site.mjs" */

/**
 * @typedef {object} Cell
 * @property {number} column
 * @property {number} row
 * @property {string} words
 * @property {string} name
 */

/**
 * @typedef {object} Hands
 * @property {(name: string) => Promise<void>} press A button.
 * @property {(cell: Cell) => Promise<void>} act Enters a room, or throws at a cell.
 * @property {(from: Cell, to: Cell) => Promise<void>} aim The bow, which is in hand.
 */

/** @param {string} name */
function cellOf(name) {
  const [, words, column, row] = name.match(/^(.*); column (\d+), row (\d+)$/) ?? assert.fail(`${name} is no cell`);
  return { name, words, column: Number(column), row: Number(row) };
}

/**
 * Those of the main board.
 * @param {Tab} tab
 * @returns {Promise<Cell[]>}
 */
export async function cells(tab) {
  return (await tab.page.getByRole("grid").first().getByRole("gridcell").allTextContents()).map(cellOf);
}

/**
 * @param {Tab} tab
 * @returns {Promise<string>}
 */
export const announcement = (tab) => tab.page.getByRole("status").textContent();

/**
 * @param {Tab} tab
 * @returns {Promise<string>}
 */
export const focus = (tab) => tab.page.evaluate(() => document.activeElement?.textContent ?? "");

/** @implements {Hands} */
export class Keys {
  /** @param {Tab} tab */
  constructor(tab) {
    this.tab = tab;
  }

  /** @param {RegExp} name */
  async tabTo(name) {
    for (let presses = 0; !name.test(await focus(this.tab)); presses++) {
      assert(presses < 30, `Tab never reaches ${name}`);
      await this.tab.keys("Tab");
    }
  }

  /** @param {string} name */
  async press(name) {
    await this.tabTo(new RegExp(`^${name}$`));
    await this.tab.keys("Enter");
  }

  /** @param {Cell} cell */
  async read(cell) {
    await this.tabTo(/; column \d+, row \d+$/);
    const from = cellOf(await focus(this.tab));
    const [across, down] = [cell.column - from.column, cell.row - from.row];
    const keys = [
      ...Array(Math.abs(across)).fill(across > 0 ? "ArrowRight" : "ArrowLeft"),
      ...Array(Math.abs(down)).fill(down > 0 ? "ArrowDown" : "ArrowUp"),
    ];
    if (keys.length > 0) await this.tab.keys(keys.join(" "));
    assert((await focus(this.tab)).endsWith(`column ${cell.column}, row ${cell.row}`));
  }

  /**
   * With the bow in hand, the arrows aim it.
   * @param {Cell} from
   * @param {Cell} to
   */
  async aim(from, to) {
    await this.tabTo(/; column \d+, row \d+$/);
    const sideways = to.column > from.column ? "ArrowRight" : "ArrowLeft";
    const upOrDown = to.row > from.row ? "ArrowDown" : "ArrowUp";
    await this.tab.keys(to.row === from.row ? sideways : upOrDown);
  }

  /** @param {Cell} cell */
  async act(cell) {
    await this.read(cell);
    await this.tab.keys("Enter");
  }
}

/** @implements {Hands} */
export class Finger {
  /** @param {Tab} tab */
  constructor(tab) {
    this.tab = tab;
  }

  /** @param {string} name */
  async press(name) {
    await this.tab.tap(...(await this.tab.middleOf(name)));
  }

  /**
   * @param {Cell} _from
   * @param {Cell} to
   */
  async aim(_from, to) {
    await this.act(to);
  }

  /** @param {Cell} cell */
  async act({ column, row }) {
    await this.tab.tap(...(await this.tab.middleOf(new RegExp(`column ${column}, row ${row}$`), "gridcell")));
  }
}
