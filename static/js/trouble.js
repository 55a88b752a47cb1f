// The one handler for requests that fail. It keeps what is on screen and what was typed, and says what happened.
//
// A failed htmx request swaps nothing and fires `request:failed` on its source, with the failure as its detail.
// A listener that has something better to say calls `preventDefault()`.

import { say } from "./messages.js";

const OUR_HEADER = "X-Gin-Garden"; // a proxy's error page or a hotel's sign-in page does not have it
const WARNING_MS = 10000;
const AGAIN_MS = 3000;
const TIMEOUT_MS = 10000;

const alertBox = document.getElementById("alert");
let shownIn = alertBox;
let fading;

export function clearWarning() {
  clearTimeout(fading);
  alertBox.replaceChildren();
  if (shownIn !== alertBox) shownIn.remove();
  shownIn = alertBox;
}

/** Show a warning for a while, or until it is cleared if it `stays` or has a `retry`, which gets a button. */
export function warn(text, { stays = false, retry } = {}) {
  if (stays && shownIn.textContent === text) return; // a screen reader would say it again
  clearWarning();
  const dialog = !stays && document.querySelector("dialog[open] .dialog-body"); // it would cover the banner
  if (dialog) {
    shownIn = Object.assign(document.createElement("p"), { className: "warning" });
    shownIn.setAttribute("role", "alert");
    dialog.prepend(shownIn);
  }
  shownIn.textContent = text;
  if (retry) {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "button", textContent: say("tryAgain") });
    button.addEventListener("click", clearWarning);
    button.addEventListener("click", () => retry());
    shownIn.append(" ", button);
  } else if (!stays) {
    fading = setTimeout(clearWarning, WARNING_MS);
  }
}

const failureOf = (kind, status, cause) => ({ kind, status, cause, message: `${cause} ${say("trySoon")}` });

/** No answer came. A stopped server and a dead network look the same, so only the browser's own word means offline. */
export function silence(timedOut = false) {
  const kind = !navigator.onLine ? "offline" : timedOut ? "timeout" : "unreachable";
  return failureOf(kind, 0, say(kind));
}

const plain = (html) => new DOMParser().parseFromString(html, "text/html").body.textContent;

/** What is wrong with an answer, or null if it is the site's own and no fault of the server's. */
function faultIn({ status, headers }, text = "") {
  if (!headers.has(OUR_HEADER)) return failureOf("proxy", status, say("proxy", { status }));
  if (status < 500) return null;
  const failure = failureOf("server", status, say(status === 503 ? "busy" : "fault"));
  return headers.has("HX-Retarget") ? { ...failure, message: plain(text) } : failure;
}

/** For HTML that came on the site's event stream, so that `load` can take it in place of a fetch. */
export const asAnswer = (html) => new Response(html, { headers: { [OUR_HEADER]: "1" } });

/** What a page fetches by itself has no button to try again with, so its `hx-trigger` can list `again`. */
function askAgain(source, { cause }) {
  warn(`${cause} ${say("trying")}`, { stays: true });
  setTimeout(() => source.dispatchEvent(new Event("again")), AGAIN_MS);
}

function fail(ctx, failure) {
  ctx.failure = failure;
  if (ctx.sourceElement.matches('[hx-trigger$="again"]')) return askAgain(ctx.sourceElement, failure);
  const event = new CustomEvent("request:failed", { detail: { ...failure, ctx }, bubbles: true, cancelable: true });
  if ((ctx.sourceElement.isConnected ? ctx.sourceElement : document).dispatchEvent(event)) warn(failure.message);
}

// These capture, so that every other listener finds `ctx.failure` set.
document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  const failure = faultIn(ctx.response, ctx.text);
  const refused = ctx.hx.retarget === "#alert";
  if (failure || refused) event.preventDefault();
  if (failure) fail(ctx, failure);
  else if (refused) warn(plain(ctx.text));
  else if (ctx.response.status !== 204) clearWarning();
}, true);

document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
  if (ctx && ctx.text === undefined) fail(ctx, silence(ctx.request.signal.reason === "timeout"));
}, true);

/** `htmx.ajax` for a script that says its own words. Gives the failure, or null. `wanted` can still drop the answer. */
export async function load(method, path, { wanted = () => true, ...options }) {
  const source = document.createElement("span"); // its own, or htmx would queue it behind a hung one
  document.body.append(source);
  let failure = null;
  source.addEventListener("request:failed", (event) => {
    failure = event.detail;
    event.preventDefault();
  });
  source.addEventListener("htmx:after:request", (event) => wanted(event.detail.ctx) || event.preventDefault());
  await htmx.ajax(method, path, { source, ...options });
  source.remove();
  return failure;
}

/** `fetch`, giving `{ response }` or `{ failure }`. */
export async function ask(path, options) {
  try {
    const response = await fetch(path, { signal: AbortSignal.timeout(TIMEOUT_MS), ...options });
    const failure = faultIn(response);
    return failure ? { failure } : { response };
  } catch (error) {
    return { failure: silence(error.name !== "TypeError") };
  }
}
