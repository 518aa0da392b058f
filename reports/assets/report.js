// Filters for the findings and the long tables. It only hides and shows what the page already holds.
"use strict";

function searchBox(label) {
    const box = Object.assign(document.createElement("input"), {type: "search", placeholder: label});
    box.setAttribute("aria-label", label);
    return box;
}

function holdsWords(element, box) {
    const words = box.value.toLowerCase().split(/\s+/).filter(Boolean);
    return words.every((word) => element.textContent.toLowerCase().includes(word));
}

function addFindingFilters(bar) {
    const findings = [...document.querySelectorAll(".finding")];
    const box = searchBox("Search findings");
    const count = document.createElement("output");
    const menus = ["state", "arch", "check", "verdict", "severity"].map((name) => {
        const menu = Object.assign(document.createElement("select"), {name});
        const values = new Set(findings.map((finding) => finding.dataset[name]));
        if (name === "state") {
            values.add("new");
        }
        menu.setAttribute("aria-label", name);
        menu.append(new Option(`any ${name}`, ""), ...[...values].sort().map((value) => new Option(value)));
        return menu;
    });
    const filter = () => {
        for (const finding of findings) {
            const chosen = menus.every((menu) => !menu.value || menu.value === finding.dataset[menu.name]);
            finding.hidden = !chosen || !holdsWords(finding, box);
        }
        count.value = `${findings.filter((finding) => !finding.hidden).length} of ${findings.length} shown`;
    };
    const reveal = () => {
        const finding = findings.find((each) => `#${each.id}` === location.hash);
        if (finding) {
            Object.assign(finding, {hidden: false, open: true}).scrollIntoView();
        }
    };
    // A sign-off has hundreds of waived findings, which would bury the rest of the page.
    menus[0].value = findings.length > 20 ? "new" : "";
    bar.append(...menus, box, count);
    bar.addEventListener("input", filter);
    addEventListener("hashchange", reveal);
    filter();
    reveal();
}

document.querySelectorAll("#filters").forEach(addFindingFilters);
for (const table of document.querySelectorAll(".searchable")) {
    const box = searchBox("Search rows");
    box.addEventListener("input", () => {
        [...table.rows].slice(1).forEach((row) => (row.hidden = !holdsWords(row, box)));
    });
    table.before(box);
}
