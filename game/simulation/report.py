"""The report: one HTML file that needs nothing else."""

from collections.abc import Iterator, Mapping
from html import escape
from string import Template

from game.paths import ASSETS
from game.simulation import charts
from game.simulation.charts import Rate
from game.simulation.summary import Summary
from systems.world.content import Content


def report_page(content: Content, summary: Summary, facts: Mapping[str, str]) -> str:
    """`facts` say what was played. They may hold any text."""
    headline = {
        "runs": f"{summary.runs:,}",
        "won": f"{summary.wins / summary.runs:.1%}",
        "mean level": f"{summary.mean_level:.1f}",
        "errors": f"{summary.errors:,}",
    }
    return Template((ASSETS / "report.html").read_text("utf-8")).substitute(
        facts=" · ".join(f"{escape(name)} <b>{escape(value)}</b>" for name, value in facts.items()),
        headline="".join(f"<div><b>{value}</b>{name}</div>" for name, value in headline.items()),
        sections="".join(_sections(content, summary)),
    )


def _section(title: str, note: str, body: str) -> str:
    return f"<section><h2>{title}</h2><p>{note}</p>{body}</section>\n"


def _sections(content: Content, summary: Summary) -> Iterator[str]:
    if summary.failures:
        rows = (f"<li><b>{escape(f['seed'])}</b> {escape(f['error'])}</li>" for f in summary.failures)
        yield _section("Failed runs", "Each with its seed.", f"<ul>{''.join(rows)}</ul>")
    if summary.levels:
        yield _section("Survival by level", "The share of all runs.", charts.survival(summary))
        yield _section(
            "Score against target",
            "What one bank scored, in the runs that got this far.",
            charts.scores(summary),
        )
        yield _section("Pushing, and easy levels", "Of the runs that got this far.", charts.habits(summary))
    for title, table in (("Worlds", summary.worlds), ("Bosses", summary.bosses)):
        if ended := [Rate(content[kind].name, each.ended, each.met) for kind, each in table.items()]:
            usual = sum(rate.hits for rate in ended) / sum(rate.tries for rate in ended)
            note = "How often each ended the run that met it, with the number of meetings and a 90% interval."
            yield _section(title, note, charts.rates(ended, usual, "runs ended", high_is_good=False))
    if won := [
        Rate(content[kind].name, each.wins, each.taken) for kind, each in summary.items.items() if each.taken
    ]:
        usual = sum(rate.hits for rate in won) / sum(rate.tries for rate in won)
        note = (
            "How often the runs that took each went on to win. Long runs take more, so compare with the line."
        )
        yield _section("Items", note, charts.rates(won, usual, "runs won", high_is_good=True))
    if unwanted := sorted(
        content[kind].name for kind, each in summary.items.items() if each.offered and not each.taken
    ):
        yield _section(
            "Never taken", "Offered in a shop, and always left there.", escape(", ".join(unwanted))
        )
