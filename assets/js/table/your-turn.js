// Tells a player who is looking elsewhere that it is their turn: by the title, a chime and the icon's badge.

import { showBadge } from "../shared/badge.js";
import { preferences } from "../shared/preferences.js";
import { felt, words } from "./felt.js";
import { play } from "./sound.js";

const PREFIX = `${words.yourTurn} · `;
const plainTitle = document.title.replace(PREFIX, "");
const { otherTurns } = felt.closest("main").dataset; // which a watcher's page lacks
let announcedTurn = document.hidden ? null : felt.dataset.yourTurn;

function tell() {
  const turn = felt.dataset.yourTurn;
  document.title = (turn ? PREFIX : "") + plainTitle;
  if (turn && turn !== announcedTurn && preferences.chime) play("turn");
  if (otherTurns && !document.hidden) showBadge(Number(otherTurns) + Boolean(turn));
  announcedTurn = turn;
}

felt.addEventListener("shown", tell);
tell();
