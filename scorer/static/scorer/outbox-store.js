// The outbox's list, shared by every tab. It is in IndexedDB because localStorage reaches the disk
// seconds late, and lets one tab overwrite another.
//
// An edit is a function from list to list. It shows in this tab at once, and is then made again to
// the stored list, in one transaction. One that can't be stored is tried again with the next.

const NAME = "outbox";
const HANDS = "hands";

/** Fires "change". */
export const events = new EventTarget();

const otherTabs = new BroadcastChannel(NAME);
let stored = [];
let unwritten = [];
let failed = false;
let turn = Promise.resolve();

export const list = () => edited(stored, unwritten);

export const isStored = () => !failed;

/** Resolves once every edit so far is on the disk, or has failed to get there. */
export const written = () => turn;

export function edit(change) {
  unwritten.push(change);
  sync();
  events.dispatchEvent(new Event("change"));
  return written();
}

/** Writes this tab's edits and reads the other tabs'. */
export const sync = () => (turn = turn.then(exchange));

async function exchange() {
  const edits = [...unwritten];
  try {
    stored = await transact(edits);
    unwritten = unwritten.slice(edits.length);
    failed = false;
    if (edits.length > 0) otherTabs.postMessage(null);
  } catch {
    failed = true;
  }
  events.dispatchEvent(new Event("change"));
}

async function transact(edits) {
  const database = await open();
  const transaction = database.transaction(NAME, edits.length > 0 ? "readwrite" : "readonly", { durability: "strict" });
  database.close();
  const shelf = transaction.objectStore(NAME);
  return new Promise((resolve, reject) => {
    shelf.get(HANDS).onsuccess = ({ target }) => {
      const hands = edited(target.result ?? [], edits);
      if (edits.length > 0) shelf.put(hands, HANDS);
      transaction.oncomplete = () => resolve(hands);
    };
    transaction.onabort = () => reject(transaction.error);
  });
}

function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(NAME);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

const edited = (hands, edits) => edits.reduce((sofar, change) => change(sofar), hands);

otherTabs.addEventListener("message", sync);
sync();
