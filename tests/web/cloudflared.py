"""A stand-in for `cloudflared tunnel --url`, which carries nothing and speaks only on loopback.

As in the real one's source: the metrics port opens only once there is a name, `/quicktunnel` gives that name before
the tunnel works, `/ready` is 503 until it does, and a failure is a last line on stderr and status 1.
Files beside it steer it: `name`, `offline` and `blocked`. It writes what it was given to `run`.
"""

import argparse
import json
import os
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

HERE = Path(__file__).parent


class Metrics(BaseHTTPRequestHandler):
    looks = 0

    def do_GET(self):
        if self.path == "/quicktunnel":
            name = HERE / "name"
            status, body = 200, {"hostname": name.read_text() if name.exists() else "four-odd-words.invalid"}
        else:
            Metrics.looks += 1
            status = 200 if Metrics.looks > 1 and not (HERE / "blocked").exists() else 503
            body = {"status": status, "readyConnections": int(status == 200)}
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true")
    for option in ("--config", "--metrics", "--url"):
        parser.add_argument(option, required=True)
    given = parser.parse_args()
    settings = Path(given.config).read_text() + " ".join(name for name in os.environ if name.startswith("TUNNEL_"))
    (HERE / "run").write_text(json.dumps({**vars(given), "settings": settings, "pid": os.getpid()}))
    print("INF asking for a name", file=sys.stderr)
    if (HERE / "offline").exists():
        sys.exit("no route to the <service>")
    host, _, port = given.metrics.partition(":")
    HTTPServer((host, int(port)), Metrics).serve_forever()
