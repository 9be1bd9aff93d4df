"""A slow line in front of a server on loopback. Unlike a browser's own, it slows a service worker too."""

import asyncio
import socket
import threading
import time
from contextlib import contextmanager, suppress

ROUND_TRIP = 0.3  # seconds
BYTES_A_SECOND = 1_600_000 / 8
PACKET = 1460  # bytes


class Direction:
    """All connections share its bandwidth."""

    def __init__(self):
        self.free_at = 0.0

    async def carry(self, reader, writer):
        on_the_way = asyncio.Queue()
        delivering = asyncio.create_task(self._deliver(on_the_way, writer))
        with suppress(OSError):
            while packet := await reader.read(PACKET):
                self.free_at = max(self.free_at, time.monotonic()) + len(packet) / BYTES_A_SECOND
                on_the_way.put_nowait((self.free_at + ROUND_TRIP / 2, packet))
        on_the_way.put_nowait(None)
        await delivering

    async def _deliver(self, on_the_way, writer):
        while sent := await on_the_way.get():
            arrives, packet = sent
            await asyncio.sleep(arrives - time.monotonic())
            if not writer.is_closing():
                writer.write(packet)
        writer.close()


@contextmanager
def slow_line(server_port):
    """Yields the port to connect to. Connecting is instant, so no handshake is counted."""
    up, down, stop = Direction(), Direction(), threading.Event()

    async def join(from_browser, to_browser):
        to_browser.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        from_server, to_server = await asyncio.open_connection("127.0.0.1", server_port)
        with suppress(asyncio.CancelledError):  # as it stops
            await asyncio.gather(up.carry(from_browser, to_server), down.carry(from_server, to_browser))

    async def serve():
        await asyncio.start_server(join, sock=listener)
        await asyncio.to_thread(stop.wait)

    listener = socket.create_server(("127.0.0.1", 0))
    thread = threading.Thread(target=asyncio.run, args=[serve()])
    thread.start()
    try:
        yield listener.getsockname()[1]
    finally:
        stop.set()
        thread.join()
