// The button beside a hero's command. One listener serves every page of an instant navigation.

async function copyTextOf(code) {
  try {
    await navigator.clipboard.writeText(code.textContent);
    return true;
  } catch {
    // A page on plain HTTP, or in a frame, has only the older way. If that fails too, the command
    // is left selected.
    getSelection().selectAllChildren(code);
    return document.execCommand("copy");
  }
}

addEventListener("click", async ({ target }) => {
  const button = target.closest?.(".dither-command > button");
  if (!button) return;
  const [code, status] = button.parentNode.children;
  if (!(await copyTextOf(code))) return;
  status.textContent = button.dataset.copied;
  setTimeout(() => status.replaceChildren(), 2000);
});
