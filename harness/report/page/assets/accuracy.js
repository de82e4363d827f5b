// The worst error against a formula, by op, dtype and target.

const hasAccuracy = embedded("accuracy").length > 0;
const worstErrors = once(() => parse(embedded("accuracy")[0]));

function accuracyView() {
  const [title, method] = run.wording.accuracy;
  const ops = new Set(searchCases(state.q).map((item) => item.op));
  const dtypes = [...new Set(worstErrors().map(([, dtype]) => dtype))];
  const shown = worstErrors().filter(
    ([op, dtype]) => ops.has(op) && (!state.dtype || dtype === state.dtype),
  );
  const wrap = (button) => h("tr.more", h("td", { colspan: targets.length + 1 }, button));
  return [
    h("h2", title),
    h("p.muted", method),
    h("div.controls", selectControl("Dtype", "dtype", [["", "All"], ...dtypes.map((d) => [d, d])])),
    shown.length === 0
      ? h("p.empty", "No op matches.")
      : tableOf(targets, paged(shown, accuracyRow, ROWS_AT_ONCE, wrap)),
  ];
}

function accuracyRow([op, dtype, ...cells]) {
  const cell = (worst, column) => {
    if (!worst) return h("td");
    const [position, text, fails] = worst;
    const link = caseLink(cases[position], slotOf(targets[column]), text);
    link.className = fails ? "cell fails" : "cell";
    return h("td", link);
  };
  const name = h("th", { scope: "row" }, h("span.name", breakable(op)), " ", h("small", dtype));
  return h("tr.ulps", name, cells.map(cell));
}
