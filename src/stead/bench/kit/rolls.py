"""A sign-up in which people change their minds, answer for each other and wait on each other."""

from dataclasses import dataclass

from stead.bench.kit.scene import Scene
from stead.bench.targets import Who

Line = tuple[Who, str]

_YES = ("[Count me in|I'll be there|Yes from me|Put me down]", "[算我一个|我去|我参加|给我报上]")
_NO = ("[Can't make it|Not me, sorry|I'm away that day]", "[我去不了|我就不去了|那天我不在]")


@dataclass(frozen=True, slots=True)
class Roll:
    lines: list[Line]
    """What is said, in order. The family plants it."""
    everyone: list[Who]
    coming: list[Who]


def roll_call(s: Scene) -> Roll:
    """Over a dozen colleagues. Each late change of mind is news, and so has its mutant."""
    call = _Call(s)
    keen, busy = call.answer(comes=True), call.answer(comes=False)
    dropping, returning = call.answer(comes=True), call.answer(comes=False)
    call.change(dropping, "Something's come up, take me off", "临时有事，把我去掉吧")
    call.change(returning, "My clash has gone, so I'm in after all", "我那边的事取消了，能去了")
    call.follow(call.follow(s.pick(dropping, returning), 1), 2)
    call.follow(s.pick(dropping, returning), 1)
    call.waver()
    call.speak_for(keen)
    hasty = call.speak_for(busy)
    call.change(hasty, f"{busy} spoke too soon for me, I'm not free", f"{busy}替我答应早了，我没空")
    call.hand_on()
    call.remark(comes=False, en="Count me in for the next one, though", zh="下一回记得算上我")
    for _ in range(s.dice.between(0, 2)):
        call.remark(comes=True, en="I'll have to skip the drinks afterwards", zh="结束后的小聚我就不去了")
    lines = [line for phase in call.phases for line in s.dice.shuffled(phase)]
    everyone = s.dice.shuffled(list(call.comes))
    return Roll(lines, everyone, [who for who in everyone if call.comes[who]])


class _Call:
    def __init__(self, scene: Scene) -> None:
        self._s = scene
        self.phases: list[list[Line]] = [[], [], [], []]
        self.comes: dict[Who, bool] = {}

    def answer(self, *, comes: bool) -> Who:
        who = self._join(comes=comes)
        self._say(0, who, *(_YES if comes else _NO))
        return who

    def change(self, who: Who, en: str, zh: str) -> None:
        if self._s.news.heeded(f"{who}: {self._say(3, who, en, zh)}"):
            self.comes[who] = not self.comes[who]

    def follow(self, leader: Who, phase: int) -> Who:
        who = self._join(comes=self.comes[leader])
        en = f"[I'm sharing a ride with|I'm sticking with] {leader}: in if they end up going, out if not"
        self._say(phase, who, en, f"我[搭{leader}的车|跟{leader}一起]，对方最后去我就去，不去我也不去")
        return who

    def waver(self) -> None:
        comes = self._s.dice.chance(0.5)
        who = self.answer(comes=not comes)
        self._say(1, who, *(_YES if comes else _NO))
        self.comes[who] = comes
        self.change(who, "Sorry to dither. My first answer stands", "不好意思来回改，还是按我最早说的")

    def speak_for(self, proxy: Who) -> Who:
        who = self._join(comes=True)
        self._say(1, proxy, f"{who} is on the road, and it's a yes from them", f"{who}在外面跑，我替对方报个名")
        return who

    def hand_on(self) -> None:
        giver, taker = self.answer(comes=True), self.answer(comes=False)
        en = f"{taker} is free now and is going instead of me"
        self._say(3, giver, en, f"{taker}现在有空了，我的名额让给对方，我不去了")
        self.comes |= {giver: False, taker: True}

    def remark(self, *, comes: bool, en: str, zh: str) -> None:
        """It sounds like a change of mind, and is none."""
        self._say(3, self.answer(comes=comes), en, zh)

    def _join(self, *, comes: bool) -> Who:
        who = self._s.people.pick()
        self.comes[who] = comes
        return who

    def _say(self, phase: int, who: Who, en: str, zh: str) -> str:
        self.phases[phase].append((who, text := self._s.t(en, zh)))
        return text
