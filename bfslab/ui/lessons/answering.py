"""The fields that say how a stop's question is answered, for the forms that add and edit a stop."""

from dataclasses import replace

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bfslab.model.choices import typed_choices
from bfslab.model.stops import Stop
from bfslab.model.texts import Text
from bfslab.ui.frame.visitor import phrase

_SHORT_ROUND = 3  # questions


def answering_box(stop: Stop) -> DeltaGenerator:
    return st.expander(phrase("answering.title"), expanded=bool(stop.ask or stop.choices or stop.predict))


def way_field(stop: Stop, key: str) -> str:
    ways = ["choice", "number", *(["place", "predict"] if stop.problem else [])]
    now = "predict" if stop.predict else stop.ask or "choice"
    titles = {way: phrase(f"answering.way.{way}") for way in ways}
    return st.radio(phrase("answering.how"), ways, ways.index(now), titles.__getitem__, key, horizontal=True)


def answering(stop: Stop, way: str, choices: Text, explanation: Text) -> Stop:
    """The stop with what was filled in. Raises InputError."""
    return replace(
        stop,
        ask=way if way in ("number", "place") else "",
        predict=(stop.predict or _SHORT_ROUND) if way == "predict" else 0,
        choices=typed_choices(choices, stop.choices),
        explanation=explanation,
    ).checked()
