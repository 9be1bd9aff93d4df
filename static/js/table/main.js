// Keys, motion and sound for the table. The forms work without any of it.

import { revision } from "./felt.js";
import "./keys.js";
import "./sheets.js";
import { dealCards } from "./steps.js";

if (revision() === "0") dealCards();
