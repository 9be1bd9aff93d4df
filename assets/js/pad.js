// A score pad. It is one download, and each part runs only where it is needed.

import "./pad/printing.js";

const has = (selector) => document.querySelector(selector);

if (has("#entry")) import("./pad/entering.js");
if (has("#unsent")) import("./pad/keeping.js");
if (has("[data-in-play]")) import("./pad/awake.js");
