// Pages are kept for when there is no signal only as copies, which the server draws with no name or message.

/** The cache of the one score pad that is in play. */
export const PAD = "pad";

export const fetchCopy = (address) => fetchWhole(address, { headers: { "Offline-Copy": "1" }, cache: "no-store" });

/** The copies go in with the styles and scripts at `files`. All are fetched first, so a failure loses nothing. */
export async function replaceCache(name, copies, files) {
  const all = [...copies, ...(await Promise.all(files.map((address) => fetchWhole(address))))];
  await caches.delete(name);
  const cache = await caches.open(name);
  await Promise.all(all.map((each) => cache.put(each.url, each)));
}

export const kept = (address) => globalThis.caches?.match(address, { ignoreVary: true });

async function fetchWhole(address, options) {
  const reply = await fetch(address, options);
  if (!reply.ok) throw new Error(`${address} gave ${reply.status}`);
  await reply.clone().blob();
  return reply;
}
