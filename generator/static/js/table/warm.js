// A module of its own, so that the runtime starts loading before the rest of the page's script has arrived.

import { warmUp } from "../runtime.js";

warmUp("table", "tracker");
