// The buttons that copy a repro script, a bug report or a test.

/** Where the browser refuses the clipboard, the text is shown, selected. */
function copyButton(label, textOf, status) {
  const onclick = async () => {
    const text = textOf();
    try {
      await navigator.clipboard.writeText(text);
      status.replaceChildren("Copied.");
    } catch {
      const area = h("textarea", { readonly: "", rows: 8, "aria-label": "Text to copy" }, text);
      status.replaceChildren("The browser keeps the clipboard closed; copy this:", area);
      area.focus();
      area.select();
    }
  };
  return h("button", { type: "button", onclick }, label);
}
