// Keys, motion and sound for the table. The forms work without any of it.

import { amongFriends, felt, revision } from "./felt.js";
import "./keys.js";
import "./sheets.js";
import { dealCards } from "./steps.js";
import "./telling.js";

if (revision() === "0" || (amongFriends && /^1(-0)+$/.test(felt.elements.seen.value))) dealCards();
