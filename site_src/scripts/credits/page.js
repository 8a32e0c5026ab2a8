import { pack } from "../shared/page-data.js";
import { settle } from "../shared/site.js";

// A visitor who comes from a culture finds its terms open.
const sources = location.search && document.getElementById(`${pack.name.split("/")[1]}-sources`);
if (sources) {
  sources.closest("details")?.setAttribute("open", "");
  sources.scrollIntoView({ block: "center" });
}
settle();
