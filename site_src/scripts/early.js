// Starts the page's worker while the rest of the page is still on its way.

import { connect } from "./shared/engine.js";

connect();
