"""From a model's name to a GGUF file on disk."""

from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from huggingface_hub import constants

from stead.config.errors import BadInputError, SteadError
from stead.models.local.hub import HubRefusedError, Repository

DEFAULT = Repository("unsloth/Qwen3-4B-Instruct-2507-GGUF", "Q4_K_M")
FALLBACK = Repository("HuggingFaceTB/SmolLM2-1.7B-Instruct")

Say = Callable[[str], None]


def find_weights(name: str | None, say: Say) -> Path:
    if name and name.lower().endswith(".gguf"):
        return _own_file(Path(name).expanduser())
    repository, path = _named(Repository.parse(name), say) if name else _default(say)
    return path if path.suffix == ".gguf" else _converted(repository, path.parent, say)


def derived_folder(name: str) -> Path:
    """A folder beside the downloads, for what is made from them. Every Stead home shares it."""
    folder = Path(constants.HF_ASSETS_CACHE) / "stead" / name
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SteadError(f"Cannot create {folder}: {error.strerror}. Set HF_ASSETS_CACHE to another place.") from error
    return folder


def _own_file(path: Path) -> Path:
    try:
        with path.open("rb") as file:
            magic = file.read(4)
    except OSError as error:
        raise BadInputError(f"Cannot read the model {path}: {error.strerror}.") from error
    if magic != b"GGUF":
        raise BadInputError(f"{path} is not a GGUF file.")
    return path


def _named(repository: Repository, say: Say) -> tuple[Repository, Path]:
    return repository, _on_disk(repository) or repository.download(say)


def _default(say: Say) -> tuple[Repository, Path]:
    for repository in (DEFAULT, FALLBACK):
        if path := _on_disk(repository):
            return repository, path
    try:
        return _named(DEFAULT, say)
    except HubRefusedError as refusal:
        say(f"{refusal} Taking {FALLBACK.id} instead.")
        return _named(FALLBACK, say)


def _on_disk(repository: Repository) -> Path | None:
    converted = _conversion_path(repository)
    return converted if converted.is_file() else repository.cached()


def _conversion_path(repository: Repository) -> Path:
    return derived_folder("weights") / f"{repository.id.replace('/', '--')}.gguf"


def _converted(repository: Repository, source: Path, say: Say) -> Path:
    """The file appears whole or not at all, and a second process waits for the first."""
    from stead.models.local.convert import convert  # slow to import, and needed once

    target = _conversion_path(repository)
    partial = target.with_suffix(".partial")
    say(f"Converting {repository.id} for the local engine. This is done once.")
    try:
        with FileLock(target.with_suffix(".lock")):
            try:
                if not target.is_file():
                    convert(source, partial)
                    partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)
    except OSError as error:
        raise SteadError(f"Cannot write {target}: {error.strerror or error}. Is the disk full?") from error
    return target
