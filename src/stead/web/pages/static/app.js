// The pages work without this. It sends forms in the background, and keeps `data-live` regions up to date.

const FROM_SCRIPT = { "Stead-Script": "1" };
const SETTLE_MS = 400;
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const parse = (html) => new DOMParser().parseFromString(html, "text/html");

// Live regions

/** Each part as the server last gave it. One that the server has not changed is left alone, with what was typed in it. */
const served = new WeakMap();
const remember = (parts) => parts.forEach((part) => served.set(part, part.outerHTML));
const spoken = (root) => [root, ...all("[data-say]", root)].map((each) => each.dataset.say ?? "").join(" ").trim();

function patch(region, fresh) {
  const cards = () => all("[data-careful]", region).map((card) => card.id).join();
  const before = cards();
  const old = new Map([...region.children].map((part) => [part.id, part]));
  const parts = [...fresh.children].map((part) => renewed(old.get(part.id), part));
  old.forEach((part) => parts.includes(part) || part.remove());
  parts.forEach((part, index) => region.children[index] === part || region.insertBefore(part, region.children[index] ?? null));
  if (cards() === before) return;
  region.classList.add("shifting");
  setTimeout(() => region.classList.remove("shifting"), SETTLE_MS);
}

function renewed(old, part) {
  if (old && served.get(old) === part.outerHTML) return old;
  remember([part]);
  for (const details of [part, ...all("details[id]", part)]) {
    if (document.getElementById(details.id)?.open) details.open = true;
  }
  if (!old) part.classList.add("arrived");
  if (spoken(part) && spoken(part) !== (old && spoken(old))) announce(spoken(part));
  return part;
}

function announce(text) {
  document.getElementById("announcer").textContent = text;
}

let refreshing = null;
let stale = false;

/** One request at a time, and one more after it if anything changed meanwhile. */
function refresh() {
  stale = true;
  refreshing ??= (async () => {
    while (stale) {
      stale = false;
      await lookAgain().catch(() => {}); // The stream begins with a change when it is back.
    }
    refreshing = null;
  })();
  return refreshing;
}

async function lookAgain() {
  // Of a page with nothing live but the inbox's count, the cheapest page will do.
  const response = await fetch(document.querySelector("main [data-live]") ? location.href : "/more");
  const fresh = parse(await response.text());
  if (response.status === 401 || (response.ok && fresh.body.dataset.place !== document.body.dataset.place)) {
    return location.assign("/");
  }
  const focused = document.activeElement;
  for (const region of all("[data-live]")) {
    const twin = fresh.getElementById(region.id);
    if (twin) patch(region, twin);
  }
  if (!focused.isConnected) (document.getElementById(focused.id) ?? document.getElementById("main")).focus({ preventScroll: true });
  all("textarea").forEach(fit);
  all(".question.arrived").slice(-1).forEach(showFromTop);
}

/** A tall card would otherwise show only its end, and not what is to be sent. */
function showFromTop(card) {
  const scroll = card.closest("#scroll");
  if (!scroll || card.dataset.shown) return;
  card.dataset.shown = "true";
  if (card.getBoundingClientRect().top < scroll.getBoundingClientRect().top) card.scrollIntoView();
}

let stream = null;

/** A hidden tab lets go of its stream, since a browser has only six connections to a host. */
function listen() {
  stream?.close();
  if (document.hidden) return;
  stream = new EventSource("/live");
  stream.addEventListener("change", refresh);
  stream.addEventListener("draft", (event) => {
    const { id, text } = JSON.parse(event.data);
    document.getElementById(`draft-${id}`)?.replaceChildren(text);
  });
  stream.addEventListener("error", ({ target }) => {
    if (target.readyState === EventSource.CLOSED) setTimeout(() => refresh().then(listen), 3000);
  });
}

// Forms

async function submit(event) {
  const form = event.target;
  if ((event.submitter?.getAttribute("formmethod") ?? form.getAttribute("method")) !== "post") return;
  event.preventDefault();
  if (form.ariaBusy === "true" || (form.dataset.confirm && !confirm(form.dataset.confirm))) return;
  const body = new FormData(form, event.submitter);
  form.ariaBusy = "true";
  form.querySelector(".fault")?.remove();
  try {
    await follow(form, await fetch(form.getAttribute("action"), { method: "POST", body, headers: FROM_SCRIPT }));
  } catch {
    showFault(form, document.body.dataset.offline);
  } finally {
    form.ariaBusy = "false";
  }
}

async function follow(form, response) {
  const next = response.headers.get("Location");
  if (!response.ok) return showFault(form, await response.text());
  if (!next) return showPage(parse(await response.text()));
  if (!("stay" in form.dataset)) return location.assign(next);
  if (form.id === "composer") clear(form);
  await refresh();
  if (next.endsWith("#end") && !document.querySelector(".question")) document.getElementById("end")?.scrollIntoView();
}

function showPage(fresh) {
  document.title = fresh.title;
  document.getElementById("main").replaceWith(fresh.getElementById("main"));
  document.querySelector("h1").focus();
}

function showFault(form, text) {
  const fault = Object.assign(document.createElement("p"), { className: "fault", role: "alert", textContent: text });
  form.insertAdjacentElement(form.id === "composer" ? "afterbegin" : "beforeend", fault);
  fault.scrollIntoView({ block: "nearest" });
}

// The composer

function clear(composer) {
  composer.reset();
  composer.elements.once.value = crypto.getRandomValues(new Uint32Array(2)).join("-");
  showChosen(composer);
  document.getElementById("end").scrollIntoView();
}

function showChosen(composer) {
  const names = [...composer.elements.files.files].map((file) => file.name);
  const chosen = document.getElementById("chosen");
  chosen.firstChild.textContent = names.join(", ");
  chosen.hidden = !names.length;
}

function setUp(composer) {
  const { request, files } = composer.elements;
  const choose = (chosen) => {
    const transfer = new DataTransfer();
    chosen.forEach((file) => transfer.items.add(file));
    files.files = transfer.files;
    showChosen(composer);
  };
  files.addEventListener("change", () => showChosen(composer));
  composer.querySelector("#chosen button").addEventListener("click", () => choose([]));
  request.addEventListener("paste", ({ clipboardData }) => choose([...files.files, ...clipboardData.files]));
  request.addEventListener("keydown", (event) => {
    // The Enter that ends a pinyin word sends nothing. Safari marks it only by the old key code.
    const composing = event.isComposing || event.keyCode === 229;
    if (event.key !== "Enter" || event.shiftKey || composing || matchMedia("(pointer: coarse)").matches) return;
    event.preventDefault();
    composer.requestSubmit();
  });
}

/** For browsers that cannot size a text area to its content. */
function fit(area) {
  if (!area.matches("textarea") || CSS.supports("field-sizing", "content")) return;
  area.style.height = "0";
  area.style.height = `${area.scrollHeight}px`;
}

/** iOS lays its keyboard over the page, so the frame is shrunk to what can be seen. */
function fitFrame() {
  const { height, offsetTop, scale } = visualViewport;
  const covered = scale === 1 && height < innerHeight - 1;
  document.body.style.setProperty("--visible-height", covered ? `${height}px` : "");
  document.body.style.setProperty("--visible-top", covered ? `${offsetTop}px` : "");
  document.body.classList.toggle("typing", height * scale < screen.height * 0.6 && document.activeElement.matches("textarea, input"));
}

remember(all("[data-live] > *"));
all("#composer").forEach(setUp);
all("textarea").forEach(fit);
all(".question").slice(-1).forEach(showFromTop);
document.addEventListener("submit", submit);
document.addEventListener("input", ({ target }) => fit(target));
document.addEventListener("visibilitychange", listen);
visualViewport.addEventListener("resize", fitFrame);
visualViewport.addEventListener("scroll", fitFrame);
navigator.serviceWorker?.register("/worker.js");
listen();
