"""The plotly figures. The player fills in the numbers of each step, and the theme's ink."""

from functools import cache
from itertools import cycle
from typing import Any

import plotly.graph_objects as go

from bfslab.scene.palette import COLORS, SCALES

Figure = dict[str, Any]
_CLEAR = "rgba(0,0,0,0)"
_LINES = (
    "#0b8ab3",
    "#d9796b",
    "#8a93a8",
    "#15803d",
    "#a463f2",
    "#c98a00",
    "#e0529c",
    "#2aa9a0",
)  # on both themes
_DASHES = ("solid", "dash", "dot", "dashdot", "longdash")


def _figure(traces: list[Any], **layout: Any) -> Figure:
    figure = go.Figure(
        traces, {"template": "none", "paper_bgcolor": _CLEAR, "plot_bgcolor": _CLEAR, **layout}
    )
    result: Figure = figure.to_plotly_json()
    del result["layout"]["template"]
    return result


@cache
def heatmaps() -> Figure:
    """A board: a heatmap for each scale of colors, and the axis that each of its panels gets two of."""
    traces = [go.Heatmap(name=name, colorscale=colors, showscale=False) for name, colors in SCALES.items()]
    margin = {"l": 0, "r": 0, "t": 0, "b": 0}
    return _figure(traces, margin=margin, xaxis={"visible": False, "fixedrange": True})


@cache
def progress_chart() -> Figure:
    """A stepped line twice: all of it faint, and the part that has happened."""
    traces = [
        go.Scatter(mode="lines+markers", line={"shape": "hv", "color": color, "width": 2.5}, cliponaxis=False)
        for color in (COLORS["light"]["faint"], _LINES[0])
    ]
    traces[0].opacity = 0.5
    axis = {"showgrid": False, "zeroline": False, "tickformat": "d", "automargin": True}
    margin = {"l": 28, "r": 12, "t": 6, "b": 20}
    return _figure(traces, margin=margin, showlegend=False, xaxis=axis, yaxis=axis)


@cache
def work_chart(lines: tuple[tuple[str, tuple[int, ...], tuple[int, ...]], ...], across: str) -> Figure:
    """Work against size. On logarithmic axes a power of n is a straight line, and its slope is the power."""
    traces = [
        go.Scatter(name=name, x=sizes, y=work, mode="lines+markers", line={"color": color, "dash": dash})
        for (name, sizes, work), color, dash in zip(lines, cycle(_LINES), cycle(_DASHES))
    ]
    axis = {"type": "log", "automargin": True, "gridcolor": "rgba(128,140,165,0.25)"}
    return _figure(
        traces,
        margin={"l": 42, "r": 10, "t": 4, "b": 42},
        # Beginning in the margin leaves room for two columns.
        legend={"orientation": "h", "x": -0.12, "y": 1, "yanchor": "bottom", "bgcolor": _CLEAR},
        xaxis={**axis, "title": {"text": across, "standoff": 4}, "tickvals": lines[0][1]},
        yaxis={**axis, "dtick": 1},
    )
