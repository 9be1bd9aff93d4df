from games.play.models import StoredMatch


def set_shared(match: StoredMatch, shared: bool) -> None:
    StoredMatch.objects.filter(pk=match.pk).update(shared=shared)
