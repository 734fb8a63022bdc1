"""A model's files on the Hugging Face hub, and in the hub's cache on this machine."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import huggingface_hub
from huggingface_hub import constants
from huggingface_hub.errors import HfHubHTTPError

from stead.config.errors import BadInputError, SteadError

SAFETENSORS = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")
QUANTISATIONS = ("Q4_K_M", "Q4_0", "Q8_0", ".gguf")

_NAME = re.compile(r"(\w[\w.-]*/\w[\w.-]*)(?::([\w.-]+))?", re.ASCII)
_NOT_A_WHOLE_MODEL = re.compile(r"mmproj|-\d{5}-of-\d{5}")
_REFUSALS = (401, 403, 404, 451)


class HubRefusedError(SteadError):
    """The hub answered, and will not give this model."""


@dataclass(frozen=True)
class Repository:
    id: str
    quantisation: str | None = None

    @classmethod
    def parse(cls, name: str) -> "Repository":
        if not (parts := _NAME.fullmatch(name)):
            raise BadInputError(f"{name!r} is not a model's name. Give OWNER/REPOSITORY or the path of a .gguf file.")
        return cls(parts[1], parts[2])

    def choose(self, files: Iterable[str]) -> tuple[str, ...]:
        """The files to use: one GGUF file, or else the safetensors to convert, or else none."""
        files = sorted(files, key=lambda file: (len(file), file))
        whole = [file for file in files if file.endswith(".gguf") and not _NOT_A_WHOLE_MODEL.search(file)]
        wanted = [self.quantisation] if self.quantisation else QUANTISATIONS
        if fitting := [file for mark in wanted for file in whole if mark.lower() in file.lower()]:
            return (fitting[0],)
        return SAFETENSORS if not self.quantisation and set(SAFETENSORS) <= set(files) else ()

    def cached(self) -> Path | None:
        """The GGUF or safetensors file, if it is all here already. Makes no network call."""
        folder = Path(constants.HF_HUB_CACHE) / f"models--{self.id.replace('/', '--')}"
        for snapshot in sorted(folder.glob("snapshots/*")):
            if chosen := self.choose(p.relative_to(snapshot).as_posix() for p in snapshot.rglob("*") if p.is_file()):
                return snapshot / chosen[-1]
        return None

    def download(self, say: Callable[[str], None]) -> Path:
        constants.HF_HUB_DISABLE_TELEMETRY = True
        with self._explained():
            files = [file.rfilename for file in huggingface_hub.model_info(self.id).siblings or ()]
            if not (chosen := self.choose(files)):
                raise BadInputError(f"{self.id} has no single {self.quantisation or 'GGUF'} file to run.")
            address = huggingface_hub.hf_hub_url(self.id, chosen[-1])
            size = huggingface_hub.get_hf_file_metadata(address).size
            say(f"Downloading {self.id} ({_in_words(size)}). This is done once.")
            return [Path(huggingface_hub.hf_hub_download(self.id, file)) for file in chosen][-1]

    def fetch(self, files: Sequence[str], say: Callable[[str], None]) -> Path:
        """The folder that holds these files. Once they are here, it makes no network call."""
        paths = [huggingface_hub.try_to_load_from_cache(self.id, file) for file in files]
        if not all(isinstance(path, str) for path in paths):
            constants.HF_HUB_DISABLE_TELEMETRY = True
            say(f"Downloading {self.id}. This is done once.")
            with self._explained():
                paths = [huggingface_hub.hf_hub_download(self.id, file) for file in files]
        return Path(str(paths[0])).parent

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except SteadError:
            raise
        except HfHubHTTPError as error:
            status = error.response.status_code
            if status in _REFUSALS:
                raise HubRefusedError(f"Hugging Face will not give {self.id} (HTTP {status}).") from error
            raise SteadError(f"Hugging Face failed to give {self.id} (HTTP {status}). Try again later.") from error
        except Exception as error:  # the client lets through the errors of its transports, which share no base
            cause = str(error).partition("\n")[0].rstrip(".") or type(error).__name__
            raise SteadError(f"Cannot download {self.id}: {cause}. Check the network and the disk.") from error


def _in_words(size: int | None) -> str:
    if not size:
        return "size unknown"
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{max(size / 1e6, 1):.0f} MB"
