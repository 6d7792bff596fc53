"""A script that runs a program until its own input closes, which happens however the server ends."""

import os
import signal
import subprocess
import sys
import threading


def keep(command: list[str]) -> int:
    program = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to act on

    def end_with_input() -> None:
        os.read(sys.stdin.fileno(), 1)
        program.kill()

    threading.Thread(target=end_with_input, daemon=True).start()
    return program.wait()


if __name__ == "__main__":
    try:
        sys.exit(keep(sys.argv[1:]))
    except OSError as error:
        sys.exit(error.strerror)
