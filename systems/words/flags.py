"""Filter keys that are written as true or false."""

from collections.abc import Callable

from pydantic import StrictBool

from components.core import Entity
from systems.grammar.filters import Criterion, Viewpoint
from systems.store.cache import Anything, Reads


def flag(
    name: str,
    test: Callable[[Viewpoint, Entity], bool],
    yes: str,
    no: str,
    doc: str,
    reads: Reads = (Anything,),
) -> Criterion:
    """`yes` and `no` are its wordings, with `{}` for the noun."""
    return Criterion(
        name,
        StrictBool,
        lambda context, entity, wanted: test(context, entity) == wanted,
        lambda words, wanted: yes if wanted else no,
        doc,
        reads,
    )
