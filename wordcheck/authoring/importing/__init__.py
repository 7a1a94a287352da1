"""Making packs, or entries to add, from a user's list or from an exported pack."""

from wordcheck.authoring.importing.admission import admitted
from wordcheck.authoring.importing.new_packs import lines_to_add, packs_from, typed_lines
from wordcheck.authoring.importing.sources import read_source

__all__ = ["admitted", "lines_to_add", "packs_from", "read_source", "typed_lines"]
