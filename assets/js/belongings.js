// Enter in a field would press the first button, and so claim a guest's things before the question is read.

const question = document.getElementById("belongings");

question.form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
  event.preventDefault();
  question.focus();
  question.scrollIntoView({ block: "nearest" });
});
