// What works on every page with no script of its own.
import { find, on } from "./ui.js";

on("click", "[data-open]", (button) => find(`#${button.dataset.open}`, HTMLDialogElement).showModal());
on("click", "[data-close]", (button) => button.closest("dialog")?.close());
on("click", "[data-print]", () => print());
on("change", "form[data-auto-submit]", (form) => /** @type {HTMLFormElement} */ (form).requestSubmit());

// A page that the back button restores would show seats and payments as they were.
addEventListener("pageshow", (event) => event.persisted && location.reload());
