// Talking to the server. A move carries the table's seq, so sending it twice can never play it twice.

const RETRY_MS = [500, 1000, 2000, 4000];
const OFFLINE = "You are offline. Your match is safe, and will carry on when you are back.";
const UNAVAILABLE = "The server is not answering. Your match is safe; trying again…";

const table = () => document.getElementById("table");
const alertBox = document.getElementById("alert");

let pending = null; // the move that is on its way
let asked = 0; // counts requests, so that an overtaken answer is not shown
let retryNow = () => {};

function showTrouble(message) {
  document.body.classList.toggle("offline", Boolean(message));
  if (alertBox.textContent !== message) alertBox.textContent = message;
}

/** One request, swapped in by htmx. Gives its status, or 0 if no whole answer came. */
async function request(method, path, values) {
  const number = ++asked;
  const source = document.createElement("span"); // its own, or htmx would queue it behind a hung one
  document.getElementById("room").append(source);
  let status = 0;
  source.addEventListener("htmx:after:request", (event) => {
    const { response, text, hx } = event.detail.ctx;
    // A proxy's error page or a hotel's sign-in page must not take the table's place.
    const ours = response.status === 204 || hx.retarget || hx.redirect || text.includes('id="table"');
    status = ours ? response.status : 502;
    if (status >= 500 || number !== asked) event.preventDefault();
    else showTrouble("");
  });
  await htmx.ajax(method, path, { source, target: "#table", swap: "outerHTML", values });
  source.remove();
  return status;
}

const failed = (status) => status === 0 || status >= 500;
const askForNews = () => request("GET", table().dataset.url, { seen: table().dataset.seq });

/** Wait until the server answers, and show the table as it then stands. */
async function reconnect(status) {
  for (let attempt = 0; failed(status); attempt++) {
    showTrouble(status ? UNAVAILABLE : OFFLINE);
    await new Promise((resume) => {
      retryNow = resume;
      setTimeout(resume, RETRY_MS[Math.min(attempt, RETRY_MS.length - 1)]);
    });
    status = await askForNews();
  }
}

/** Send a move, again if need be, unless the table turns out to have moved on. Moves go one at a time. */
export async function sendMove(move) {
  if (pending) return;
  pending = move;
  document.body.classList.add("waiting");
  const { url, seq } = table().dataset;
  try {
    for (let tries = 0; tries < 3; tries++) {
      const status = await request("POST", url, { move, seq });
      if (!failed(status)) return;
      await reconnect(status);
      if (table().dataset.seq !== seq) return;
    }
    alertBox.textContent = "That did not go through. Please try it again.";
  } finally {
    pending = null;
    document.body.classList.remove("waiting");
  }
}

export const pendingMove = () => pending;

/** A move may overtake a hint, whose answer is then dropped. */
export async function askForHint() {
  if (pending) return;
  const status = await request("GET", `${table().dataset.url}/hint`);
  if (failed(status) && !pending) showTrouble("No hint could be fetched. Are you offline?");
}

/** Another tab may have played while this one was away. */
function catchUp() {
  retryNow();
  if (!pending && !document.hidden && table().dataset.match) askForNews();
}

addEventListener("online", () => {
  if (!pending) showTrouble("");
  catchUp();
});
addEventListener("offline", () => showTrouble(OFFLINE));
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
document.addEventListener("visibilitychange", catchUp);
