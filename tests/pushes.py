"""A stand-in push service on loopback, and browsers that subscribe at it.

It checks the signature (RFC 8292) and decrypts (RFC 8291) by itself, sharing no code with what sends.
"""

import json
import re
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_decode as decode
from django.utils.http import urlsafe_base64_encode as encode

CURVE = ec.SECP256R1()
STALL = "stall"


class Subscription:
    def __init__(self, service):
        self.key, self.secret = ec.generate_private_key(CURVE), secrets.token_bytes(16)
        self.point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.path = f"/push/{secrets.token_hex(8)}"
        self.form = {
            "endpoint": service.origin + self.path,
            "p256dh": encode(self.point),
            "auth": encode(self.secret),
        }
        self.answers = []  # for the next pushes: STALL, or a status with any headers
        self.tries, self.unread = 0, []
        service.subscriptions[self.path] = self

    def read(self):
        """The messages that have come since the last time, each with its `headers`, `claims` and `key`."""
        unread, self.unread = self.unread, []
        return unread

    def decrypt(self, body):
        salt, theirs, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self.key.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, theirs))
        material = HKDF(SHA256(), 32, self.secret, b"WebPush: info\0" + self.point + theirs).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2"))


def verify(authorization):
    """Returns the claims, and the key that signed them."""
    signed, signature, key = re.fullmatch(r"vapid t=(.+)\.(.+), ?k=(.+)", authorization).groups()
    r, s = (int.from_bytes(half) for half in (decode(signature)[:32], decode(signature)[32:]))
    public = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, decode(key))
    public.verify(encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
    return json.loads(decode(signed.split(".")[1])), key


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        subscription = service.subscriptions[self.path]
        subscription.tries += 1
        answer = subscription.answers.pop(0) if subscription.answers else (201, {})
        if answer is STALL:
            service.closing.wait()
            return
        claims, key = verify(self.headers["Authorization"])
        assert claims["aud"] == service.origin
        assert time.time() < claims["exp"] <= time.time() + 24 * 60 * 60
        assert self.headers["Content-Encoding"] == "aes128gcm"
        assert len(body) <= 4096
        status, headers = answer
        if status == 201:
            sent_with = {"headers": self.headers, "claims": claims, "key": key}
            subscription.unread.append(subscription.decrypt(body) | sent_with)
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()

    def log_message(self, *line):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin, self.subscriptions = f"http://127.0.0.1:{self.server_port}", {}
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def server_close(self):
        self.closing.set()
        self.shutdown()
        super().server_close()

    def subscribe(self, client, **more):
        subscription = Subscription(self)
        assert client.post("/accounts/push/", subscription.form | more).status_code == 302
        return subscription
