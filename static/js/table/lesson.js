// The lesson is stored nowhere, so its address keeps the place.

import { felt } from "./felt.js";

felt.addEventListener("shown", () => history.replaceState(history.state, "", felt.action));
