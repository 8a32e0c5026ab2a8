// The cultures' shared page becomes one culture's before the view starts.

import "../shared/culture.js";
import "./page.js";
