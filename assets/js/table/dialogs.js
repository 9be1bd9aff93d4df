// A dialog over the table is an entry in the browser's history, so that Back closes it.

const openDialog = () => document.querySelector("dialog[open]");
const dropHistoryEntry = () => history.state?.dialog && !openDialog() && history.back();

export function open(dialog) {
  if (dialog.open) return;
  dialog.showModal();
  history.pushState({ dialog: true }, "");
}

addEventListener("popstate", () => {
  openDialog()?.close();
  dropHistoryEntry(); // Forward has nothing to reopen
});
dropHistoryEntry(); // nor has a reload, or a return from a page that a dialog led to

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("close", dropHistoryEntry);
  dialog.addEventListener("click", (event) => {
    const onBackdrop = event.target === dialog;
    if (!onBackdrop && !event.target.matches("[data-closes]")) return;
    event.preventDefault();
    dialog.close();
  });
}
