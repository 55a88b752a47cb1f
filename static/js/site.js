// What every page needs: dialogs, copying, local times, and forms that post once.

const alertBox = document.getElementById("alert");

function closeDialogs() {
  for (const open of document.querySelectorAll("dialog[open]")) open.close();
}

async function copy(button) {
  const source = document.getElementById(button.dataset.copies);
  const words = (button.dataset.words ??= button.textContent);
  try {
    await navigator.clipboard.writeText(source ? source.textContent : location.href);
    button.textContent = "Copied";
  } catch {
    // Plain HTTP has no clipboard API, but a selection can still be copied.
    if (source) getSelection().selectAllChildren(source);
    button.textContent = source && document.execCommand("copy") ? "Copied" : "Copy it by hand";
  }
  setTimeout(() => (button.textContent = words), 2500);
}

addEventListener("click", ({ target }) => {
  const button = target.closest("[data-opens], [data-closes], [data-copies]");
  if (target.matches("dialog")) return target.close(); // its backdrop
  if (!button) return;
  if ("copies" in button.dataset) return copy(button);
  closeDialogs();
  document.getElementById(button.dataset.opens)?.showModal();
});

// A second tap on Play would replace the match that the first is opening.
let postedAt = -Infinity;
addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  if (event.timeStamp - postedAt < 2000) event.preventDefault();
  else postedAt = event.timeStamp;
});
addEventListener("pageshow", () => (postedAt = -Infinity));

document.addEventListener("htmx:before:request", ({ target }) => {
  if (target.matches("form")) alertBox.textContent = "";
});
document.addEventListener("htmx:error", ({ target }) => {
  if (target.matches?.("form")) alertBox.textContent = "You seem to be offline. Try again in a moment.";
});

for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

const newMatch = document.getElementById("new-match");
if (newMatch) {
  const { rules, target } = newMatch.elements;
  const offerTargets = () => {
    const allowed = rules.selectedOptions[0].dataset.targets.split(" ");
    for (const option of target.options) option.disabled = !allowed.includes(option.value);
    if (!allowed.includes(target.value)) target.value = allowed[0];
  };
  rules.addEventListener("change", offerTargets);
  addEventListener("pageshow", offerTargets);
  offerTargets();
}
