// The chooser of a match's terms: suggests each rule set's target, and says what is folded away.

for (const chooser of document.querySelectorAll(".chooser")) {
  const { rules, target, other_target: otherTarget } = chooser.closest("form").elements;
  const fields = [...chooser.querySelectorAll(".house [name]")];
  const valueOf = (field) => (field.type === "checkbox" && !field.checked ? "" : field.value);
  const wordsFor = (select, value) => [...select.options].find((option) => option.value === value).text.toLowerCase();
  let targetPicked = false;

  function inWords(field) {
    if (field.type === "checkbox") return field.labels[0].querySelector("b").textContent;
    const name = field.labels[0].firstChild.textContent.trim().toLowerCase();
    if (field.value === "true") return name;
    return field.value === "false" ? `no ${name}` : `${name} ${wordsFor(field, field.value)}`;
  }

  function show() {
    const ruleSet = rules.selectedOptions[0], usual = JSON.parse(ruleSet.dataset.usual);
    for (const field of fields) {
      if (field.options) field.options[0].text = `Usual: ${wordsFor(field, String(usual[field.name]))}`;
    }
    const changed = fields.filter((field) => valueOf(field) && valueOf(field) !== String(usual[field.name]));
    chooser.querySelector(".changes").textContent = changed.length ? `: ${changed.map(inWords).join(", ")}` : "";
    otherTarget.required = target.value === "other";
    otherTarget.disabled = !otherTarget.required;
    if ("ranked" in chooser.dataset) {
      const points = Number((otherTarget.required ? otherTarget : target).value);
      const standard = rules.selectedIndex === 0 && points === Number(ruleSet.dataset.target) && !changed.length;
      chooser.querySelector(".standing").textContent = standard ? "Ranked" : "Unranked";
    }
  }

  rules.addEventListener("change", () => {
    if (!targetPicked) target.value = rules.selectedOptions[0].dataset.target;
  });
  target.addEventListener("change", () => (targetPicked = true));
  chooser.querySelector("[data-clears]").addEventListener("click", () => {
    for (const field of fields) {
      if (field.options) field.value = "";
      else field.checked = false;
    }
    show();
  });
  chooser.addEventListener("change", show);
  otherTarget.addEventListener("input", show);
  addEventListener("pageshow", show); // Back restores the fields without an event
  show();
}
