"""The kinds of field that forms and addresses have."""

from typing import Annotated

from fastapi import Form, Path, Query
from pydantic import AfterValidator

from stead.memory.items import storable

Text = Annotated[str, Form(), AfterValidator(lambda text: storable(text).replace("\r\n", "\n"))]
Flag = Annotated[bool, Form()]
Back = Annotated[str, Form(pattern=r"^/(inbox|welcome|settings|errands/[A-Za-z0-9]{1,40})?$")]
"""The page that a form was on, where several have it. It can name no other site."""
NamePath = Annotated[str, Path(pattern=r"^\w[\w.@-]{0,99}$")]
Most = Annotated[int, Query(ge=1, le=1_000)]
"""How many of the latest a list shows."""
