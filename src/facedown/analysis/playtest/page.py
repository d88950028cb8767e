"""A check as one web page, with its charts. It has no script, and needs no other file."""

from collections.abc import Iterator, Sequence
from html import escape

from facedown.core.contract.odds import Chart, Series
from facedown.core.text.words import percent

from .answers import Answer

STYLE = """
:root { color-scheme: light dark; font: 17px/1.45 system-ui, sans-serif; }
body { max-width: 44em; margin: 0 auto; padding: 1em 1em 3em; }
h1 { margin-bottom: 0.2em; line-height: 1.15; }
h2 { margin: 1.8em 0 0.2em; font-size: 1.15em; }
p { margin: 0.4em 0; overflow-wrap: anywhere; }
.fault { padding: 0.6em 1em; border-left: 5px solid #c2303f; background: #c2303f18; white-space: pre-wrap; }
table { width: 100%; margin-top: 0.8em; border-collapse: collapse; font-size: 0.85em; }
th { min-width: 6em; padding-right: 0.8em; font-weight: 400; text-align: right; overflow-wrap: anywhere; }
thead th { font-weight: 600; }
thead th + th { width: 100%; text-align: left; }
td { padding: 0.2em 3.2em 0.2em 0; }
.bar { position: relative; height: 1.15em; margin: 1px 0; line-height: 1.15; }
.bar > * { position: absolute; }
.bar b { height: 100%; }
.bar i { top: 25%; height: 50%; box-sizing: border-box; border: solid; border-width: 0 1px;
  background: linear-gradient(currentColor 0 0) center / 100% 1px no-repeat; }
.bar span { padding-left: 0.4em; white-space: nowrap; }
.key { display: inline-block; padding: 0 0.5em; color: #000; font-weight: 400; }
.s0 { background: #4db38a; } .s1 { background: #e8b84f; }
* { print-color-adjust: exact; }
"""


def page(title: str, opening: str, faults: Sequence[str], answers: Sequence[Answer]) -> str:
    parts = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(title)}</title><style>{STYLE}</style>",
        f"<main><h1>{escape(title)}</h1><p>{escape(opening)}</p>",
        *(f'<p class="fault">{escape(each)}</p>' for each in faults),
    ]
    for answer in answers:
        parts.append(f"<h2>{escape(answer.question)}</h2><p>{escape(answer.text)}</p>")
        parts += _chart(answer.chart) if answer.chart else ()
    return "\n".join([*parts, "</main></html>\n"])


def _chart(chart: Chart) -> Iterator[str]:
    """A table whose cells are bars, so that a screen reader has the figures too."""
    ends = [end for each in chart.series for pair in each.intervals or () for end in pair]
    low, high = min([0, *ends]), max([0, *ends])
    keys = [f'<span class="key s{n}">{escape(s.name)}</span>' for n, s in enumerate(chart.series)]
    head = " ".join([escape(chart.title), *(keys if len(keys) > 1 else ())])
    yield f"<table><thead><tr><th>{escape(chart.across)}<th>{head}<tbody>"
    for row, label in enumerate(chart.labels):
        bars = (_bar(chart, n, each, row, low, high) for n, each in enumerate(chart.series))
        yield f'<tr><th scope="row">{escape(label)}<td>{"".join(bars)}'
    yield "</table>"


def _bar(chart: Chart, number: int, series: Series, row: int, low: float, high: float) -> str:
    assert series.intervals
    value, (least, most) = series.values[row], series.intervals[row]

    def span(start: float, end: float) -> str:
        whole = high - low or 1
        return f"left:{(start - low) / whole:.1%};width:{(end - start) / whole:.1%}"

    written = [percent(n) if chart.unit == "percent" else f"{n:.1f}" for n in (value, least, most)]
    label = escape("{}: {}, from {} to {}".format(series.name, *written))
    return (
        f'<div class="bar" role="img" aria-label="{label}" title="{label}">'
        f'<b class="s{number}" style="{span(min(value, 0), max(value, 0))}"></b>'
        f'<i style="{span(least, most)}"></i>'
        f'<span style="{span(max(most, 0), max(most, 0))}">{escape(written[0])}</span></div>'
    )
