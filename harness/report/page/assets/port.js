// What changes when code moves from one target to another: the view of `docconform port`.

function portView() {
  if (targets.length < 2) return h("p.empty", "Porting needs a run with two targets.");
  const from = targetNamed(state.from) ?? targets[targets.length > 2 ? 1 : 0];
  const others = targets.filter((target) => target !== from);
  const to = others.find(({ name }) => name === state.to) ?? others[from.column] ?? others[0];
  const choices = (some) => some.map(({ name, label }) => [name, label]);
  const ops = portedOps(from, to);
  const silent = ops.filter((op) => op.worst === 0).length;
  const swap = () => update({ from: to.name, to: from.name });
  const differing = ops.filter((op) => op.differences.length).length;
  const tally = `${number(differing)} of ${counted(ops.length, "op")} differ, ${silent} silently`;
  const render = (op) => portedOp(op, from, to, ops.length <= 3);
  return [
    h(
      "div.controls",
      selectControl("From", "from", choices(targets), from.name),
      selectControl("To", "to", choices(others), to.name),
      h("button", { type: "button", id: "swap", onclick: swap }, "Swap"),
      h("span.muted", { role: "status" }, tally),
    ),
    h("ul.list.port", paged(ops, render, 60)),
  ];
}

/** The ops that `from` has, those with silent differences first. */
function portedOps(from, to) {
  const own = searchCases(state.q).filter((item) => item.source !== "audit");
  const ops = [...groupBy(own, (item) => item.op)].flatMap(([name, members]) => {
    const spelled = spellings().get(name);
    if (!spelled?.[from.column]?.apis.length) return [];
    const rank = (item) => contrastOf(item, from, to).rank;
    const differences = members.filter((item) => contrastOf(item, from, to));
    differences.sort((first, second) => rank(first) - rank(second));
    const worst = differences.length ? rank(differences[0]) : kinds.length;
    const compared = members.some(
      (item) => !isGenerated(item) && [from, to].every((target) => didRun(item, target)),
    );
    const misses = members
      .filter(isGenerated)
      .flatMap((item) => [from, to].filter((one) => didMiss(item, one)).map((one) => [item, one]));
    const draws = members.filter((item) => areUnrelatedDraws(item, from, to)).length;
    return { name, spelled, differences, worst, compared, draws, misses };
  });
  return ops.sort((first, second) => first.worst - second.worst);
}

function didRun(item, target) {
  const name = verdictAt(item, slotOf(target))?.name;
  return ![undefined, "missing", "unsupported", "skipped", "error"].includes(name);
}

function didMiss(item, target) {
  const verdict = verdictAt(item, slotOf(target));
  return verdict?.finding || verdict?.name === "differs";
}

function missedFormula([item, target]) {
  const slot = slotOf(target);
  const link = caseLink(item, slot, breakable(item.id));
  return h("li.line", h("b", target.name), link, badge(verdictAt(item, slot)));
}

function portedOp(op, from, to, open) {
  const byKind = [...groupBy(op.differences, (item) => contrastOf(item, from, to))];
  const spelling = (target) => {
    const { calls = ["no such op"], adaptations = [] } = op.spelled[target.column] ?? {};
    return h(
      "div",
      h("small.muted", target.name),
      calls.map((call) => h("code", call)),
      adaptations.length > 0 && h("p.muted", `Adapted: ${adaptations.join("; ")}`),
    );
  };
  const render = (item) => portedCase(item, from, to);
  const groups = byKind.map(([kind, items]) =>
    lazyDetails(
      h(`span.kind.kind-${kind.name}`, `${kind.text}: ${counted(items.length, "input")}`),
      () => h("ul.list", paged(items, render, 20)),
      open || kind.rank === 0,
    ),
  );
  const same = op.draws
    ? `No difference shows. ${counted(op.draws, "input")} gave random values, which were not compared.`
    : "Alike on every written input that both ran.";
  const alike = op.compared ? same : "No input ran on both.";
  return h(
    "li",
    h("h3", op.name),
    h("div.versus", spelling(from), spelling(to)),
    groups.length ? groups : h("p.muted", alike),
    op.misses.length > 0 &&
      lazyDetails(`${run.wording.misses}: ${counted(op.misses.length, "result")}`, () =>
        h("ul.list", paged(op.misses, missedFormula, 20)),
      ),
  );
}

function portedCase(item, from, to) {
  const results = resultsOf(item);
  const [before, after] = [from, to].map((target) => results.find((r) => r.target === target));
  const outcome = (result) =>
    h(
      "pre",
      h("b", `${result.target.name}${result.reimplemented ? REIMPLEMENTED : ""}: `),
      result.observed.join(""),
    );
  return h(
    "li",
    h("p.line", caseLink(item, after.slot, breakable(item.id)), contrastText(item, from, to)),
    h("p.muted.inputs", h("code", before.inputs.join("; "))),
    h("div.versus", outcome(before), outcome(after)),
  );
}
