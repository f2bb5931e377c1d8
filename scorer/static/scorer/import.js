// Says at once that a file is too large, before a slow network has to carry it.

const field = document.getElementById("import-file");

field.addEventListener("change", () => {
  const tooLarge = field.files[0]?.size > Number(field.dataset.mostBytes);
  const message = tooLarge ? field.dataset.tooLarge : "";
  field.setCustomValidity(message);
  field.setAttribute("aria-invalid", tooLarge);
  document.getElementById("import-error").textContent = message;
});
