// IndexedDB: the parts of each document, and a token that says which tab may write them.

/** @import { Change } from "./documents.js" */

const NAME = "snowball-wumpus";
/** Keyed by the document's name and the part's index. */
const PARTS = "parts";
/** Holds one token, under this same key. */
const OWNER = "owner";

/** @typedef {string | undefined} Owner */

/** @type {IDBDatabase | undefined} */
let database;
/** @type {Set<IDBTransaction>} */
const underway = new Set();

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((connected, failed) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => {
      for (const store of [PARTS, OWNER]) request.result.createObjectStore(store);
    };
    request.onerror = () => failed(request.error);
    request.onsuccess = () => {
      request.result.onclose = request.result.onversionchange = disconnect;
      connected(request.result);
    };
  });
}

function disconnect() {
  database?.close();
  database = undefined;
}

/**
 * Runs one transaction, and settles once it is committed or undone. With a connection at hand it
 * begins at once, which matters in a page that is closing.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(parts: IDBObjectStore, owner: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  /** @type {IDBTransaction | undefined} */
  let transaction;
  try {
    database ??= await connect();
    const begun = (transaction = database.transaction([PARTS, OWNER], mode));
    underway.add(begun);
    const requests = work(begun.objectStore(PARTS), begun.objectStore(OWNER));
    await new Promise((committed, undone) => {
      begun.oncomplete = committed;
      begun.onabort = () => undone(begun.error);
    });
    return requests;
  } catch (error) {
    // If the work threw half-way, its first half must not be committed.
    if (transaction) attempt(() => transaction?.abort());
    // Safari drops its connection in the background, and says so only by failing.
    disconnect();
    throw error;
  } finally {
    if (transaction) underway.delete(transaction);
  }
}

/** @param {() => void} step It throws if its transaction has ended already, which is no fault. */
function attempt(step) {
  try {
    step();
  } catch {
    // There is nothing left to do.
  }
}

/** @returns {Promise<Owner>} */
export async function readOwner() {
  return (await transact("readonly", (_, owner) => owner.get(OWNER))).result;
}

/**
 * @param {string} token
 * @returns {Promise<Owner>} The owner before.
 */
export async function claim(token) {
  const before = await transact("readwrite", (_, owner) => {
    const request = owner.get(OWNER);
    owner.put(token, OWNER);
    return request;
  });
  return before.result;
}

export async function load() {
  const [keys, texts] = await transact("readonly", (parts) => /** @type {const} */ ([parts.getAllKeys(), parts.getAll()]));
  /** @type {Map<string, string[]>} */
  const documents = new Map();
  for (const [index, key] of keys.result.entries()) {
    const [name] = /** @type {[string, number]} */ (key);
    const parts = documents.get(name) ?? [];
    parts.push(texts.result[index]);
    documents.set(name, parts);
  }
  return documents;
}

/**
 * Stores all of the changes or none. It stores none if the owner is not among those `expected`.
 * @param {Change[]} changes
 * @param {string} token
 * @param {Owner[]} expected
 * @returns {Promise<{ stranger: Owner } | undefined>} The owner that was not expected, if any.
 */
export async function store(changes, token, expected) {
  /** @type {{ stranger: Owner } | undefined} */
  let refusal;
  try {
    await transact("readwrite", (parts, owner) => {
      const request = owner.get(OWNER);
      request.onsuccess = () => {
        if (expected.includes(request.result)) return;
        refusal = { stranger: request.result };
        owner.transaction.abort();
      };
      owner.put(token, OWNER);
      for (const change of changes) {
        const { name, from } = change;
        parts.delete(IDBKeyRange.bound([name, from], [name, Infinity]));
        for (const [index, part] of change.parts.entries()) parts.put(part, [name, from + index]);
      }
    });
  } catch (error) {
    if (!refusal) throw error;
  }
  return refusal;
}

/** A transaction commits only after its page has heard back from it, which a closing page never does. */
export function commitAtOnce() {
  for (const transaction of underway) attempt(() => transaction.commit());
}
