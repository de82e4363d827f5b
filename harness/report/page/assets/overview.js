// The opening view: scores, agreement, changes and findings.

function overviewView() {
  return [
    problems(),
    h("div.top", scoresSection(), run.agreement.length > 0 && agreementSection()),
    run.changes.length > 0 && changesSection(),
    findingsSection(),
    run.lacking.apis.length > 0 && lackingSection(),
    run.notices.length > 0 && h("section", h("h2", "Notes on the run"), notes(run.notices)),
  ];
}

const noticeText = (notice) => `${notice.target}: ${notice.message}`;
const notes = (notices) =>
  h(
    "ul.list",
    paged(notices, (one) => h("li", noticeText(one)), 20),
  );

function problems() {
  const errors = run.scores.reduce((sum, score) => sum + (score.verdicts.error ?? 0), 0);
  const lines = [
    run.partial && "Partial: the run was interrupted, and this is only what finished.",
    errors > 0 && [
      h("a", { href: linkTo({ view: "matrix", verdict: "error" }) }, counted(errors, "error")),
      ": the harness or the environment failed there.",
    ],
    ...run.failures.map(noticeText),
  ].filter(Boolean);
  return (
    lines.length > 0 &&
    h(
      "ul.problems",
      paged(lines, (line) => h("li", line), 5),
    )
  );
}

function scoresSection() {
  const bySource = [...groupBy(run.scores, (score) => score.source)];
  return h(
    "section.scores",
    h("h2", "Each framework against its own docs"),
    bySource.map(([source, scores], position) => [
      (bySource.length > 1 || source !== "spec") && h("h3", run.sources[source]),
      h(position ? "div.cards.minor" : "div.cards", scores.map(scoreCard)),
      position === 0 && h("p.muted", run.wording.score),
    ]),
    bySource.length === 0 && h("p", "The run has no results."),
  );
}

function scoreCard(score) {
  const filter = { view: "matrix", target: score.target, source: score.source };
  const present = verdicts.filter((verdict) => score.verdicts[verdict.name]);
  const link = (verdict, content) =>
    h("a", { href: linkTo({ ...filter, verdict: verdict.name }) }, content);
  const text = (verdict) => `${number(score.verdicts[verdict.name])} ${verdict.name}`;
  const findings = present.filter((verdict) => verdict.finding);
  const others = present.filter((verdict) => !verdict.finding && verdict.name !== "pass");
  const shares = [
    [verdictNamed("pass"), score.kept],
    [verdictNamed("violation"), score.tested - score.kept],
  ];
  return h(
    "div.card",
    h("h4", targetNamed(score.target).label),
    score.source !== "explore" && [
      h("p.score", score.text),
      bar(shares.filter(([, count]) => count)),
      h("p", `${number(score.kept)} of ${counted(score.tested, "case")}`),
    ],
    h(
      "p.line",
      findings.map((verdict) => link(verdict, badge(verdict, text(verdict)))),
      findings.length === 0 && "No findings",
    ),
    h(
      "p.line.muted.others",
      others.map((verdict) => link(verdict, text(verdict))),
      score.minor > 0 && link({ name: "minor" }, `${number(score.minor)} minor`),
      score.reimplemented > 0 && h("span", `${number(score.reimplemented)} reimplemented`),
    ),
  );
}

function agreementSection() {
  const cell = (from, to) => {
    const found = run.agreement.find(({ pair }) => pair[0] === from.name && pair[1] === to.name);
    if (!found) return h("td");
    // The scale starts at a half, since frameworks seldom agree less than that.
    const depth = Math.max(0, Math.round((100 * found.alike) / found.compared - 50));
    const href = linkTo({ view: "port", from: from.name, to: to.name });
    const title = `${from.name} to ${to.name}: ${number(found.alike)} cases alike`;
    const content = [h("b", found.text), h("small", `of ${number(found.compared)}`)];
    return h("td", h("a", { href, title, style: `--depth:${depth}%` }, content));
  };
  const row = (from) =>
    h(
      "tr",
      h("th", { scope: "row" }, from.name),
      targets.map((to) => cell(from, to)),
    );
  const head = h(
    "tr",
    h("td"),
    targets.map((to) => h("th", { scope: "col" }, to.name)),
  );
  return h(
    "section.agreement",
    h("h2", "How often they agree"),
    h("div.scroller", h("table", head, targets.map(row))),
    h("p.muted", run.wording.agreement),
  );
}

function changesSection() {
  const render = (change) => {
    const [item] = casesOfChange(change);
    const target = targetNamed(change.target);
    const label = breakable(change.label);
    const slot = target && slotOf(target, change.label.endsWith(REIMPLEMENTED));
    const name = item && target ? caseLink(item, slot, label) : h("span", label);
    return h("li.line", changeTag(change.kind), h("b", change.target), name, change.text);
  };
  const rank = (change) => (verdictNamed(change.after) ?? verdictNamed("error")).rank;
  const worstFirst = run.changes.toSorted((first, second) => rank(first) - rank(second));
  return h(
    "section.changes",
    h("h2", `${counted(run.changes.length, "change")} from the baseline`),
    h("ul.list", paged(worstFirst, render, 5)),
  );
}

function findingsSection() {
  const total = (causes) => causes.reduce((sum, cause) => sum + cause.results.length, 0);
  const tally = (causes) =>
    h("span.muted", `${counted(causes.length, "cause")}, ${counted(total(causes), "case")}`);
  const shown = run.causes.filter((cause) => !state.target || cause.target === state.target);
  const choices = [["", "All"], ...targets.map((target) => [target.name, target.label])];
  const compared = targets.some((target) => target.compared);
  const baseline = compared ? "No change from the baseline." : "Not compared with a baseline.";
  return h(
    "section.findings",
    h(
      "div.line",
      h("h2", "Findings"),
      targets.length > 1 && selectControl("Target", "target", choices),
      run.changes.length === 0 && h("span.muted", baseline),
    ),
    shown.length === 0 && h("p", "None."),
    [...groupBy(shown, (cause) => cause.severity)].map(([severity, causes]) => [
      h("h3.line", run.severities[severity], tally(causes)),
      h("ul.list", paged(causes, causeRow, 8)),
    ]),
  );
}

function lackingSection() {
  const render = ({ target, api, dtypes, cases }) => {
    const link = caseLink(caseById.get(cases[0]), slotOf(targetNamed(target)), breakable(api));
    return h("li.line", h("b", target), h("code", link), dtypes.join(", "));
  };
  const shown = run.lacking.apis.filter((one) => !state.target || one.target === state.target);
  return h(
    "section.lacking",
    h("h2", run.lacking.title),
    h("p.muted", run.lacking.note),
    h("ul.list", paged(shown, render, 8)),
  );
}

function causeRow(cause) {
  const slot = slotOf(targetNamed(cause.target));
  const link = (id, text) => caseLink(caseById.get(id), slot, breakable(text));
  const member = ([at, [id, note]]) =>
    h("li.line", link(id, id), at < cause.new && changeTag("new"), note);
  const members = () => h("ul", paged([...cause.results.entries()], member, 20));
  const [[first]] = cause.results;
  const more = cause.ops.length > 1 && ` and ${number(cause.ops.length - 1)} more`;
  const tally = counted(cause.results.length, "case");
  return h(
    "li.cause",
    h("b", cause.target),
    h("span", h("code", link(first, cause.ops[0])), more, " ", cause.new > 0 && changeTag("new")),
    h(
      "span.why",
      cause.text,
      cause.versions && [" ", h("span.muted", `(${cause.versions})`)],
      cause.upstream && [" ", externalLink(cause.upstream, "upstream")],
    ),
    cause.results.length > 1 ? lazyDetails(tally, members) : h("span.muted", tally),
  );
}
