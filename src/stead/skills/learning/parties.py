"""The people and groups in an errand's calls, traced to the words by which its request named them."""

from dataclasses import dataclass, field

from stead.connectors.entities import Entity
from stead.guard.directories import Directories, same_party
from stead.guard.words.addressees import Wording
from stead.guard.words.tokens import key_of
from stead.skills.learning.draft import Draft


@dataclass
class Parties:
    draft: Draft
    directories: Directories
    wording: Wording
    named: list[tuple[Entity, str]] = field(default_factory=list)
    """Each with its argument."""

    def behind(self, value: str, connector: str) -> Entity | None:
        entries = [*self.directories.of[connector].identified(value), *self.directories.at_address(value)]
        typed = Entity(connector=connector, kind="person", id=value, address=value)
        if "@" in value and any(addressee.key == key_of(value) for addressee in self.wording.addressees):
            entries.append(typed)
        return next((entry for entry in entries if entry.kind in ("person", "group")), None)

    def argument(self, party: Entity, *, addressed: bool) -> str | None:
        """None for someone whom the request does not name, and who stays as they are in the skill."""
        if known := [name for entity, name in self.named if same_party(entity, party)]:
            return known[0]
        for phrase in self._phrases(party, addressed):
            name = self.draft.argument(
                phrase, "group" if party.kind == "group" else "who", "phrase", f"which {party.kind}"
            )
            if name and name not in [taken for _, taken in self.named]:
                self.named.append((party, name))
                return name
        return None

    def _phrases(self, party: Entity, addressed: bool) -> list[str]:
        """Last come words that name nobody, such as "the group", for which the user chose this one."""
        addressees = self.wording.addressees
        fitting = [a.phrase for a in addressees if any(same_party(fit, party) for fit in a.fits)]
        own = [party.address, party.name, *party.aliases, *party.name.split()[:1]]
        vague = [addressee.phrase for addressee in addressees if addressed and not addressee.fits]
        return [phrase for phrase in (*fitting, *own, *vague) if len(phrase) > 1]
