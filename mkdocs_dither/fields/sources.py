"""The user's files that a picture is made from."""

from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from mkdocs_dither.errors import DitherError
from mkdocs_dither.fields.catalog import BUILT_IN
from mkdocs_dither.recipe import Recipe


class Sources(NamedTuple):
    """The code and the files that a recipe names. Recipes that name the same ones are equal."""

    own_field: str  # empty for a built-in one
    files: tuple[str, ...]  # fonts and images

    @classmethod
    def of(cls, recipe: Recipe) -> "Sources":
        named = (recipe.font, recipe.mask, recipe.image, recipe.emblem)
        # A `data:` URL is its own content, so the recipe already holds it.
        files = tuple(each for each in named if each and not each.startswith("data:"))
        return cls("" if recipe.field in BUILT_IN else recipe.field, files)

    def paths(self) -> list[Path]:
        """Files, and the folders of packages."""
        from mkdocs_dither.fields.custom.code import code_of

        return [*(code_of(self.own_field).paths if self.own_field else ()), *map(Path, self.files)]

    def digest(self) -> tuple[str, ...]:
        """Hashes their content as it stands now."""
        try:
            digests = [sha256(Path(file).read_bytes()).hexdigest() for file in self.files]
            if self.own_field:
                from mkdocs_dither.fields.custom.code import code_of

                code = code_of(self.own_field)
                digests += (f"{code.main}:{code.function}", code.digest())
        except OSError as error:
            raise DitherError(f"cannot read {error.filename}: {error.strerror}.") from None
        return tuple(digests)
