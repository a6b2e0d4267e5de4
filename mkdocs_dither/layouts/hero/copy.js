// The button beside a hero's command. One listener serves every page of an instant navigation.
addEventListener("click", async ({ target }) => {
  const button = target.closest?.(".dither-command > button");
  if (!button) return;
  const [code, , status] = button.parentNode.children;
  // A page on plain HTTP, or in a frame, has only the older way. If that fails too, the command
  // is left selected.
  const copySelected = () => {
    getSelection().selectAllChildren(code);
    return document.execCommand("copy");
  };
  const copying = navigator.clipboard?.writeText(code.textContent).then(() => true, copySelected);
  if (!(await (copying ?? copySelected()))) return;
  status.textContent = button.dataset.copied;
  setTimeout(() => (status.textContent = ""), 2000);
});
