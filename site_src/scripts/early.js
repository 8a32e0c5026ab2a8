// Stands inline in a page's head. So the worker gets its files and loads its model while the page
// is still waiting for its style sheets and its script.

import { early, MAIN, startWorker } from "./shared/start-worker.js";

early.started = startWorker(MAIN);
