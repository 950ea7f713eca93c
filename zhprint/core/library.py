"""A game's content: its data files with the packs laid over them, validated when first used."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from zhprint.core.catalog import Catalog, name_key
from zhprint.core.errors import Fault, Faults, quoted, unknown
from zhprint.core.faults import first_typed, located
from zhprint.core.packs import active
from zhprint.core.packs.csv_table import read_table
from zhprint.core.packs.folder import DATA, Pack
from zhprint.core.packs.layering import laid_over
from zhprint.core.reading import read_yaml
from zhprint.core.schema import Constants, Entry
from zhprint.core.typed_yaml import Typed, read_typed

T = TypeVar("T")
E = TypeVar("E", bound=Entry)


@dataclass
class DataFile(Generic[T]):
    """An attribute of a library that comes from `name.yaml`, or from every file in `name/`."""

    name: str
    shape: Any
    kind: str = ""
    """What each entry is called, if the file holds entries under their names."""

    def __set_name__(self, owner: type, attribute: str) -> None:
        self._attribute = attribute

    def __get__(self, library: "Library", owner: type) -> T:
        value: T = library._validated(self)
        vars(library)[self._attribute] = value
        return value


def data_file(name: str, shape: type[T]) -> DataFile[T]:
    return DataFile(name, shape)


def catalog(name: str, kind: str, model: type[E]) -> DataFile[Catalog[E]]:
    return DataFile(name, dict[str, model], kind)  # type: ignore[valid-type]


def _step(data: Any, key: str) -> Any:
    return (
        next((v for k, v in data.items() if name_key(k) == name_key(key)), None)
        if isinstance(data, dict)
        else None
    )


class Library:
    game: ClassVar[str]
    """Its folder in a pack."""

    def __init__(
        self, folder: Path | None = None, packs: Sequence[Pack] = (), strict: bool = False
    ) -> None:
        """References are checked if there are packs, or if `strict`. The tests check our own."""
        self._folder = folder or Path(__file__).parent.parent / self.game / "data"
        self._packs, self._strict = packs, strict or bool(packs)
        self._laid: dict[str, Any] = {}
        self._faults: dict[str, list[Fault]] = {}
        self._unreadable: set[str] = set()

    @classmethod
    def active(cls) -> Self:
        """With the packs that are in use."""
        return cast(Self, _library(cast(Any, cls), active.packs()))

    @classmethod
    def files(cls) -> dict[str, DataFile[Any]]:
        return {one.name: one for one in vars(cls).values() if isinstance(one, DataFile)}

    def _typed_files(self) -> Iterator[tuple[Pack, str, str | None, list[str]]]:
        """Each pack file for this game, whose data it is, and a CSV's keys within that."""
        for pack in self._packs:
            for path in pack.texts:
                file = PurePosixPath(path)
                if file.parts[0].lower() == self.game and file.suffix.lower() in DATA:
                    stem, *keys = file.stem.split(".")
                    place = [name_key(part) for part in (*file.parts[1:-1], stem)]
                    named = (
                        n
                        for n in self.files()
                        if place[: n.count("/") + 1] == [*map(name_key, n.split("/"))]
                    )
                    yield pack, path, next(named, None), keys

    def _own(self, file: DataFile[Any]) -> Any:
        folder = self._folder / file.name
        if not folder.is_dir():
            return read_yaml(folder.with_suffix(".yaml"))
        return {k: v for path in sorted(folder.glob("*.yaml")) for k, v in read_yaml(path).items()}

    def _layer(self, file: DataFile[Any], pack: Pack, path: str, keys: list[str]) -> Any:
        is_table = path.lower().endswith(".csv")
        layer, faults = (read_table if is_table else read_typed)(pack.texts[path], pack.shown(path))
        self._faults[file.name] += faults
        for key in reversed(keys * is_table):
            layer = {Typed(key, pack.shown(path), 1): layer}
        if not isinstance(layer, dict):
            raise Faults([Fault(pack.shown(path), 1, "", "It should hold keys with their values.")])
        return layer

    def _note_repeats(
        self, file: DataFile[Any], layer: dict[Typed, Any], seen: dict[str, Typed]
    ) -> None:
        for name in layer if file.kind else ():
            if (first := seen.setdefault(name_key(name), name)) is not name:
                message = f"{quoted(name)} is also in {first.file}, line {first.line}."
                self._faults[file.name].append(name.fault(message))

    def merged(self, name: str) -> Any:
        """A file's data with the packs laid over it, before it is validated."""
        if name not in self._laid:
            file, self._faults[name] = self.files()[name], []
            constants = isinstance(file.shape, type) and issubclass(file.shape, Constants)
            flat = Constants.expand if constants else lambda data: data
            data, seen = flat(self._own(file)), dict[Pack, dict[str, Typed]]()
            for pack, path, _, keys in (one for one in self._typed_files() if one[2] == name):
                try:
                    layer = self._layer(file, pack, path, keys)
                    self._note_repeats(file, {} if keys else layer, seen.setdefault(pack, {}))
                    data = laid_over(data, flat(layer))
                except Faults as error:
                    self._faults[name] += error.faults
                    self._unreadable.add(name)
            self._laid[name] = self._completed(name, data)
        return self._laid[name]

    def _completed(self, name: str, data: Any) -> Any:
        """For a game in which one file adds to another."""
        return data

    def names(self, source: str) -> list[str] | None:
        """The keys of a file or of `file.key`, or the names in its rows, if it can be read."""
        name, *keys = source.split(".")
        data = self.merged(name)
        for key in keys:
            data = _step(data, key)
        if name in self._unreadable or not isinstance(data, dict):
            return None
        if isinstance(rows := data.get("rows"), dict):
            return [str(_step(row, "name") or row) for row in rows.values()]
        return [*map(str, data)]

    def _validated(self, file: DataFile[Any]) -> Any:
        data = self.merged(file.name)
        if file.kind:
            data = {k: {"name": k} | v if isinstance(v, dict) else v for k, v in data.items()}
        found = [*self._faults[file.name]]
        try:
            value = TypeAdapter(file.shape).validate_python(
                data, context=self if self._strict else None
            )
        except ValidationError as error:
            found += located(error, data, f"{self._folder / file.name}.yaml")
        if found:
            raise Faults(found)
        return Catalog(file.kind, value.values()) if file.kind else value

    def fault(self, name: str, key: str, message: str) -> Fault:
        """For a mistake in one entry that only its game can see."""
        typed = first_typed({k: v for k, v in self.merged(name).items() if k == key})
        return typed.fault(message, key) if typed else Fault(f"{name}.yaml", 0, key, message)

    def _game_faults(self) -> Iterator[Fault]:
        """Mistakes that show only between entries or files."""
        return iter(())

    def typed(self, name: str) -> list[str]:
        """The entries of a data file that the packs add or change."""
        return [str(key) for key in self.merged(name) if isinstance(key, Typed)]

    def touched(self) -> list[str]:
        """The data files that the packs change."""
        return [*dict.fromkeys(name for _, _, name, _ in self._typed_files() if name)]

    def faults(self, everything: bool = False) -> Iterator[Fault]:
        """In the files that the packs change, or in all."""
        for pack, path, name, _ in self._typed_files():
            if name is None:
                typed = PurePosixPath(path.partition("/")[2]).with_suffix("")
                near = [name for name in self.files() if name.endswith(f"/{typed.name}")]
                message = f"It belongs at {self.game}/{near[0]}.yaml." if near else None
                yield Fault(
                    pack.shown(path),
                    0,
                    "",
                    message or str(unknown("data file", typed, self.files())),
                )
        for name in self.files() if everything else self.touched():
            try:
                getattr(self, self.files()[name]._attribute)
            except Faults as error:
                yield from error.faults
        if everything or self.touched():
            yield from self._game_faults()


@lru_cache(maxsize=12)
def _library(game: type[Library], packs: tuple[Pack, ...]) -> Library:
    return game(packs=packs)
