// The socket. It comes back by itself, and repeats a move until the server has taken or refused it.

const RETRY_MS = 1000;
const PING_MS = 5000;
const options = new URLSearchParams(location.search);
const home = `royals ${location.pathname} ${options.get("file")}`;

// A private window may have no storage.
export function stored(name, value) {
  try {
    if (value === undefined) return localStorage.getItem(`${home} ${name}`);
    localStorage.setItem(`${home} ${name}`, value);
  } catch {}
  return null;
}

export const isInTheStudio = options.has("file");
let language = options.get("lang") ?? stored("language") ?? navigator.language.slice(0, 2);
let ownKey = stored("key");
let socket = null;
let heardAt = 0;
let unconfirmed = null;

export function send(request, values = {}) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ do: request, ...values }));
}

export function sendMove(move) {
  unconfirmed = move;
  send("answer", move);
}

export function speak(code) {
  stored("language", (language = code));
  send("speak", { language });
}

function takeKey(key) {
  stored("key", (ownKey = key));
  // A host's key must not stay in an address that might be passed on.
  if (location.hash === `#${key}` && !isInTheStudio && stored("key")) history.replaceState(null, "", location.pathname + location.search);
}

// `onFrame` is told whether a frame is a connection's first with a page, and `onState` whether there is one.
export function connect(onFrame, onState) {
  const address = new URL(`socket${location.search}`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const own = (socket = new WebSocket(address));
  let [isFirst, isFinal] = [true, false];
  heardAt = Date.now();

  const pinging = setInterval(() => {
    if (Date.now() - heardAt > 2.5 * PING_MS) giveUp();
    else if (own.readyState === WebSocket.OPEN) own.send("ping");
  }, PING_MS);

  function giveUp() {
    clearInterval(pinging);
    own.onclose = own.onmessage = null;
    own.close();
    if (isFinal) return;
    onState(false);
    setTimeout(connect, RETRY_MS, onFrame, onState);
  }

  own.onclose = giveUp;
  own.onopen = () => send("hello", { keys: [location.hash.slice(1), ownKey].filter(Boolean), language });
  own.onmessage = ({ data }) => {
    const frame = JSON.parse(data);
    heardAt = Date.now();
    if (frame.key) return takeKey(frame.key);
    isFinal = Boolean(frame.closed?.is_final);
    if (frame.turn && unconfirmed) {
      const isOpen = frame.turn.question && frame.turn.seat === unconfirmed.seat && frame.turn.number === unconfirmed.number;
      if (!isOpen) unconfirmed = null;
      else if (isFirst) send("answer", unconfirmed);
    }
    if (!Object.keys(frame).length) return;
    onFrame(frame, isFirst);
    onState(true);
    isFirst = false;
  };
}

// A new invitation in the same tab changes only the address's end.
addEventListener("hashchange", () => location.reload());
