"""One Pyodide for many pages. Starting it costs a page seconds, and a call keeps nothing from the calls before it.

A page's worker is swapped for one that passes each message, through the test's server, to the site's real worker,
which runs in a page of its own. Storage, scripts and history stay the page's own.
"""

import queue
import threading
from http import HTTPStatus

from generator.site.server import Handler, Server
from tests.editions import asset

# It asks after the runtime's files, so that a test which holds or refuses them has the usual effect.
STAND_IN = b"""
const fail = (reason) => {
  postMessage({ state: "failed", reason: String(reason) });
  return new Promise(() => {});
};
const ask = async (address, options) => {
  const response = await fetch(new URL(address, import.meta.url), options).catch(fail);
  return response.ok ? response : fail(response.status);
};
let turn = Promise.all(["core.zip", "pyodide.asm.wasm"].map((name) => ask(`../runtime/${name}`, { method: "HEAD" })))
  .then(() => postMessage({ state: "ready", progress: 1 }));
onmessage = ({ data }) => {
  turn = turn.then(async () => {
    const reply = await (await ask("relay/ask", { method: "POST", body: JSON.stringify(data) })).json();
    if (data.id || reply.state) postMessage(reply);
  });
};
"""

# A module is warmed in silence, so a call that can only be refused marks the end of that.
HOST = """async (script) => {
  let worker = null;
  let reply = null;
  for (;;) {
    const message = await (await fetch("relay/next", { method: "POST", body: JSON.stringify(reply) })).json();
    worker ??= new Worker(script, { type: "module" });
    reply = await new Promise((resolve) => {
      worker.onerror = (event) => resolve({ state: "failed", reason: event.message });
      worker.onmessage = ({ data }) => (data.id || data.state === "failed") && resolve(data);
      worker.postMessage(message);
      if (message.warm) worker.postMessage({ id: 1, name: "", args: "{}" });
    });
    if (reply.state) {
      worker.terminate();
      worker = null;
    }
  }
}"""


class _Relay(Handler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True  # a page's thirty files share a few connections

    def send(self, status, path, content, **headers):
        if path.startswith("assets/"):  # as GitHub Pages does, so that a test's second page is cheaper than its first
            headers.setdefault("Cache-Control", "max-age=600")
        super().send(status, path, content, **headers)

    def do_POST(self):
        body, server = self.rfile.read(int(self.headers["Content-Length"])), self.server
        if self.path.endswith("relay/ask"):
            with server.one_at_a_time:
                server.questions.put(body)
                answer = server.replies.get()
        else:
            if body != b"null":
                server.replies.put(body)
            answer = server.questions.get()
        self.send(HTTPStatus.OK, "relay.json", answer)


class WarmSite(Server):
    """The site, whose pages share a runtime while `is_sharing`."""

    def __init__(self, files, prefix):
        super().__init__(files, prefix=prefix)
        self.RequestHandlerClass = _Relay
        self.worker = asset(files, "js/worker.js")
        self.is_sharing = False
        self.questions, self.replies, self.one_at_a_time = queue.Queue(), queue.Queue(), threading.Lock()

    def answer(self, path, query):
        return STAND_IN if self.is_sharing and path == self.worker and query != "real" else super().answer(path, query)

    def run_in(self, page):
        page.goto(f"{self.url}notices/pyodide.txt")  # any address of the site that has no scripts
        page.evaluate(f"(script) => {{ ({HOST})(script); }}", f"{self.url}{self.worker}?real")
