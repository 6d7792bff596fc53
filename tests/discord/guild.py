"""The real `risus discord` in a process of its own, and people who talk to it through the fake."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

from . import limits
from .fake import APPLICATION, GUILD, TOKEN

LAUNCHER = Path(__file__).with_name("launcher.py")


def command_for(fake):
    """The only way that the bot is started here, so it never has Discord's real addresses."""
    return (sys.executable, "-P", str(LAUNCHER), str(fake.port))


class RunningBot:
    def __init__(self, fake, root):
        self.fake, self.folder, self._log = fake, root / "campaigns", root / "log.txt"
        self.start()

    def start(self, *options, **env):
        with self._log.open("a") as log:
            self._process = subprocess.Popen(
                [*command_for(self.fake), "discord", "--json", "--folder", str(self.folder), *options],
                env=os.environ | {"DISCORD_TOKEN": TOKEN, **env},
                cwd=self.folder.parent,
                stdout=subprocess.PIPE,
                stderr=log,
            )
        line = self._process.stdout.readline()
        assert line, self.log
        self.announced = json.loads(line)

    def stop(self, meanwhile=lambda: None, how=signal.SIGTERM):
        self._process.send_signal(how)
        try:
            meanwhile()
            self._process.communicate(timeout=30)
        finally:
            self._process.kill()
        return self._process.returncode

    @property
    def log(self):
        return self._log.read_text()


class Member:
    """Someone in one channel. Each act waits for so many `messages`, or else for the first answer of any kind."""

    file_limit = limits.FILE_BYTES

    def __init__(self, fake, channel, name):
        self.fake, self.channel, self.id = fake, str(channel), str(next(fake.ids))
        self.user = {"id": self.id, "username": "user", "global_name": name, "discriminator": "0", "avatar": None}

    def slash(self, name, /, messages=1, **options):
        return self._interact(2, self._command(name, options), messages)

    def line(self, line, messages=1, **options):
        return self.slash("risus", messages, line=line, **options)

    def typing(self, name, /, **options):
        """The choices for the last option given."""
        data = self._command(name, options)
        data["options"][-1]["focused"] = True
        return self._interact(4, data, 1).choices

    def slash_in_private(self, name):
        """As a direct message to the bot."""
        channel = {"id": self.channel, "type": 1, "recipients": [self.user]}
        direct = {"guild_id": None, "channel": channel, "member": None, "user": self.user, "context": 1}
        return self._interact(2, self._command(name, {}), 1, **direct)

    def press(self, id, messages=1):
        message = self.fake.message_payload(self.channel)
        return self._interact(3, {"custom_id": id, "component_type": 2}, messages, message=message)

    def submit(self, dialog, text, messages=1):
        field = {"type": 4, "id": 2, "custom_id": dialog["components"][0]["component"]["custom_id"], "value": text}
        data = {"custom_id": dialog["custom_id"], "components": [{"type": 18, "id": 1, "component": field}]}
        return self._interact(5, data, messages)

    def _command(self, name, options):
        command = self.fake.commands[name]
        types = {option["name"]: option["type"] for option in command.get("options", [])}
        users = {one.id: one.user for one in options.values() if isinstance(one, Member)}
        given = [{"name": key, "type": types[key], "value": getattr(one, "id", one)} for key, one in options.items()]
        return {"id": command["id"], "name": name, "type": 1, "options": given, "resolved": {"users": users}}

    def _interact(self, kind, data, messages, **more):
        id = str(next(self.fake.ids))
        channel = {"id": self.channel, "type": 0, "name": "table", "position": 0, "guild_id": GUILD}
        payload = {
            **{"id": id, "token": f"answer-{id}", "type": kind, "data": data, "version": 1, "context": 0},
            **{"application_id": APPLICATION, "guild_id": GUILD, "channel_id": self.channel, "channel": channel},
            "member": {"user": self.user, "roles": [], "flags": 0, "joined_at": None, "permissions": "0"},
            "attachment_size_limit": self.file_limit,
            **more,
        }
        exchange = self.fake.send({key: value for key, value in payload.items() if value is not None})
        return settled(self.fake, exchange, messages) if messages else exchange


def settled(fake, exchange, messages=1):
    def has_come():
        # A slow machine may defer anything, which adds a message that says nothing.
        said = [one for one in exchange.messages if one.text not in ("", "Done.")]
        return exchange.dialog or exchange.choices is not None or len(said) >= messages

    try:
        fake.until(has_come)
    except AssertionError as error:
        raise AssertionError(f"{error}: {exchange.messages}") from None
    return exchange
