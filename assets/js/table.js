// Any table: a match, the lesson or a puzzle. It is one download, and each part runs only where it is needed.

import "./table/supported.js";
import { amongFriends, felt, playerAt } from "./table/felt.js";
import "./table/remarks.js";

if (playerAt(felt)) import("./table/playing.js");
if ("faceDown" in felt.dataset) import("./table/face-down.js");
if (amongFriends) import("./table/friends.js");
if ("lesson" in felt.dataset) import("./table/lesson.js");
