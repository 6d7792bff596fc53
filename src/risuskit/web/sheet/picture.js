// Chooses a hero's picture, and makes it small enough for the seat to send.
import { first, inputOf } from "../static/dom.js";

const LONGEST_SIDE = 1600;
// It is no part of the sheet, which may be redrawn while the choosing goes on.
const picker = Object.assign(document.createElement("input"), { type: "file", accept: "image/*", hidden: true });
document.body.append(picker);
let formId = "";

/**
 * @param {File} file
 * @param {number} most The letters that there is room for, once a form has encoded them.
 */
async function fitted(file, most) {
  const image = await createImageBitmap(file);
  for (let scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height)); ; scale *= 0.8) {
    const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    // JPEG, which every browser can write, would make whatever is clear black.
    Object.assign(pen, { fillStyle: "#fff", imageSmoothingQuality: "high" }).fillRect(0, 0, width, height);
    pen.drawImage(image, 0, 0, width, height);
    const base64 = canvas.toDataURL("image/jpeg", 0.85).split(",")[1];
    if (encodeURIComponent(base64).length <= most) return base64;
  }
}

document.addEventListener("click", ({ target }) => {
  const form = target.closest("[data-portrays]")?.closest("form");
  if (!form) return;
  formId = form.id;
  picker.dataset.most = first(form, "[data-portrays]").dataset.portrays;
  picker.click();
});

picker.addEventListener("change", async () => {
  const [file] = picker.files ?? [];
  // What cannot be read is sent as nothing, and the table says what it takes.
  const base64 = file && (await fitted(file, Number(picker.dataset.most)).catch(() => ""));
  const form = document.getElementById(formId);
  picker.value = "";
  if (!(file && form instanceof HTMLFormElement)) return;
  inputOf(form, "_picture").value = base64;
  form.requestSubmit();
});
