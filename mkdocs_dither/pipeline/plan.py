"""Which pictures a site needs, and which one each page shows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from mkdocs_dither.config.emblem import NO_LOGO, theme_logo
from mkdocs_dither.config.options.backgrounds import Entry
from mkdocs_dither.config.options.pages import Request
from mkdocs_dither.config.options.settings import Settings
from mkdocs_dither.config.project import Project
from mkdocs_dither.errors import DitherError
from mkdocs_dither.fields.catalog import SELF_CONTAINED, default_fields
from mkdocs_dither.layouts.layer.picture import PageArt, Picture
from mkdocs_dither.layouts.layer.surface import Surface
from mkdocs_dither.naming import number_of

MAX_PICTURES = 400  # backgrounds, plus one for each hue or intensity that a page shows one in
VARIATION_STEP = 0x9E3779B9  # 2**32 over the golden ratio, so that near seeds share no variation


@dataclass
class Reach:
    """The pictures that a reader can bring onto one surface."""

    variants: set[str] = field(default_factory=set)  # every background, in each of these
    keys: set[str] = field(default_factory=set)  # and these single pictures
    moving: set[str] = field(default_factory=set)  # those that a page sets moving here, by key

    def includes(self, picture: Picture) -> bool:
        return picture.variant in self.variants or picture.key in self.keys


class Plan:
    """Grows as pages ask for things, also across the builds of a site's several languages."""

    def __init__(self, project: Project) -> None:
        self.project, self.settings = project, project.settings
        self.notes: list[str] = []  # for the user
        if self.settings.emblem is True:
            logo = theme_logo(project)
            self.settings = replace(self.settings, emblem=logo or False)
            self.notes += [] if logo else [NO_LOGO]
        self.pictures: dict[str, Picture] = {}  # by key
        self.moving: set[str] = set()  # the keys of the pictures that some page may animate
        self.surfaces: dict[Surface, Reach] = {}  # each that some page shows
        self.front_matter_notes: dict[str, list[str]] = {}  # by source path
        self.loader_parts: set[str] = set()  # under layouts/; scripts that only some sites need
        self.style_parts: set[str] = set()  # likewise, the parts of a landing page's CSS
        # What the preview needs to plan the same pages again, with other options.
        self.front_matter: dict[str, object] = {}  # each `dither` as typed, by source path
        self.sections: Mapping[str, int] = {}  # the navigation that was last planned
        self.draws_every_background = True  # for `?bg=`, which the preview has no use for
        self.only_mode = ""  # `light` or `dark` leaves the other out, for its quick first drawing
        self.is_exported = False  # its pages have no markup of ours, so the loader must add it
        if "backgrounds" not in self.settings.chosen:
            fields = default_fields(self._seed_of(self.settings))
            self.settings = replace(self.settings, backgrounds=tuple(Entry(f, f) for f in fields))
        for variation in range(self.settings.variations):
            for entry in self.settings.backgrounds:
                self.add(self.picture_of(entry, variation))
        self.rotation = list(self.pictures)

    def picture_of(self, entry: Entry, variation: int = 0) -> Picture:
        settings = self.settings.adjusted(entry.choices)
        seed = self._seed_of(settings)
        return Picture(
            replace(entry, name=entry.names(variation + 1)[-1]),
            settings.adjusted((("seed", (seed + variation * VARIATION_STEP) % 2**32),)),
            self.project.name,
        )

    def in_order(self, pages: Sequence[tuple[int, Request]]) -> list[PageArt]:
        """Plans the art of pages that follow each other in the navigation, with their positions."""
        planned: list[PageArt] = []
        for index, (position, request) in enumerate(pages):
            before = [art.background for art in planned[-1:]]
            after = [later.background for _, later in pages[index + 1 : index + 2]]
            planned.append(self.art_for(position, request, neighbours=(*before, *after)))
        return planned

    def art_for(
        self, position: int, request: Request, neighbours: Sequence[str | None] = ()
    ) -> PageArt:
        """Plans a page's art by its place in the navigation, or by that of its section."""
        if request.enabled is False:
            return PageArt("", Request(False))
        name = request.background or self._rotated(position, neighbours)
        self.provide(name)
        for shown in self.rotation if self._rotates_in_browser(request) else [name]:
            picture = self.pictures[shown].adjusted(request.choices)
            self.add(self.pictures.get(picture.key, picture))
            if dict(request.choices).get("motion"):
                self.moving.add(picture.key)
        return PageArt(name, request)

    def provide(self, name: str, where: str = "background") -> None:
        """Makes sure of a background that a page names. A built-in field need not be listed."""
        if name not in self.pictures:
            self.settings.check_background(where, name)
            self.add(self.picture_of(Entry(name, name)))

    def fixed_picture(self, art: PageArt) -> str:
        """Gives the key of the page's picture, or nothing if the browser may rotate it."""
        return "" if self._rotates_in_browser(art.request) else art.background + art.variant

    def show(self, art: PageArt, surfaces: Iterable[Surface], only: str = "") -> None:
        """Notes that a page has these surfaces. `only` is the key of a picture that they keep.

        Any other surface is drawn for every background, since `?bg=` may ask for one on any page.
        """
        if not self.draws_every_background:
            only = only or self.fixed_picture(art)
        for surface in surfaces:
            reach = self.surfaces.setdefault(surface, Reach())
            if only in self.pictures:  # a page that --dirty keeps may name one that is gone
                reach.keys.add(only)
            else:
                reach.variants.update(("", art.variant))
            if dict(art.request.choices).get("motion"):
                reach.moving.update([only] if only else self._keys_shown(art))

    def moves(self, key: str, surface: Surface) -> bool:
        """Tells whether a reader can see that picture move on that surface."""
        if not (surface.moves and key in self.moving):
            return False
        return self.pictures[key].settings.motion or key in self.surfaces[surface].moving

    def showings(self) -> Iterator[tuple[Surface, Picture]]:
        """Pairs each surface with the pictures that a reader can see on it."""
        for surface in sorted(self.surfaces, key=lambda surface: surface.name):
            for picture in sorted(self.pictures.values(), key=lambda each: bool(each.variant)):
                if self.surfaces[surface].includes(picture):
                    yield surface, picture

    def keep(self, art: PageArt) -> Request:
        """Provides for a page that an earlier build wrote, and says what it asked for then.

        Its background may have left the list since. The loader then picks any of the rotation.
        """
        request = art.request
        if request.background not in (*self.rotation, *SELF_CONTAINED):
            request = replace(request, background=None)
        for position, name in enumerate(self.rotation):
            if name == art.background or art.background not in self.rotation:
                self.art_for(position, request)
        return request

    def _keys_shown(self, art: PageArt) -> list[str]:
        names = self.rotation if self._rotates_in_browser(art.request) else [art.background]
        return [name + art.variant for name in names]

    def _seed_of(self, settings: Settings) -> int:
        return number_of(self.project.name) if settings.seed is None else settings.seed

    def _rotates_in_browser(self, request: Request) -> bool:
        changes = self.settings.rotate in ("load", "visit") or self.settings.interval > 0
        return changes and not request.background

    def _rotated(self, position: int, neighbours: Sequence[str | None]) -> str:
        if self.settings.rotate in ("visit", "none"):
            return self.rotation[0]
        following = [self.rotation[(position + step) % len(self.rotation)] for step in range(3)]
        if self.settings.rotate == "section":
            return following[0]
        return next((name for name in following if name not in neighbours), following[0])

    def add(self, picture: Picture) -> None:
        self.pictures[picture.key] = picture
        if picture.settings.motion:
            self.moving.add(picture.key)
        if len(self.pictures) > MAX_PICTURES:
            raise DitherError(
                f"`pages` and front matter ask for more than {MAX_PICTURES} pictures. "
                "Use fewer different values of `hue` and `intensity`."
            )
