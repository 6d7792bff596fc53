import "./regions.js";
import { byId } from "./dom.js";

byId("print").addEventListener("click", () => print());
