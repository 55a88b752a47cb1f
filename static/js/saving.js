// An installed app on iOS opens a download in place of the page, with no way back. So there the page hands it over.

import { ask, warn } from "./trouble.js";

export async function offerFile(address) {
  const { response, failure } = await ask(address);
  if (!response?.ok) return warn(failure?.message ?? "That file is not to be had just now.");
  const name = /filename="(.+)"/.exec(response.headers.get("Content-Disposition"))[1];
  const text = await response.text();
  // Safari shares only some kinds of file, and plain text is one.
  const files = [new File([text], name, { type: "text/plain" })];
  const share = document.getElementById("share-file");
  share.hidden = !navigator.canShare?.({ files });
  share.onclick = () => navigator.share({ files }).catch(({ name }) => name === "AbortError" || warn("It could not be shared. Copy it instead."));
  document.getElementById("file-text").textContent = text;
  for (const open of document.querySelectorAll("dialog[open]")) open.close();
  document.getElementById("saving").showModal();
}
