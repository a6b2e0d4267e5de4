// The button beside a hero's command. One listener serves every page of an instant navigation.
addEventListener("click", async ({ target }) => {
  const button = target.closest?.(".dither-command > button");
  if (!button) return;
  const [code, , status] = button.parentNode.children;
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(code.textContent);
  } else {
    // A page served over plain HTTP has only the older way.
    getSelection().selectAllChildren(code);
    if (!document.execCommand("copy")) return;
  }
  status.textContent = button.dataset.copied;
  setTimeout(() => (status.textContent = ""), 2000);
});
