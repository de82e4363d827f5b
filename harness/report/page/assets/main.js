// Draws the view that the URL names, and wires up the header.

const VIEWS = new Map([
  ["overview", ["Overview", overviewView]],
  ["matrix", ["Matrix", matrixView]],
  ...(hasAccuracy ? [["accuracy", ["Accuracy", accuracyView]]] : []),
  ["port", ["Port", portView]],
]);
const search = document.querySelector("#search");
const currentView = () => (VIEWS.has(state.view) ? state.view : "overview");
let drawn = null;

function draw() {
  // Opening a case leaves the view behind it as it is, with its scroll position and focus.
  const wanted = linkTo({ ...state, case: "", on: "" });
  if (wanted !== drawn) {
    const focused = document.activeElement?.id;
    const view = currentView();
    const tabs = [...VIEWS].map(([name, [title]]) => {
      const { from, to } = state;
      const href = linkTo({ view: name, q: name !== "overview" && state.q, from, to });
      return h("a", { href, id: `view-${name}`, "aria-current": name === view && "page" }, title);
    });
    document.querySelector("nav").replaceChildren(...tabs);
    document.querySelector("main").replaceChildren(h("div", VIEWS.get(view)[1]()));
    if (search.value !== (state.q ?? "")) search.value = state.q ?? "";
    if (focused) document.getElementById(focused)?.focus();
    drawn = wanted;
  }
  showCase();
}

addEventListener("viewchange", draw);
addEventListener("viewkept", () => (drawn = linkTo({ ...state, case: "", on: "" })));
addEventListener("hashchange", () => {
  const before = currentView();
  state = readState();
  draw();
  if (currentView() !== before) scrollTo(0, 0);
});

search.addEventListener("input", () => {
  const leaving = currentView() === "overview";
  const view = leaving ? "matrix" : state.view;
  update({ view, q: search.value, fold: "", op: "" }, { replace: !leaving });
});
addEventListener("keydown", (event) => {
  if (event.key === "/" && !dialog.open && !event.target.matches("#search, select")) {
    event.preventDefault();
    search.focus();
  }
});

const themeButton = document.querySelector("#theme");
let dark = matchMedia("(prefers-color-scheme: dark)").matches;
const nameTheme = () => (themeButton.textContent = dark ? "Light theme" : "Dark theme");
themeButton.addEventListener("click", () => {
  dark = !dark;
  document.documentElement.style.colorScheme = dark ? "dark" : "light";
  nameTheme();
});
nameTheme();
draw();
