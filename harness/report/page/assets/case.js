// The dialog that shows one case: one result in full, then every target side by side.

const dialog = document.querySelector("dialog");

function showCase() {
  const item = caseById.get(state.case);
  if (!item) return dialog.close();
  const results = resultsOf(item);
  const nameOf = (result) => result.target.name + (result.reimplemented ? REIMPLEMENTED : "");
  const chosen = results.find((result) => nameOf(result) === state.on) ?? results[0];
  const { says, file } = claimOf(item);
  // What the audit's check says is true of sound docs, and would read as an all-clear here.
  const isFaultyDocs = item.source === "audit" && chosen.verdict.finding;
  const opening = isFaultyDocs ? (chosen.reason ?? chosen.observed.join("")) : says;
  const close = h("button", { type: "button", onclick: () => dialog.close() }, "Close");
  const title = h("h2", { id: "case-title", tabindex: -1, autofocus: "" }, breakable(item.id));
  dialog.replaceChildren(
    h(
      "div.sheet",
      h("div.heading", title, close),
      h("p", opening, " ", h("span.muted", file)),
      siblings(item, chosen.slot),
      resultInFull(chosen, results),
      results.length > 1 && [
        h("h3", "Side by side"),
        isGenerated(item) &&
          h("p.muted", "Each is compared with the formula, not with the others."),
        h(
          "div.sides",
          results.map((result) => side(item, result, result === chosen)),
        ),
      ],
    ),
  );
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  title.focus();
}

dialog.addEventListener("close", () => state.case && !dialog.open && update({ case: "", on: "" }));
dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());

function siblings(item, slot) {
  const all = casesByClaim()
    .get(item.claim)
    .filter((other) => verdictAt(other, slot));
  const render = (other) => {
    const link = caseLink(other, slot, badge(verdictAt(other, slot), other.name));
    if (other === item) link.setAttribute("aria-current", "true");
    link.setAttribute("aria-label", `${other.name}: ${verdictAt(other, slot).name}`);
    return h("li", link);
  };
  const list = h("ul.siblings", { "aria-label": "Cases of this claim" }, paged(all, render, 16));
  return all.length > 1 && list;
}

function resultHeading(result) {
  return [
    badge(result.verdict, result.verdict.name + (result.promised ? "*" : "")),
    result.reimplemented && tag("reimplemented"),
    result.minor && tag("minor"),
    result.changes.map((change) => changeTag(`${change.kind}: ${change.text}`)),
  ];
}

function resultInFull(result, results) {
  const { target } = result;
  // Where this target promises nothing, the claim comes from another's docs.
  const promiser = result.docs.length ? result : results.find((other) => other.docs.length);
  const whose = promiser?.target === target ? "Docs" : `Docs of ${promiser?.target.name}`;
  const fact = (name, ...content) => [h("dt", name), h("dd", content)];
  const status = h("span.status", { role: "status" });
  const script = () => h("pre", { tabindex: 0 }, result.repro);
  return h(
    "section.result",
    h("h3.line", target.label, resultHeading(result)),
    h(
      "p.muted",
      `${result.verdict.meaning}. `,
      result.reimplemented && `This ran our reimplementation, not an op of ${target.framework}.`,
    ),
    h(
      "dl",
      promiser && fact(whose, promiser.docs.map(citation)),
      result.formula && fact("Formula", h("pre.formula", { tabindex: 0 }, result.formula)),
      result.where && fact("Where", h("code", result.where)),
      result.signature && fact("Real signature", h("pre", result.signature)),
      (result.call || result.api) &&
        fact("Call", h("pre", [result.call || result.api, ...result.inputs].join("\n"))),
      result.adaptations && fact("Adapted", result.adaptations.join("; ")),
    ),
    h(
      "div.versus",
      h("div", h("h4", "Expected"), h("pre.expected", markedText(result.expected))),
      h("div", h("h4", "Observed"), h("pre.observed", markedText(result.observed))),
    ),
    h(
      "dl",
      result.reason && fact("Because", result.reason),
      result.suggestion && fact("Suggestion", result.suggestion),
      result.history && fact("Versions", result.history),
      result.tried && fact("Tried", result.tried),
      result.failures.length > 0 &&
        fact("Fails on", h("ul.failures", result.failures.map(failure))),
      result.unstable && fact("Unstable", "The observation changes from run to run."),
      result.known && fact("Known", result.known),
      result.upstream && fact("Upstream", externalLink(result.upstream, result.upstream)),
    ),
    h(
      "p.line",
      result.repro && copyButton("Copy repro script", () => result.repro, status),
      result.issue && copyButton("Copy bug report", () => result.issue, status),
      result.test && copyButton("Copy regression test", () => result.test, status),
      status,
    ),
    result.repro && lazyDetails("Repro script", script),
  );
}

function citation({ title, url, text }) {
  return h("div.citation", externalLink(url, title), text && h("blockquote", text));
}

const symptomTally = ([symptom, names]) => `${symptom} on ${counted(names.length, "input")}`;
const failure = (one) => h("li", h("b", symptomTally(one)), ": ", one[1].join(", "));

function side(item, result, chosen) {
  const { label } = result.target;
  return h(
    chosen ? "div.side.chosen" : "div.side",
    h("h4.line", chosen ? label : caseLink(item, result.slot, label), resultHeading(result)),
    h("code", result.call),
    result.adaptations && h("p.muted", `Adapted: ${result.adaptations.join("; ")}`),
    result.tried
      ? h("pre", [result.tried, ...result.failures.map(symptomTally)].join("\n"))
      : h("pre", markedText(result.observed)),
  );
}
