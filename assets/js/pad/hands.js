// Tapping a hand into a field, rank by rank. The server scores it.

export const form = document.getElementById("entry");

const ranksIn = (field) => field.value.toUpperCase().match(/10|JOKER|[^\s,/]/g) ?? [];

export const isWholeHand = (field) => ranksIn(field).length >= Number(form.dataset.slots);

function write(field, ranks) {
  const startsRow = (slot) => slot && slot % form.dataset.columns === 0;
  field.value = ranks.map((rank, slot) => (startsRow(slot) ? `/ ${rank}` : rank)).join(" ");
}

/** After a whole hand, it begins another. */
export function addRank(field, rank) {
  write(field, [...(isWholeHand(field) ? [] : ranksIn(field)), rank]);
}

export const deleteRank = (field) => write(field, ranksIn(field).slice(0, -1));
