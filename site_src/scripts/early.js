// Starts the page's worker while the rest of the page is still on its way.

import { connect } from "./shared/engine.js";
import { workerNames } from "./shared/page.js";

connect(workerNames[0]);
