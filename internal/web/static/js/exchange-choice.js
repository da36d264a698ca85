// Choosing which tickets to exchange: each show's link carries the choice.
import { find, on } from "./ui.js";

function carryChoice() {
  const seats = new FormData(find("#exchange", HTMLFormElement)).getAll("seat").map(String);
  const all = seats.length === document.querySelectorAll("#exchange [name=seat]").length;
  find("#none").hidden = seats.length > 0;
  find("#times").hidden = seats.length === 0;
  for (const link of find("#times").querySelectorAll("a")) {
    const address = new URL(link.href);
    address.searchParams.delete("seat");
    for (const seat of all ? [] : seats) address.searchParams.append("seat", seat);
    link.href = address.href;
  }
}

on("change", "#exchange [name=seat]", carryChoice);
// Going back restores the ticks, and not the links.
addEventListener("pageshow", carryChoice);
