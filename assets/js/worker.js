// The service worker. /sw.js defines SITE, and then has this.

import "./worker/no-signal.js";
import "./worker/pushes.js";
