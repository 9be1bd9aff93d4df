"""The rules of Golf as immutable values. Nothing here knows about Django, or who is human."""
