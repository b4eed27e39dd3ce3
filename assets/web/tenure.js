// One tab's spell of owning the game: it loads the documents, and commits every change to them.

import * as database from "./database.js";
import { Documents, SCORES } from "./documents.js";
import { bringOver } from "./earlier-release.js";
import { tell } from "./news.js";

/** @import { Owner } from "./database.js" */
/** @import { Change } from "./documents.js" */

/**
 * What a tab passes to the next. Its changes hold only for a database that had one of these owners.
 * @typedef {{ token: string, owners: Owner[], changes: Change[] }} Handover
 */

/** @typedef {{ onSettled: () => void, onOusted: () => void }} Listeners */

const RETRY_EVERY = 2000;

export class Tenure {
  token = crypto.getRandomValues(new Uint32Array(2)).join("-");
  documents = new Documents(new Map(), () => {});
  /** The token of the tab whose unsaved changes this one has taken on. */
  adoptedFrom = "";
  /**
   * The database may name any of these and still be this tab's. A full one cannot take a new token.
   * @type {Owner[]}
   */
  #owners = [this.token];
  #listeners;
  #afterCommit = () => {};
  #isCommitDue = false;
  #retryTimer = 0;
  /** As the game was last told it. */
  #trouble = "";
  /** The player may have dismissed the trouble, and a score that is at stake repeats it. */
  #isWorthRepeating = false;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
  }

  /** @param {Handover | undefined} handover */
  async begin(handover) {
    /** @type {Map<string, string[]>} */
    let parts = new Map();
    /** @type {Owner} */
    let before;
    try {
      before = await database.claim(this.token).catch(async () => {
        const owner = await database.readOwner();
        this.#owners.push(owner);
        return owner;
      });
      parts = await database.load();
    } catch {
      // Play goes on from nothing, so only a database that has never been used may be written. The
      // token changes, since the claim may have got through before the loading failed.
      before = undefined;
      this.token += " unread";
      this.#owners = [this.token, undefined];
    }
    this.documents = new Documents(parts, (name) => this.#noteChange(name));
    if (handover?.owners.includes(before)) {
      for (const change of handover.changes) this.documents.apply(change);
      this.adoptedFrom = handover.token;
    }
    this.#afterCommit = bringOver(this.documents);
    if (this.isSaved()) this.#afterCommit();
  }

  /** @returns {Handover} */
  end() {
    this.commit();
    this.documents.close();
    clearTimeout(this.#retryTimer);
    return { token: this.token, owners: this.#owners, changes: this.documents.unsaved() };
  }

  get isOver() {
    return this.documents.isClosed;
  }

  isSaved() {
    return this.documents.unsaved().length === 0;
  }

  hasUnsavedScores() {
    return this.documents.unsaved().some(({ name }) => name === SCORES);
  }

  /** A change that is merely on its way does not count, since closing the page commits it. */
  wouldLoseRounds() {
    const hasRounds = this.documents.unsaved().some(({ name }) => name.startsWith("unfinished"));
    if (this.isOver) return this.hasUnsavedScores();
    return this.#trouble !== "" && (hasRounds || this.hasUnsavedScores());
  }

  /** A tab that the browser had frozen can have missed being asked for the game. */
  async checkOwner() {
    const owner = await database.readOwner().catch(() => undefined);
    if (owner !== undefined && !this.#owners.includes(owner)) this.#listeners.onOusted();
  }

  retry() {
    this.#isWorthRepeating = true;
    this.commit();
  }

  /**
   * Each commit carries every change that is not known to be safe. So a round can never be struck
   * from the waiting list by one commit when its score was lost with another.
   */
  async commit() {
    this.#isCommitDue = false;
    clearTimeout(this.#retryTimer);
    const changes = this.documents.unsaved();
    if (changes.length === 0 || this.isOver) return;
    try {
      const refusal = await database.store(changes, this.token, [...this.#owners]);
      if (refusal) {
        this.#answerRefusal(refusal.stranger);
        return;
      }
      this.#owners = [this.token];
      this.documents.confirm(changes);
      this.#report("");
      this.#afterCommit();
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      const cause = isFull ? "This browser's storage is full" : "This browser does not let the page store anything";
      this.#report(`${cause}, so what you play is not saved. It lasts only while this tab is open.`);
      clearTimeout(this.#retryTimer);
      this.#retryTimer = setTimeout(() => this.commit(), RETRY_EVERY);
    }
    this.#listeners.onSettled();
  }

  /** @param {Owner} stranger */
  #answerRefusal(stranger) {
    // A database with no owner has been emptied, by the player or the browser.
    if (stranger === undefined) {
      this.#owners.push(undefined);
      this.documents.markAllUnsaved();
      this.commit();
    } else {
      this.#listeners.onOusted();
    }
  }

  /** @param {string} name */
  #noteChange(name) {
    if (name === SCORES) this.#isWorthRepeating = true;
    if (this.#isCommitDue) return;
    this.#isCommitDue = true;
    // This waits until the game has finished its frame, and so gathers all that the frame wrote.
    queueMicrotask(() => this.#isCommitDue && this.commit());
  }

  /** @param {string} trouble */
  #report(trouble) {
    const isNews = trouble !== this.#trouble || (trouble !== "" && this.#isWorthRepeating);
    if (isNews && !this.isOver) tell(trouble ? "not saved" : "saved", { text: trouble });
    this.#trouble = trouble;
    this.#isWorthRepeating = false;
  }
}
