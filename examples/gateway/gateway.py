"""Prints the readings that enrolled devices send over UDP, and acknowledges each."""

import argparse
import select
import socket
import sys

from pinch.errors import PinchError
from pinch.gateway import Gateway
from pinch.link import Verdict

MOST_FRAMES = 1024  # in a batch, which costs one write to the disk


def serve(gateway: Gateway, radio: socket.socket) -> None:
    while True:
        batch = [radio.recvfrom(65535)]
        while len(batch) < MOST_FRAMES and select.select([radio], [], [], 0)[0]:
            batch.append(radio.recvfrom(65535))
        # When this returns the replay windows are on the disk, so it is safe to act.
        opened = gateway.open(frame for frame, _ in batch)
        for n, (_, sender) in enumerate(batch):
            if opened.verdicts[n] == Verdict.ACCEPTED:
                print(f"device {opened.devices[n]}: {opened.messages[n]!r}", flush=True)
                radio.sendto(gateway.seal(opened.devices[n], b"ok"), sender)
            else:
                print(f"refused: {Verdict(opened.verdicts[n]).name.lower()}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("store", help="made by `pinch gateway enrol`")
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=5683)
    options = parser.parse_args()
    try:
        with Gateway(options.store) as gateway, socket.socket(type=socket.SOCK_DGRAM) as radio:
            radio.bind((options.host, options.port))
            print(f"listening on port {radio.getsockname()[1]}", flush=True)
            serve(gateway, radio)
    except (PinchError, OSError, OverflowError) as error:
        sys.exit(f"gateway: {error}")
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
