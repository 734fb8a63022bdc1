"""A question of yes or no that Stead puts for itself."""

from stead.agent.errands import Held
from stead.agent.loop import Loop
from stead.agent.transcript import Transcript
from stead.config.texts import Texts
from stead.guard.calls import Call
from stead.guard.questions import NO, Choice, Question


def ask_consent(text: str, yes: str, about: Call, transcript: Transcript, loop: Loop) -> Held:
    """The question keeps `about`, so that what is agreed to is exactly what was shown."""
    choices = Choice(id="yes", label=yes), Choice(id=NO, label=Texts(__file__, transcript.context.language)("decline"))
    question = Question(text=text, choices=choices, call=about)
    return Held(question=loop.guard.questions.ask(transcript.errand.id, question, loop.guard.now()))
