import { settle } from "../shared/site.js";

settle();
