"use strict";

function sortBy(table, column, direction) {
  const key = (row) => row.cells[column].textContent.trim();
  const compare = (a, b) => parseFloat(a) - parseFloat(b) || a.localeCompare(b);
  const body = table.tBodies[0];
  body.append(...[...body.rows].sort((a, b) => direction * compare(key(a), key(b))));
  for (const heading of table.tHead.rows[0].cells) heading.removeAttribute("aria-sort");
  table.tHead.rows[0].cells[column].setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
}

for (const heading of document.querySelectorAll("th")) {
  const button = document.createElement("button");
  button.append(...heading.childNodes);
  heading.append(button);
  button.addEventListener("click", () =>
    sortBy(heading.closest("table"), heading.cellIndex, heading.getAttribute("aria-sort") === "ascending" ? -1 : 1));
}

for (const select of document.querySelectorAll(".board select")) {
  const table = select.closest(".board").querySelector("table");
  select.selectedIndex = 0;
  select.addEventListener("change", () => {
    for (const row of table.tBodies[0].rows) {
      [row.cells[0].textContent, row.cells[2].textContent] = Object.values(JSON.parse(row.dataset.views))[select.selectedIndex];
    }
    sortBy(table, 0, 1);
  });
}

for (const link of document.querySelectorAll('a[href^="#event"]')) {
  link.addEventListener("click", () => (document.querySelector(link.hash).closest("details").open = true));
}
