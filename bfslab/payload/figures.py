"""The plotly figures, as plain data, since the browser's Python lacks plotly.

The player fills in the numbers of each step, and the theme's ink.
"""

from functools import cache
from itertools import cycle
from typing import Any

from bfslab.scene.palette import COLORS, TINT_SHARE, TINTS

Figure = dict[str, Any]
_CLEAR, _GRID = "rgba(0,0,0,0)", "rgba(128,140,165,0.25)"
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


def _figure(traces: list[Figure], **layout: Any) -> Figure:
    return {"data": traces, "layout": {"paper_bgcolor": _CLEAR, "plot_bgcolor": _CLEAR, **layout}}


def _trace(kind: str, **fields: Any) -> Figure:
    return {"type": kind, **fields}


@cache
def heatmaps() -> Figure:
    """A board: a panel's heatmap, that of its tints, and the axis that each panel gets two of."""
    scale = [(at / (len(TINTS) - 1), tint) for at, tint in enumerate(TINTS)]
    tints = _trace(
        "heatmap", colorscale=scale, zmin=0, zmax=len(TINTS) - 1, opacity=TINT_SHARE, showscale=False
    )
    traces = [_trace("heatmap", showscale=False), tints]
    margin = {"l": 0, "r": 0, "t": 0, "b": 0}
    return _figure(traces, margin=margin, xaxis={"visible": False, "fixedrange": True})


@cache
def progress_chart() -> Figure:
    """A stepped line twice, all of it faint and the part that has happened, and its dots."""
    faint = COLORS["light"]["faint"]
    lines = [
        _trace("scatter", mode="lines", line={"shape": "vh", "color": faint, "width": width})
        for width in (2, 3)
    ]
    axis = {"zeroline": False, "tickformat": "d", "automargin": True, "ticklabelstandoff": 8}
    return _figure(
        [*lines, _trace("scatter", mode="markers", cliponaxis=False)],
        margin={"l": 34, "r": 24, "t": 6, "b": 28},
        showlegend=False,
        xaxis={**axis, "showgrid": False},
        yaxis={**axis, "gridcolor": _GRID},
    )


@cache
def work_chart(
    lines: tuple[tuple[str, str, tuple[int, ...]], ...], sizes: tuple[int, ...], across: str, up: str
) -> Figure:
    """Work against size. On logarithmic axes a power of n is a straight line, and its slope is the power.

    A line is its solver's title, what is counted, and the counts.
    """
    traces = [
        _trace(
            "scatter",
            name=f"{title}: {unit}",
            meta=title,
            x=sizes,
            y=work,
            mode="lines+markers",
            line={"color": color, "dash": dash},
        )
        for (title, unit, work), color, dash in zip(lines, cycle(_LINES), cycle(_DASHES))
    ]
    axis = {"type": "log", "automargin": True, "gridcolor": _GRID}
    return _figure(
        traces,
        margin={"l": 42, "r": 10, "t": 4, "b": 42},
        # Beginning in the margin leaves room for two columns.
        legend={"orientation": "h", "x": -0.12, "y": 1, "yanchor": "bottom", "bgcolor": _CLEAR},
        xaxis={**axis, "title": {"text": across, "standoff": 4}, "tickvals": sizes},
        yaxis={**axis, "dtick": 1, "title": {"text": up, "standoff": 4}},
    )
