import "../static/regions.js";
import { byId } from "../static/dom.js";

byId("print").addEventListener("click", () => print());
