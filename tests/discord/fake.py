"""A Discord on 127.0.0.1: its REST API and its gateway, in a thread of their own."""

import asyncio
import itertools
import json
import threading
import time
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from . import limits

TOKEN = "made-up.token.for-the-fake"
APPLICATION, GUILD = "900", "800"
PRIVATE = 64
BOT = {"id": APPLICATION, "username": "Risuskit", "discriminator": "0", "avatar": None, "bot": True}


@dataclass
class Message:
    text: str
    private: bool
    buttons: dict = field(default_factory=dict)
    files: list = field(default_factory=list)


@dataclass
class Exchange:
    """One interaction, and all that the bot has said to it."""

    payload: dict
    sent: float = 0
    answered: float = 0
    deferred: bool = False
    thinking: bool = False
    messages: list = field(default_factory=list)
    dialog: dict | None = None
    choices: list | None = None

    @property
    def public(self):
        return "\n".join(one.text for one in self.messages if not one.private)

    @property
    def private(self):
        return "\n".join(one.text for one in self.messages if one.private)

    @property
    def buttons(self):
        return {label: id for one in self.messages for label, id in one.buttons.items()}


def as_json(value, status=200, **headers):
    # The library takes nothing but this exact content type for JSON.
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(value).encode(), status=status, headers=headers)


class FakeDiscord:
    def __init__(self):
        self.commands, self.exchanges = {}, {}
        self.faults = []
        """Every request that broke a limit."""
        self.identified, self.resumed = [], 0
        self.throttle = 0
        """So many of the next answers get a 429."""
        self.breaks_login = False
        self.ids = itertools.count(10**18)
        self._changed = threading.Condition()
        self._socket, self._events = None, []
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.port = self._do(self._listen())

    def close(self):
        self._do(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def until(self, condition):
        with self._changed:
            assert self._changed.wait_for(lambda: self.faults or condition(), 30), "the bot never did it"
        assert not self.faults

    def send(self, payload):
        exchange = self.exchanges.setdefault(payload["token"], Exchange(payload))
        self._do(self._dispatch("INTERACTION_CREATE", payload, exchange))
        return exchange

    def ask_to_reconnect(self):
        socket, self._socket = self._socket, None
        self._do(socket.send_json({"op": 7, "d": None}))

    def _do(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(30)

    def _tell(self):
        with self._changed:
            self._changed.notify_all()

    async def _listen(self):
        app = web.Application(middlewares=[self._judge])
        api = "/api/v10"
        app.router.add_get("/gateway", self._gateway)
        app.router.add_get(f"{api}/users/@me", self._me)
        app.router.add_get(f"{api}/oauth2/applications/@me", self._application)
        app.router.add_put(f"{api}/applications/{APPLICATION}/commands", self._register)
        app.router.add_post(api + "/interactions/{id}/{token}/callback", self._callback)
        app.router.add_post(api + "/webhooks/{id}/{token}", self._follow_up)
        app.router.add_patch(api + "/webhooks/{id}/{token}/messages/@original", self._follow_up)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        return self._runner.addresses[0][1]

    @web.middleware
    async def _judge(self, request, handler):
        try:
            if "token" in request.match_info:
                if self.throttle:
                    self.throttle -= 1
                    return as_json({"message": "Slow down.", "retry_after": 0.05, "global": False}, 429, Via="1.1 fake")
            elif request.path != "/gateway" and request.headers.get("Authorization") != f"Bot {TOKEN}":
                return as_json({"message": "401: Unauthorized", "code": 0}, 401)
            return await handler(request)
        except (AssertionError, web.HTTPNotFound) as fault:
            self.faults.append(f"{request.method} {request.path}: {fault!r}")
            return as_json({"message": "Invalid Form Body", "code": 50035}, 400)
        finally:
            self._tell()

    async def _me(self, request):
        return as_json({"message": f"Cannot use {TOKEN}", "code": 0}, 400) if self.breaks_login else as_json(BOT)

    async def _application(self, request):
        flags = {"bot_public": False, "bot_require_code_grant": False}
        about = {"name": "Risuskit", "description": "", "icon": None, "owner": BOT, "verify_key": ""}
        return as_json({"id": APPLICATION, **about, **flags})

    async def _register(self, request):
        commands = await request.json()
        for command in commands:
            limits.check_command(command)
        self.commands = {
            one["name"]: one | {"id": str(next(self.ids)), "application_id": APPLICATION} for one in commands
        }
        return as_json(list(self.commands.values()))

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            said = frame.json() if frame.type == WSMsgType.TEXT else {"op": None}
            if said["op"] == 1:
                await socket.send_json({"op": 11})
            elif said["op"] == 2:
                self._socket, self._events = socket, []
                self.identified.append(said["d"])
                ready = {
                    "user": BOT,
                    "guilds": [],
                    "session_id": "session",
                    "application": {"id": APPLICATION, "flags": 0},
                }
                await self._dispatch("READY", ready | {"resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway"})
            elif said["op"] == 6:
                missed, self._socket = self._events[said["d"]["seq"] :], socket
                for event in missed:
                    await socket.send_json(event)
                await self._dispatch("RESUMED", {})
                self.resumed += 1
            self._tell()
        return socket

    async def _dispatch(self, name, data, exchange=None):
        self._events.append(event := {"op": 0, "t": name, "s": len(self._events) + 1, "d": data})
        if exchange and not exchange.sent:
            exchange.sent = time.perf_counter()
        if self._socket is not None:
            await self._socket.send_json(event)

    async def _callback(self, request):
        exchange, now = self.exchanges[request.match_info["token"]], time.perf_counter()
        body, files = await _read(request)
        if exchange.answered:
            return as_json({"message": "Interaction has already been acknowledged.", "code": 40060}, 400)
        assert now - exchange.sent <= limits.FIRST_ANSWER_SECONDS, "the first answer is too late"
        kind, data = body["type"], body.get("data") or {}
        assert kind in {2: (4, 5, 9), 3: (4, 5, 9), 4: (8,), 5: (4, 5)}[exchange.payload["type"]]
        if kind == 4:
            exchange.messages.append(_message(exchange, data, files))
        elif kind == 5:
            exchange.deferred = exchange.thinking = True
            exchange.messages.append(Message("", bool(data.get("flags", 0) & PRIVATE)))
        elif kind == 8:
            limits.check_choices(data["choices"])
            exchange.choices = [choice["value"] for choice in data["choices"]]
        else:
            limits.check_dialog(data)
            exchange.dialog = data
        exchange.answered = now
        return as_json({"interaction": {"id": exchange.payload["id"], "type": exchange.payload["type"]}})

    async def _follow_up(self, request):
        exchange = self.exchanges[request.match_info["token"]]
        message = _message(exchange, *await _read(request))
        assert exchange.messages, "there is no first answer to follow"
        if exchange.thinking or request.method == "PATCH":
            # It fills in the first answer, whose privacy it cannot change.
            message.private = exchange.messages[0].private
            exchange.messages[0], exchange.thinking = message, False
        else:
            exchange.messages.append(message)
        return as_json(self.message_payload(exchange.payload["channel_id"]))

    def message_payload(self, channel):
        lists = {name: [] for name in ("attachments", "embeds", "mentions", "mention_roles", "components")}
        flags = {"pinned": False, "mention_everyone": False, "tts": False, "type": 0, "edited_timestamp": None}
        return {"id": str(next(self.ids)), "channel_id": channel, "author": BOT, "content": "", **lists, **flags}


async def _read(request):
    if request.content_type == "application/json":
        return await request.json(), []
    form = await request.post()
    return json.loads(form["payload_json"]), [part.file.read() for part in form.values() if hasattr(part, "file")]


def _message(exchange, data, files):
    limits.check_message(data, files, exchange.payload["attachment_size_limit"])
    buttons = {one["label"]: one["custom_id"] for row in data.get("components") or [] for one in row["components"]}
    return Message(data.get("content") or "", bool(data.get("flags", 0) & PRIVATE), buttons, files)
