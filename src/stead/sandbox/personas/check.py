"""Whether everything that a persona names exists. A fault is raised with its place, so that the error has a line."""

from collections.abc import Iterator
from typing import NoReturn

from pydantic import ValidationError, model_validator
from pydantic_core import InitErrorDetails, PydanticCustomError

from stead.sandbox.personas import library
from stead.sandbox.personas.cast import ME, circles_of, latin
from stead.sandbox.personas.format import APPS_FOR, USUAL_APPS, Bank, Persona, Project, Scene, Step
from stead.sandbox.personas.grammar import parse, script, slots
from stead.sandbox.personas.take import DATE, LETTERS, NUMBER, PERSON_FIELDS
from stead.sandbox.personas.values import Word

MAX_PEOPLE = 5_000
Place = tuple[str | int, ...]


class CheckedPersona(Persona):
    @model_validator(mode="after")
    def _hangs_together(self) -> "CheckedPersona":
        _check_banks(self)
        _check_people(self)
        _check_apps(self)
        _References(self, library.joined(self)).check()
        return self


def _refuse(place: Place, cause: str) -> NoReturn:
    error = PydanticCustomError("persona", "{cause}", {"cause": cause})
    raise ValidationError.from_exception_data("Persona", [InitErrorDetails(type=error, loc=place, input=None)])


def _check_banks(persona: Persona) -> None:
    if persona.language not in library.languages():
        _refuse(("language",), f"there is text only for {', '.join(library.languages())}")
    known = library.bank_names(persona.language)
    for index, name in enumerate(persona.banks):
        if name not in known:
            _refuse(("banks", index), f"there is no bank {name!r}; there are {', '.join(known)}")


def _check_people(persona: Persona) -> None:
    if ME not in persona.people:
        _refuse(("people",), "the user is missing; give them the key 'me'")
    for key, character in persona.people.items():
        if key in (*LETTERS, "boss"):
            _refuse(("people", key), f"{key!r} is a part in scenes, so it cannot be a person's key")
        if character.manager and character.manager not in persona.people:
            _refuse(("people", key, "manager"), f"there is no person {character.manager!r}")
        if not character.handle and not latin(character.name):
            _refuse(("people", key), "a name with no Latin letters needs a handle")


def _check_apps(persona: Persona) -> None:
    addresses = [box.address for box in persona.mailboxes.values()]
    for handle, box in persona.mailboxes.items():
        if box.app not in persona.apps:
            _refuse(("mailboxes", handle, "app"), f"{box.app} is not in apps")
        if addresses.count(box.address) > 1:
            _refuse(("mailboxes", handle, "address"), "two mailboxes have this address")
    for app in APPS_FOR["mail"]:
        if app in persona.apps and all(box.app != app for box in persona.mailboxes.values()):
            _refuse(("apps",), f"{app} needs a mailbox")
    for app in persona.wide:
        if app not in persona.apps:
            _refuse(("wide",), f"{app} is not in apps")


def _needs_company(step: Step, scene: Scene) -> bool:
    if step.do == "mail" and not scene.sender:
        others = {line.who for line in script(scene.talk)} - {ME}
        return not others or bool(others & set(LETTERS))
    return step.do == "direct"


class _References:
    """What is wrong in a bank is laid at the line that names the bank."""

    def __init__(self, persona: Persona, bank: Bank) -> None:
        self.persona, self.bank = persona, bank
        self.parts = {*LETTERS, *persona.people, *(["boss"] if persona.people[ME].manager else [])}
        standings = [*persona.people.values(), *bank.crowds]
        self.circles = self.parts | {circle for standing in standings for circle in circles_of(standing, persona)}
        self.checked: set[tuple[str, int]] = set()

    def check(self) -> None:
        persona = self.persona
        if len(persona.people) + sum(crowd.count for crowd in self.bank.crowds) > MAX_PEOPLE:
            _refuse(("crowds",), f"a persona has at most {MAX_PEOPLE:,} people")
        for key, room in persona.rooms.items():
            self._circles(("rooms", key, "members"), room.members)
        for index, step in enumerate(persona.steps):
            self._circles(("steps", index, "with"), step.people)
            self._past(("steps", index, "day"), step)
        for place, step in self._steps():
            self._step(place, step, None)
        for index, project in enumerate(persona.projects):
            self._project(("projects", index), project)

    def _steps(self) -> Iterator[tuple[Place, Step]]:
        persona = self.persona
        for index, name in enumerate(persona.banks):
            yield from ((("banks", index), step) for step in library.read_bank(persona.language, name).steps)
        yield from ((("steps", index), step) for index, step in enumerate(persona.steps))
        for key, room in self.bank.rooms.items():
            yield from ((("rooms", key) if key in persona.rooms else ("banks",), step) for step in room.steps(key))

    def _circles(self, place: Place, names: tuple[str, ...]) -> None:
        for name in names:
            if name not in self.circles:
                _refuse(place, f"nobody is in the circle {name!r}")

    def _past(self, place: Place, step: Step) -> None:
        now = self.persona.now
        if step.do == "event" or step.day is None or step.day < 0:
            return
        if step.day > 0 or step.time is None or step.time >= now.hour * 60 + now.minute:
            _refuse(place, "only an event can come after now; anything else today needs a time before it")

    def _project(self, place: Place, project: Project) -> None:
        if project.story not in self.bank.stories:
            _refuse((*place, "story"), f"there is no story {project.story!r}")
        for part, key in project.cast.items():
            if key not in self.persona.people:
                _refuse((*place, "cast", part), f"there is no person {key!r}")
        for step in project.steps(self.bank):
            self._step(place, step, project)

    def _step(self, place: Place, step: Step, project: Project | None) -> None:
        if step.do == "chat" and step.within not in self.bank.rooms:
            _refuse(place, f"there is no room {step.within!r}")
        apps = self.bank.rooms[step.within].app if step.do == "chat" else step.app or USUAL_APPS[step.do]
        app = next((app for app in apps if app in self.persona.apps), "")
        if not app:
            return
        if app == "reddit" and step.within not in self.bank.communities:
            _refuse(place, f"there is no community {step.within!r}")
        if step.topic and step.topic not in self.bank.scenes:
            _refuse(place, f"there are no scenes of the topic {step.topic!r}")
        if not step.topic:
            self._scene(place, step, step, project)
        elif self._first(f"topic {step.topic}", project):
            for index, scene in enumerate(self.bank.scenes[step.topic], -len(self.bank.scenes[step.topic])):
                own = index + len(self.persona.scenes.get(step.topic, ()))
                self._scene(("scenes", step.topic, own) if own >= 0 else place, step, scene, project)

    def _scene(self, place: Place, step: Step, scene: Scene, project: Project | None) -> None:
        lines = script(scene.talk)
        if not step.people and _needs_company(step, scene):
            _refuse(place, f"say whom this {step.do} is with")
        for line in lines:
            if not self._is_part(line.who, project):
                _refuse(place, f"there is no speaker {line.who!r}")
        fields = scene.title, scene.text, scene.place, scene.link, scene.sender
        for text in (*fields, *scene.tags, *scene.cells.values(), *(line.text for line in lines)):
            self._text(place, text, project)

    def _text(self, place: Place, text: str, project: Project | None) -> None:
        for slot in slots(parse(text)):
            if self._first(slot, project):
                self._slot(place, slot[0].lower() + slot[1:], project)

    def _slot(self, place: Place, slot: str, project: Project | None) -> None:
        name, _, detail = slot.partition(".")
        stem = name.partition("#")[0]
        if word := (project and project.words.get(stem)) or self.bank.words.get(stem):
            self._word(("words", stem) if stem in self.persona.words else place, slot, word, project)
        elif self._is_part(name, project):
            if detail and detail not in PERSON_FIELDS:
                _refuse(place, f"{{{slot}}}: a person has only {', '.join(PERSON_FIELDS)}")
        elif not (NUMBER.fullmatch(slot) or DATE.fullmatch(slot) or slot in ("org", "org.domain")):
            _refuse(place, f"{{{slot}}} is no word, person, number or date")

    def _word(self, place: Place, slot: str, word: Word, project: Project | None) -> None:
        detail = slot.partition(".")[2] or "name"
        for entry in word:
            if isinstance(entry, dict) and detail not in entry:
                _refuse(place, f"{{{slot}}}: an entry of the word has no {detail!r}")
            self._text(place, entry if isinstance(entry, str) else entry[detail], project)

    def _is_part(self, name: str, project: Project | None) -> bool:
        return name in self.parts or (project is not None and name in project.cast)

    def _first(self, what: str, project: Project | None) -> bool:
        """Whether this has yet to be checked with this project's words and cast."""
        new = (what, id(project)) not in self.checked
        self.checked.add((what, id(project)))
        return new
