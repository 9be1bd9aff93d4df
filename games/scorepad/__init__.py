"""Scores kept for real cards."""
