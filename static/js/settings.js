// The device's settings. Not a module, so that it runs before the first paint.
{
  const KEY = "gin-garden:settings";
  const root = document.documentElement;
  let settings = { fourColour: false, largeCards: false, cardsSeen: false, muted: false, buzz: true, speed: "normal", felt: "lawn", back: "trellis" };

  const load = () => {
    try {
      settings = { ...settings, ...JSON.parse(localStorage.getItem(KEY)) };
    } catch {
      // Storage is blocked, so settings last only as long as the page.
    }
  };

  const apply = () => {
    for (const [name, value] of Object.entries(settings)) {
      if (value === false) delete root.dataset[name];
      else root.dataset[name] = value === true ? "" : value;
    }
    for (const input of document.querySelectorAll("[data-setting]")) {
      const value = settings[input.dataset.setting];
      input.checked = input.type === "radio" ? input.value === value : value;
    }
    document.getElementById("mute")?.setAttribute("aria-pressed", settings.muted);
  };

  /** Starts from what is stored now, which another tab may have changed. */
  const change = (name, value) => {
    load();
    settings[name] = value;
    apply();
    try {
      localStorage.setItem(KEY, JSON.stringify(settings));
    } catch {
      // As above.
    }
  };

  const refresh = () => {
    load();
    apply();
  };

  refresh();
  for (const moment of ["DOMContentLoaded", "pageshow", "storage", "table-shown"]) addEventListener(moment, refresh);
  addEventListener("change", ({ target }) => {
    if (target.dataset.setting) change(target.dataset.setting, target.type === "radio" ? target.value : target.checked);
  });
  addEventListener("click", ({ target }) => target.closest("#mute") && change("muted", !settings.muted));
}
