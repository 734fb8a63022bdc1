"""Text without the parts that change by themselves, for comparing."""

import re

_SPAN = r"(?:\d+|an?|a few) ?(?:s|m|h|d|w|y|mo|(?:sec(?:ond)?|min(?:ute)?|hr|hour|day|week|month|year)s?)"
_RELATIVE = re.compile(
    rf"\b(?:about |over |less than )?{_SPAN}(?:,? {_SPAN})? ago\b|\b(?:just now|yesterday|today)\b"
    r"|(?<!\d)\d+ ?(?:秒钟?|分钟|个?小时|天|周|个月|年)前|刚刚|[今昨前]天",
    re.IGNORECASE,
)
_COUNTED = r"(?:views?|likes?|comments?|repl(?:y|ies)|shares?|followers?|(?:up)?votes?|points?|stars?|visitors?)"
_ZH_COUNTED = "(?:浏览|阅读|点赞|赞|评论|转发|收藏|播放|粉丝)"
_COUNTER = re.compile(
    rf"(?<![\d,.])\d[\d,.]* ?(?:[km]? ?{_COUNTED}\b|万? ?[次个条人]?{_ZH_COUNTED})"
    rf"|(?:\b{_COUNTED}:|{_ZH_COUNTED}[数量]?[:：]?) ?\d[\d,.]*[km万]?",
    re.IGNORECASE,
)


def steady(text: str, *, counters: bool = False) -> str:
    """With `counters`, counts of views, likes and the like are kept."""
    text = _RELATIVE.sub("", " ".join(text.split()))
    return " ".join((text if counters else _COUNTER.sub("", text)).split())
