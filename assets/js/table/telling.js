// A button of the form #telling opens the share sheet. With none, the form opens its lines to be copied.

addEventListener("submit", (event) => {
  if (event.target.id !== "telling" || !navigator.share) return;
  event.preventDefault();
  event.stopPropagation();
  const { line, link } = event.submitter.dataset;
  navigator.share({ text: line, url: link }).catch(() => {}); // they may cancel
}, true);
