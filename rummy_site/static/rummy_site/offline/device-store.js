// What the worker keeps in IndexedDB. A write resolves only once it is on the disk.

const NAME = "device";
const SHELF = "kept";

let opening;

export const recall = (key) => transact("readonly", (shelf) => shelf.get(key));

/** Keeps every value, or none. */
export function keep(values) {
  return transact("readwrite", (shelf) => Object.entries(values).forEach(([key, value]) => shelf.put(value, key)));
}

/** Any number of workers, old and new, take their turns at the database under this lock. */
export const inTurn = (work) => navigator.locks.request(NAME, work);

async function transact(mode, work) {
  const transaction = (await (opening ??= open())).transaction(SHELF, mode, { durability: "strict" });
  const request = work(transaction.objectStore(SHELF));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request?.result);
    transaction.onabort = () => reject(transaction.error ?? new Error("The write was abandoned."));
  });
}

function open() {
  const forget = () => (opening = undefined);
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(SHELF);
    request.onerror = () => (forget(), reject(request.error));
    request.onsuccess = () => {
      const database = request.result;
      database.onclose = forget;
      database.onversionchange = () => (forget(), database.close());
      resolve(database);
    };
  });
}
