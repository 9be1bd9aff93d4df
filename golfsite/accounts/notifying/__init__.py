"""Telling people what waits for them, by push and by mail."""
