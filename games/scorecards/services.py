from games.play.models import StoredMatch


def set_shared(match: StoredMatch, shared: bool) -> None:
    match.shared = shared
    match.save(update_fields=["shared"])
