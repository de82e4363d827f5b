// The buttons that copy a repro script or a bug report.

function fenced(text, language) {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

/** Markdown for the framework's issue tracker. */
function bugReport(result, says) {
  const { target } = result;
  const plain = (text) => text.replace(/\s+/g, " ").replace(/[\\`*[\]<>&~$@#|]/g, "\\$&");
  const docs = result.docs.map(({ title, url, text }) =>
    [plain(title), /^https?:\/\/[^\s<>]+$/.test(url) && url !== title && `<${url}>`]
      .concat(text && fenced(text, "text"))
      .filter(Boolean)
      .join("\n\n"),
  );
  const machine = result.machine ?? target.machine;
  const versions = [
    `${target.framework} ${target.version} (${target.device}, ${target.mode})`,
    `Python ${target.python}, numpy ${target.numpy}${machine ? `, ${machine}` : ""}`,
  ];
  const sections = [
    `# ${plain(`${result.api}: ${result.reason ?? result.observed.join("")}`.slice(0, 160))}`,
    result.promised && says && `## What the documentation says\n\nIn short: ${plain(says)}`,
    ...docs,
    result.formula && `Read as this formula:\n\n${fenced(result.formula, "python")}`,
    result.where && `Where: ${plain(result.where)}`,
    `## Expected\n\n${fenced(result.expected.join(""), "text")}`,
    `## Observed\n\n${fenced(result.observed.join(""), "text")}`,
    result.repro && `## To reproduce\n\n${fenced(result.repro, "python")}`,
    `## Versions\n\n${versions.map((line) => `- ${plain(line)}`).join("\n")}`,
    `Found by docconform: ${plain(result.id)} (${result.verdict.name}).`,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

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
