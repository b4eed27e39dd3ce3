// Links and the Back button. Away from the title screen, the history holds one entry of the game's.

import { tell, wake } from "./news.js";

const INSIDE = "inside the game";
// The game is taking its own entry back.
let isLeaving = false;

export function address() {
  return location.origin + location.pathname;
}

export function follow(title, canGoBack) {
  if (document.title !== title) document.title = title;
  if (isLeaving || canGoBack === (history.state === INSIDE)) return;
  if (canGoBack) {
    history.pushState(INSIDE, "");
  } else {
    isLeaving = true;
    history.back();
  }
}

// It then leaves the address, or a reload would start the round a second time.
function takeLink() {
  if (location.hash) tell("link", { text: location.hash });
  history.replaceState(null, "", location.pathname);
}

addEventListener("popstate", () => {
  if (location.hash) takeLink();
  else if (isLeaving) wake();
  else tell("back");
  isLeaving = false;
});
takeLink();
