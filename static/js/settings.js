// The device's settings. Not a module, so that it runs before the first paint.
{
  const KEY = "gin-garden:settings";
  const root = document.documentElement;
  let settings = { fourColour: false, largeCards: false, speed: "normal" };
  try {
    settings = { ...settings, ...JSON.parse(localStorage.getItem(KEY)) };
  } catch {
    // Storage is blocked, so settings last only as long as the page.
  }

  const apply = () => {
    root.toggleAttribute("data-four-colour", settings.fourColour);
    root.toggleAttribute("data-large-cards", settings.largeCards);
    root.dataset.speed = settings.speed;
    for (const input of document.querySelectorAll("[data-setting]")) {
      const value = settings[input.dataset.setting];
      input.checked = input.type === "radio" ? input.value === value : value;
    }
  };

  apply();
  addEventListener("DOMContentLoaded", apply);
  addEventListener("change", ({ target }) => {
    if (!target.dataset.setting) return;
    settings[target.dataset.setting] = target.type === "radio" ? target.value : target.checked;
    apply();
    localStorage.setItem(KEY, JSON.stringify(settings));
  });
}
