"""The page `today/`. The browser deals its hand, so that the build needs no calendar."""

from generator.computed.quizzes import QUIZ_COMING, mixed_block
from generator.site.drafts import coming, when_ready
from generator.site.section import Section, Site, page

PATH = "today/index.md"
_WITHOUT_SCRIPTS = [("follow-the-queen", 3)]


def build(site: Site) -> Section:
    if not site.wants(PATH):
        return Section({})

    def with_a_sample(sample: str) -> str:
        return page(
            site.render("today.html", sample=sample),
            title="The hand of the day",
            description="One hard poker hand a day, the same for everyone. Say who wins, then send it to your table.",
            tags=["daily puzzle", "today's hand"],
            scripts=["today/page.js"],
            hide=["toc"],
        )

    ready = when_ready(lambda: with_a_sample(mixed_block(_WITHOUT_SCRIPTS)), lambda: with_a_sample(coming(QUIZ_COMING)))
    return Section({PATH: ready})
