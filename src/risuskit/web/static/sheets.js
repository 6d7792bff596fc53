import "./regions.js";

document.getElementById("print").addEventListener("click", () => print());
